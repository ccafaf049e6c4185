import { TRPCError } from '@trpc/server';
import { sql } from '../db/direct';
import { transact, type Db } from '../db/transact';
import type { Runtime } from '../runtime';
import type { User } from '../features/account/accounts';
import { announceTo, type Change } from '../live/news';

/** What one device's cookie says. */
export interface Session {
  id: string;
  userId: string;
  epoch: number;
}

const DAY_SECONDS = 24 * 60 * 60;

/** How long a cookie lasts unless it is renewed. */
export const SESSION_SECONDS = 30 * DAY_SECONDS;

/** An ended session is never renewed, so its last cookie has expired by then, even on a process whose clock is behind. */
const KEEP_ENDED_MS = (SESSION_SECONDS + DAY_SECONDS) * 1000;

export const signInFirst = (): TRPCError =>
  new TRPCError({ code: 'UNAUTHORIZED', message: 'Sign in first.' });

/** Null once the session is signed out, the account is gone, or its password has been set since the session began. */
export async function sessionUser(db: Db, { id, userId, epoch }: Session): Promise<User | null> {
  const [user = null] = await db.direct.rows<User>(sql`
    SELECT "id", "name" FROM "User" WHERE "id" = ${userId} AND "sessionEpoch" = ${epoch}
    AND NOT EXISTS (SELECT 1 FROM "EndedSession" e WHERE e."userId" = ${userId} AND e."id" = ${id})`);
  return user;
}

/** Signs one device out. Doing it twice is harmless. */
export async function endSession(runtime: Runtime, { id, userId, epoch }: Session): Promise<void> {
  await transact(runtime.db, async (tx) => {
    await tx.endedSession.deleteMany({ where: { endedAt: { lt: new Date(Date.now() - KEEP_ENDED_MS) } } });
    if ((await tx.user.count({ where: { id: userId, sessionEpoch: epoch } })) === 0) return;
    const create = { userId, id };
    await tx.endedSession.upsert({ where: { userId_id: create }, create, update: {} });
  });
  announceTo(runtime, userId);
}

export async function endSessions(runtime: Runtime, id: string): Promise<void> {
  await runtime.db.user.updateMany({ where: { id }, data: { sessionEpoch: { increment: 1 } } });
  announceTo(runtime, id);
}

/** Ends a live stream with its session. It asks before each piece of news, since a command of the host's announces nothing. */
export async function* whileSignedIn(
  db: Db,
  session: Session,
  changes: AsyncIterable<Change>,
): AsyncGenerator<Change> {
  for await (const change of changes) {
    if (!(await sessionUser(db, session))) throw signInFirst();
    yield change;
  }
}
