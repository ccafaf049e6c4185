import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import { CLIENT_OPTIONS } from '../client-options';
import { shareDriver } from '../direct';
import { PrismaClient } from '../generated/postgresql/client';
import type { Store } from '../store';
import type { Db } from '../transact';
import { connectionConfig, withPostgresql } from './connect';
import { copyFromPostgresql, copyIntoPostgresql } from './copy';
import { shareDatabase, whileAlone } from './lock';
import { rekeyIfCopy } from './mark';
import { appliedMigrations, migratePostgresql } from './migrate';
import { openRelay } from './relay';

/** Leaves out the user and the password. */
function nameOf(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `the PostgreSQL database ${database} at ${host}:${port}`;
}

/** A database that any number of processes share. */
export const postgresqlStore = (url: string): Store => ({
  name: nameOf(url),
  copyTo: (empty) => copyFromPostgresql(url, empty),
  whileAlone: (refusal, work) => whileAlone(url, refusal, work),

  async replaceWith(source) {
    await migratePostgresql(url);
    await copyIntoPostgresql(url, source);
  },

  count: (table) =>
    withPostgresql(url, async (client) => {
      if ((await appliedMigrations(client)).length === 0) return 0;
      return Number(
        (await client.query<{ count: string }>(`SELECT count(*) FROM "${table}"`)).rows[0]?.count,
      );
    }),

  async open(audience, log, rekey) {
    await migratePostgresql(url);
    // A process whose machine has died must not hold its rows' locks for ever.
    const pool = new pg.Pool({
      ...connectionConfig(url),
      idle_in_transaction_session_timeout: 60_000,
      async onConnect(client) {
        // Prisma names this schema in every query, and direct statements do not.
        await client.query('SET search_path = public');
        await shareDatabase(client);
      },
    });
    // An idle connection that breaks is dropped, and the relay logs the outage.
    pool.on('error', () => undefined);
    const { adapter, direct } = shareDriver(new PrismaPg(pool), 'postgresql');
    const client = new PrismaClient({ ...CLIENT_OPTIONS, adapter });
    // Both clients come from one schema. Code is typed against SQLite's, which allows the less.
    const db = Object.assign(client, { dialect: 'postgresql', direct }) as unknown as Db;
    const relay = await openRelay(url, db, audience, log);
    db.relay = relay;
    async function close(): Promise<void> {
      await relay.close();
      await client.$disconnect();
      await pool.end();
    }
    try {
      if (rekey) await rekeyIfCopy(url, () => rekey(db));
    } catch (error) {
      await close();
      throw error;
    }
    return {
      db,
      newLimiter: (rate) =>
        new RateLimiterPostgres({
          ...rate,
          storeClient: pool,
          storeType: 'pool',
          schemaName: 'public',
          tableName: '_Throttle',
          tableCreated: true,
          insuranceLimiter: new RateLimiterMemory(rate),
        }),
      close,
    };
  },
});
