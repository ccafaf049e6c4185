import type { IncomingHttpHeaders } from 'node:http';
import { decode } from 'next-auth/jwt';
import { SESSION_SECONDS, type Session } from '../access/sessions';
import { isDemoAccount } from '../features/account/demo-accounts';
import type { Runtime } from '../runtime';
import { readCookie, signInCookies } from './cookies';

export interface CookieSession extends Session {
  /** The time since the cookie was issued or last renewed. */
  ageMs: number;
}

/** Version 0.1.0's names. Such a cookie is renewed at once under the present name, so that an upgrade signs nobody out. */
const FORMER_NAMES = ['__Secure-next-auth.session-token', 'next-auth.session-token'];

/**
 * What the cookie of a request or of a socket's upgrade says. It needs nothing of Next's. The session may have ended
 * since, which `sessionUser` tells.
 */
export async function readSession(
  runtime: Runtime,
  headers: IncomingHttpHeaders,
): Promise<CookieSession | undefined> {
  const { name: present } = signInCookies(runtime, headers).sessionToken;
  for (const name of [present, ...FORMER_NAMES]) {
    const sealed = readCookie(headers, name);
    const token = await decode({ token: sealed, secret: runtime.authSecret }).catch(() => null);
    // A demo's folder keeps its secret, so its visitors' cookies would outlive the demo.
    if (!token?.sub || (isDemoAccount(token.sub) && !runtime.settings.demo)) continue;
    return {
      id: String(token.sid ?? token.jti),
      userId: token.sub,
      epoch: Number(token.epoch ?? 0),
      ageMs: name === present ? Date.now() - Number(token.iat) * 1000 : SESSION_SECONDS * 1000,
    };
  }
  return undefined;
}
