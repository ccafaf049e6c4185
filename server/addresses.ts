import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Runtime } from './runtime';

/** Set by our own server on every request, over anything that the client sent. */
export const CLIENT_HEADER = 'x-muster-client';

/** Anyone can send X-Forwarded-For. Only its last address, which a declared proxy added, can be believed. */
export function clientAddress(request: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy
    ? request.headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim()
    : undefined;
  return forwarded ?? request.socket.remoteAddress ?? 'unknown';
}

type Bound = NonNullable<Runtime['bound']>;

const originOf = ({ address, port }: Bound): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

const isEverywhere = ({ address }: Bound): boolean => address === '0.0.0.0' || address === '::';

const isLoopback = ({ address }: Bound): boolean => address.startsWith('127.') || address === '::1';

/** Where the host's own browser finds the server. */
export const localOrigin = (bound: Bound): string =>
  originOf(isEverywhere(bound) ? { ...bound, address: '127.0.0.1' } : bound);

/** Where other devices find the server, likeliest first. None when it listens on loopback alone. */
export function networkOrigins(bound: Bound | undefined, interfaces = networkInterfaces()): string[] {
  if (!bound || isLoopback(bound)) return [];
  if (!isEverywhere(bound)) return [originOf(bound)];
  // Home networks are nearly always 192.168.x.x; the other private ranges are often a container's or a VPN's.
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => isHome(b.address) - isHome(a.address))
    .map(({ address }) => originOf({ ...bound, address }));
}
