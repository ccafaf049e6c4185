import { TRPCError } from '@trpc/server';
import type { Db } from '../db/transact';
import type { Runtime } from '../runtime';
import type { User } from './accounts';
import { announceTo, type Change } from './live';

/** What one device's cookie says. */
export interface Session {
  id: string;
  userId: string;
  epoch: number;
}

export const signInFirst = (): TRPCError =>
  new TRPCError({ code: 'UNAUTHORIZED', message: 'Sign in first.' });

/** Null once the session is signed out, the account is gone, or its password has been set since the session began. */
export const sessionUser = (db: Db, { id, userId, epoch }: Session): Promise<User | null> =>
  db.user.findUnique({
    where: { id: userId, sessionEpoch: epoch, endedSessions: { none: { id } } },
    select: { id: true, name: true },
  });

/** Signs one device out. Doing it twice is harmless. */
export async function endSession(runtime: Runtime, { id, userId, epoch }: Session): Promise<void> {
  await runtime.db.$executeRaw`
    INSERT INTO "EndedSession" ("userId", "id")
    SELECT "id", ${id} FROM "User" WHERE "id" = ${userId} AND "sessionEpoch" = ${epoch}
    ON CONFLICT DO NOTHING`;
  announceTo(runtime, userId);
}

export async function endSessions(runtime: Runtime, id: string): Promise<void> {
  await runtime.db.user.updateMany({ where: { id }, data: { sessionEpoch: { increment: 1 } } });
  announceTo(runtime, id);
}

/** For a session that was ended with no announcement, as by a command of the host's. */
const RECHECK_MS = 60_000;

/** Ends a live stream with its session. Whatever ends one announces `everything` to its user, on every process. */
export async function* whileSignedIn(
  db: Db,
  session: Session,
  changes: AsyncIterable<Change>,
): AsyncGenerator<Change> {
  let checkedAt = 0;
  for await (const change of changes) {
    if (change.scope === 'everything' || Date.now() - checkedAt > RECHECK_MS) {
      if (!(await sessionUser(db, session))) throw signInFirst();
      checkedAt = Date.now();
    }
    yield change;
  }
}
