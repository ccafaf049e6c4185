import type { IncomingHttpHeaders } from 'node:http';
import { encode } from 'next-auth/jwt';
import { NextResponse } from 'next/server';
import { SESSION_SECONDS, sessionUser } from '../access/sessions';
import type { Runtime } from '../runtime';
import { signInCookies } from './cookies';
import { readSession } from './read-session';

const UNCACHED = { headers: { 'cache-control': 'no-store' } };

/**
 * Answers `/api/auth/session` with a fresh cookie. next-auth's own answer would renew a session that has ended too,
 * and so keep its cookie alive past the record of its end.
 */
export async function renewSession(runtime: Runtime, headers: IncomingHttpHeaders): Promise<Response> {
  const session = await readSession(runtime, headers);
  if (!session || !(await sessionUser(runtime.db, session))) return NextResponse.json({}, UNCACHED);
  const { id, userId, epoch } = session;
  const token = { sub: userId, epoch, sid: id };
  const sealed = await encode({ token, secret: runtime.authSecret, maxAge: SESSION_SECONDS });
  const expires = new Date(Date.now() + SESSION_SECONDS * 1000);
  const { name, options } = signInCookies(runtime, headers).sessionToken;
  const response = NextResponse.json({ expires, userId }, UNCACHED);
  response.cookies.set(name, sealed, { ...options, expires });
  return response;
}
