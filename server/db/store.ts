import type { Logger } from 'pino';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Settings } from '../settings';
import type { Db } from './transact';

/** This process's live streams, as the other processes reach them. */
export interface Audience {
  hear(userIds: readonly string[], news: unknown): void;
  /** News may have gone unheard. */
  missed(): void;
}

export interface Relay {
  /** Tells the other processes. It neither waits nor fails: the change itself is already stored. */
  send(userIds: readonly string[], news: unknown): void;
  close(): Promise<void>;
}

export interface Rate {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

export interface Connection {
  db: Db;
  relay: Relay['send'];
  newLimiter(rate: Rate): RateLimiterAbstract;
  close(): Promise<void>;
}

/** All that differs between the two databases. */
export interface Store {
  /** For messages: it holds no password. */
  name: string;
  /** Makes or migrates the database first, as needed. */
  open(audience: Audience, log: Logger): Promise<Connection>;
  /** Counts a table's rows, without making or migrating anything. */
  count(table: 'User' | 'Campaign' | 'Character'): Promise<number>;
  /** Copies it into an empty SQLite file, without migrating it. */
  copyTo(empty: string): Promise<void>;
  /** Replaces its rows with those of an SQLite file. Both must be up to date. */
  replaceWith(source: string): Promise<void>;
}

/** Loads only the driver that is needed. */
export const storeFor = async ({ data, databaseUrl }: Settings): Promise<Store> =>
  databaseUrl
    ? (await import('./postgresql/store')).postgresqlStore(databaseUrl)
    : (await import('./sqlite/store')).sqliteStore(data);
