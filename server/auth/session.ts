import type { IncomingHttpHeaders } from 'node:http';
import { headers } from 'next/headers';
import { getRuntime } from '../runtime';
import { sessionUser, type User } from '../access/sessions';
import { readSession, type CookieSession } from './read-session';

export const currentHeaders = async (): Promise<IncomingHttpHeaders> => Object.fromEntries(await headers());

/** What the cookie of the request in hand says. The session may have ended since. */
export async function currentSession(): Promise<CookieSession | undefined> {
  // There is no runtime while Next builds. Reading the headers first makes a page wait for a real request.
  const given = await currentHeaders();
  return readSession(getRuntime(), given);
}

/** The signed-in user of the request in hand. */
export async function currentUser(): Promise<User | null> {
  const session = await currentSession();
  return session ? sessionUser(getRuntime().db, session) : null;
}
