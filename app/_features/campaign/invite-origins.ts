import type { InviteView } from '@/server/features/members/invites';

const isLoopback = (origin: string): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(origin).hostname);

/**
 * The origins that other devices can use, best first. Empty if only this computer can reach the server. The origin that
 * the GM's browser is using is known to work, as behind a proxy or a tunnel.
 */
export function reachableOrigins(
  { publicOrigin, networkOrigins }: Pick<InviteView, 'publicOrigin' | 'networkOrigins'>,
  ownOrigin: string,
): string[] {
  if (publicOrigin) return [publicOrigin];
  return isLoopback(ownOrigin) ? networkOrigins : [ownOrigin];
}
