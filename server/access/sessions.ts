import { TRPCError } from '@trpc/server';
import { readSessionUser } from '../db/access';
import { transact, type Db } from '../db/transact';
import type { Runtime } from '../runtime';

export interface User {
  id: string;
  name: string;
}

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
export const sessionUser = async (db: Db, session: Session): Promise<User | null> =>
  (await readSessionUser(db, session)) ?? null;

/** Signs one device out. Doing it twice is harmless. */
export const endSession = ({ db }: Runtime, { id, userId, epoch }: Session): Promise<void> =>
  transact(db, async (tx, announce) => {
    await tx.endedSession.deleteMany({ where: { endedAt: { lt: new Date(Date.now() - KEEP_ENDED_MS) } } });
    if ((await tx.user.count({ where: { id: userId, sessionEpoch: epoch } })) === 0) return;
    await tx.endedSession.upsert({
      where: { userId_id: { userId, id } },
      create: { userId, id },
      update: {},
    });
    announce({ scope: 'user', userId });
  });

export const endSessions = ({ db }: Runtime, userId: string): Promise<void> =>
  transact(db, async (tx, announce) => {
    await tx.user.updateMany({ where: { id: userId }, data: { sessionEpoch: { increment: 1 } } });
    announce({ scope: 'user', userId });
  });

/**
 * Ends a live stream when its session ends. It checks the database before each change, since on SQLite the host's
 * commands cannot notify the server.
 */
export async function* whileSignedIn<Change>(
  db: Db,
  session: Session,
  changes: AsyncIterable<Change>,
): AsyncGenerator<Change> {
  for await (const change of changes) {
    if (!(await sessionUser(db, session))) throw signInFirst();
    yield change;
  }
}
