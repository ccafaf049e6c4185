import type pg from 'pg';
import { MIGRATION_TABLE, pendingAfter, shippedMigrations } from '../migrations';
import { withPostgresql } from './connect';
import { LOCKS } from './lock';

/** The columns are rate-limiter-flexible's. It is unlogged, so that counting a command costs no sync. */
const THROTTLE_TABLE = `CREATE UNLOGGED TABLE IF NOT EXISTS "_Throttle"
  (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint)`;

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const known = await client.query(`SELECT 1 WHERE to_regclass('"_Migration"') IS NOT NULL`);
  if (known.rowCount === 0) return [];
  return (await client.query<{ name: string }>('SELECT "name" FROM "_Migration"')).rows.map(
    ({ name }) => name,
  );
}

/** Brings the database up to date, wholly or not at all. Of processes that start together, the first does it. */
export const migratePostgresql = (url: string, migrations = shippedMigrations('postgresql')): Promise<void> =>
  withPostgresql(
    url,
    async (client) => {
      await client.query('SELECT pg_advisory_xact_lock($1)', [LOCKS.migration]);
      await client.query(`${MIGRATION_TABLE}; ${THROTTLE_TABLE}`);
      for (const { name, sql } of pendingAfter(await appliedMigrations(client), migrations)) {
        await client.query(sql);
        await client.query('INSERT INTO "_Migration" VALUES ($1)', [name]);
      }
    },
    // Whoever waited for the lock must then see what its holder did.
    'ISOLATION LEVEL READ COMMITTED',
  );
