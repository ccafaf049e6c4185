import type { IncomingHttpHeaders } from 'node:http';
import { unescape } from 'node:querystring';
import { localPath } from '@/lib/sign-up';
import type { Runtime } from '../runtime';
import { readCookie, signInCookies } from './cookies';

/** The path and query that were asked for. Next gives a page no way to read them whole. */
export const PATH_HEADER = 'x-muster-path';

/** next-auth keeps the page to go on to in a cookie while the browser is away at Discord. */
export function keptDestination(runtime: Runtime, headers: IncomingHttpHeaders): string {
  const kept = unescape(readCookie(headers, signInCookies(runtime, headers).callbackUrl.name) ?? '');
  return localPath(kept.replace(/^https?:\/\/[^/]+/, ''));
}
