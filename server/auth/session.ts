import { getServerSession } from 'next-auth';
import { connection } from 'next/server';
import { getRuntime } from '../runtime';
import type { User } from '../features/account/accounts';
import { sessionUser, type Session } from '../access/sessions';
import { authOptions } from './options';

/** What the cookie of the request in hand says. The session may have ended since. */
export async function currentSession(): Promise<Session | undefined> {
  // There is no runtime while Next builds, so pages that call this must wait for a real request.
  await connection();
  const { id, userId, epoch = 0 } = (await getServerSession(authOptions(getRuntime()))) ?? {};
  return id && userId ? { id, userId, epoch } : undefined;
}

/** The signed-in user of the request in hand. */
export async function currentUser(): Promise<User | null> {
  const session = await currentSession();
  return session ? sessionUser(getRuntime().db, session) : null;
}
