import { localPath } from '@/lib/sign-up';

/** The path and query that were asked for. Next gives a page no way to read them whole. */
export const PATH_HEADER = 'x-muster-path';

/** next-auth keeps the page to go on to in a cookie while the browser is away at Discord. */
export function keptDestination(cookies: { get(name: string): { value: string } | undefined }): string {
  const kept = cookies.get('__Secure-next-auth.callback-url') ?? cookies.get('next-auth.callback-url');
  return localPath(kept?.value.replace(/^https?:\/\/[^/]+/, ''));
}
