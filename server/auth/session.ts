import { getServerSession } from 'next-auth';
import { connection } from 'next/server';
import { getRuntime } from '../runtime';
import { sessionUser, type User } from '../services/accounts';
import { authOptions } from './options';

/** The signed-in user of the request in hand. */
export async function currentUser(): Promise<User | null> {
  // There is no runtime while Next builds, so pages that call this must wait for a real request.
  await connection();
  const runtime = getRuntime();
  const session = await getServerSession(authOptions(runtime));
  return session?.userId ? sessionUser(runtime.db, session.userId, session.epoch ?? 0) : null;
}
