import type { InviteView } from '@/server/features/members/invites';

const isLoopback = (origin: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(origin).hostname);

/**
 * The origins that other devices can use, best first; none if only this computer can reach the server.
 * One that the GM's own browser came by is known to work, as it is behind a proxy or a tunnel.
 */
export function reachableOrigins(
  { publicOrigin, networkOrigins }: Pick<InviteView, 'publicOrigin' | 'networkOrigins'>,
  ownOrigin: string,
): string[] {
  if (publicOrigin) return [publicOrigin];
  return isLoopback(ownOrigin) ? networkOrigins : [ownOrigin];
}
