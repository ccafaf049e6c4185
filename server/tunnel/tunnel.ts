import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/lib/refusal';
import { announceToAll } from '../live/news';
import type { Runtime } from '../runtime';
import { runCloudflared } from './cloudflared';
import { openGate } from './gate';

/** Cloudflare turns away an address that asks for tunnels too often, so each failure doubles the wait. */
const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;

interface TunnelEvents {
  /** The address is in `settings.publicOrigin`. */
  opened(): Promise<void>;
  closed(why: string): void;
}

/** Keeps a tunnel open until `signal` aborts, and resolves once it is closed. It refuses if the first never opens. */
export async function keepTunnelOpen(
  server: Server,
  { settings, live }: Runtime,
  signal: AbortSignal,
  events: TunnelEvents,
): Promise<void> {
  function setOrigin(origin: string | undefined): void {
    settings.publicOrigin = origin;
    announceToAll(live);
  }
  const gate = await openGate(server);
  let hasOpened = false;
  try {
    for (let wait = FIRST_WAIT_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      const began = Date.now();
      const { opened, ended, stop } = runCloudflared(settings.cloudflared, gate.origin);
      signal.addEventListener('abort', stop);
      const origin = await opened;
      if (origin) {
        hasOpened = true;
        setOrigin(origin);
        await events.opened();
      }
      const why = await ended;
      signal.removeEventListener('abort', stop);
      if (signal.aborted) return;
      if (!hasOpened)
        throw new Refusal(`Cannot share: ${why}\nCheck this computer’s internet connection, and try again.`);
      if (origin) setOrigin(undefined);
      if (origin && Date.now() - began > LONGEST_WAIT_MS) wait = FIRST_WAIT_MS;
      events.closed(why);
      await sleep(wait, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    gate.close();
  }
}
