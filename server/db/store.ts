import type { Logger } from 'pino';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { News } from './news';
import type { Db } from './transact';

/** This process's live streams, as news reaches them. */
export interface Audience {
  /** It never fails. */
  hear(db: Db, news: News): Promise<void>;
  /** News may have gone unheard. */
  missed(): void;
}

export interface Rate {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

export interface Connection {
  db: Db;
  newLimiter(rate: Rate): RateLimiterAbstract;
  close(): Promise<void>;
}

/** Gives every ledger a new key. */
export type Rekey = (db: Db) => Promise<void>;

/** All that differs between the two databases. */
export interface Store {
  /** For messages: it holds no password. */
  name: string;
  /**
   * Makes or migrates the database first, as needed. A server gives `rekey`, which is called if the database proves to
   * be a copy, and keeps restores out until it closes.
   */
  open(audience: Audience, log: Logger, rekey?: Rekey): Promise<Connection>;
  /** Does work while no server has the database, or refuses with the given sentence. */
  whileAlone<Result>(refusal: string, work: () => Promise<Result>): Promise<Result>;
  /** Counts a table's rows, without making or migrating anything. */
  count(table: 'User' | 'Campaign' | 'Character'): Promise<number>;
  /** Copies it into an empty SQLite file, without migrating it. */
  copyTo(empty: string): Promise<void>;
  /** Makes or migrates it, and replaces its rows with those of an SQLite file that is up to date and has new keys. */
  replaceWith(source: string, log: Logger): Promise<void>;
}
