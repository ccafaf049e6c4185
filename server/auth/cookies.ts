import type { IncomingHttpHeaders } from 'node:http';
import type { CookieOption, CookiesOptions } from 'next-auth';
import type { Runtime } from '../runtime';

/** A header's first value, which is that of the proxy nearest to the browser. */
const first = (header: string | string[] = ''): string => String(header).replace(/\s*,.*/, '');

/** Whether the browser used HTTPS. A server with an HTTPS address may be reached over plain HTTP as well. */
function isSecure({ settings }: Runtime, headers: IncomingHttpHeaders): boolean {
  const host = first(headers['x-forwarded-host'] ?? headers.host);
  // Some proxies say `wss` of a socket.
  return (
    settings.publicOrigin === `https://${host}` || /^(https|wss)$/.test(first(headers['x-forwarded-proto']))
  );
}

const DISCORD_VISIT_SECONDS = 15 * 60;

type SignInCookies = Pick<CookiesOptions, 'sessionToken' | 'csrfToken' | 'callbackUrl' | 'state'>;

/** A browser sends a host's cookies to all its ports, so each database gives its cookies names of their own. */
export function signInCookies(runtime: Runtime, headers: IncomingHttpHeaders): SignInCookies {
  const secure = isSecure(runtime, headers);
  const cookie = (name: string, maxAge?: number): CookieOption => ({
    name: `${secure ? '__Host-' : ''}muster-${runtime.databaseId}.${name}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure, ...(maxAge && { maxAge }) },
  });
  return {
    sessionToken: cookie('session-token'),
    csrfToken: cookie('csrf-token'),
    callbackUrl: cookie('callback-url'),
    state: cookie('state', DISCORD_VISIT_SECONDS),
  };
}

/** A cookie's value as it was sent, without decoding. */
export const readCookie = ({ cookie = '' }: IncomingHttpHeaders, name: string): string | undefined =>
  cookie
    .split(/;\s*/)
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
