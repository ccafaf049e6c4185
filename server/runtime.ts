import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Connection, Store } from './db/store';
import type { Printer } from './exports/printer';
import type { Outbox } from './discord/outbox';
import type { Presence } from './presence';
import type { Settings } from './settings';

/** What one running server shares among its requests. */
export interface Runtime extends Omit<Connection, 'newLimiter'> {
  settings: Settings;
  store: Store;
  log: Logger;
  /** The one limiter for a rate. On PostgreSQL its counts are those of every process. */
  limiter: Connection['newLimiter'];
  authSecret: string;
  /** Tells this database's cookies from those of another Muster on the same host. It is no secret. */
  databaseId: string;
  /** Carries live changes to this process's streams, with the id of the user who may hear each as its event name. */
  live: EventEmitter;
  presence: Presence;
  /** What waits to be posted to campaigns' Discord channels. */
  outbox: Outbox;
  print: Printer;
  /** The address and port that the server is bound to, once it is. */
  bound?: { address: string; port: number };
}

// Next bundles a module once for route handlers and again for pages, and the command line has a third copy.
const shared = globalThis as { musterRuntime?: Runtime };

export function setRuntime(runtime: Runtime): void {
  shared.musterRuntime = runtime;
}

export function getRuntime(): Runtime {
  if (!shared.musterRuntime) throw new Error('The web app must be started by `muster start`');
  return shared.musterRuntime;
}
