import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import { CLIENT_OPTIONS } from '../client-options';
import { shareDriver } from '../direct';
import { PrismaClient } from '../generated/postgresql/client';
import type { Audience, Connection, Rekey, Store } from '../store';
import type { Db } from '../transact';
import { readAddress, type Target } from './address';
import { searchPath, withPostgresql } from './connect';
import { copyFromPostgresql, copyIntoPostgresql } from './copy';
import { shareDatabase, whileAlone } from './lock';
import { rekeyIfCopy } from './mark';
import { appliedMigrations, migratePostgresql } from './migrate';
import { reach } from './reach';
import { openRelay } from './relay';

async function open(target: Target, audience: Audience, log: Logger, rekey?: Rekey): Promise<Connection> {
  await migratePostgresql(target);
  const pool = new pg.Pool({
    ...target.config,
    async onConnect(client) {
      // A process whose machine has died must not hold its rows' locks for ever. PgBouncer refuses this at start-up.
      await client.query(`SET idle_in_transaction_session_timeout = '60s'; SET ${searchPath(target)}`);
      await shareDatabase(client, target);
    },
  });
  // An idle connection that breaks is dropped, and the relay logs the outage.
  pool.on('error', () => undefined);
  const { adapter, direct } = shareDriver(new PrismaPg(pool, { schema: target.schema }), 'postgresql');
  const client = new PrismaClient({ ...CLIENT_OPTIONS, adapter });
  // Both clients come from one schema. Code is typed against SQLite's, which allows the less.
  const db = Object.assign(client, { dialect: 'postgresql', direct }) as unknown as Db;
  const relay = await openRelay(target, db, audience, log);
  db.relay = relay;
  async function close(): Promise<void> {
    await relay.close();
    await client.$disconnect();
    await pool.end();
  }
  try {
    if (rekey) await rekeyIfCopy(target, () => rekey(db));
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
        schemaName: target.schema,
        tableName: '_Throttle',
        tableCreated: true,
        insuranceLimiter: new RateLimiterMemory(rate),
      }),
    close,
  };
}

const count = (target: Target, table: string): Promise<number> =>
  withPostgresql(target, async (client) => {
    if ((await appliedMigrations(client, target)).length === 0) return 0;
    return Number((await client.query<{ count: string }>(`SELECT count(*) FROM "${table}"`)).rows[0]?.count);
  });

/** A database that any number of processes share. */
export function postgresqlStore(url: string): Store {
  const address = readAddress(url);
  let reached: Target | undefined;
  const target = async (): Promise<Target> => (reached ??= await reach(address));
  return {
    name: address.name,
    open: async (audience, log, rekey) => open(await target(), audience, log, rekey),
    count: async (table) => count(await target(), table),
    copyTo: async (empty) => copyFromPostgresql(await target(), empty),
    whileAlone: async (refusal, work) => whileAlone(await target(), refusal, work),
    async replaceWith(source) {
      await migratePostgresql(await target());
      await copyIntoPostgresql(await target(), source);
    },
  };
}
