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

/** How other devices can reach this server, for the pages that make links. */
export interface Reach {
  /** The address that the host has declared, or the tunnel's. It beats any other. */
  publicOrigin?: string;
  networkOrigins: string[];
  /** Whether it was started with `--share`. There is then no `publicOrigin` while the tunnel is down. */
  share: boolean;
  /** What the host would type to let in the players on their network, or those anywhere. */
  commands: { room: string; online: string };
}

export function reachOf({ settings, bound }: Runtime): Reach {
  const start = `${settings.checkout ? 'npm start --' : 'muster start'}${settings.demo ? ' --demo' : ''}`;
  return {
    publicOrigin: settings.publicOrigin,
    networkOrigins: networkOrigins(bound),
    share: !!settings.share,
    commands: { room: `${start} --host 0.0.0.0`, online: `${start} --share` },
  };
}
