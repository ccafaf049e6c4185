import pg from 'pg';
import { Refusal } from '@/lib/refusal';
import { MIGRATION_TABLE, pendingAfter, shippedMigrations } from '../migrations';
import type { Target } from './address';
import { withPostgresql } from './connect';
import { keyOf } from './lock';

/** The columns are rate-limiter-flexible's. It is unlogged, so that counting a command costs no sync. */
const THROTTLE_TABLE = `CREATE UNLOGGED TABLE IF NOT EXISTS "_Throttle"
  (key varchar(255) PRIMARY KEY, points integer NOT NULL DEFAULT 0, expire bigint)`;

/** The first migration begins so. PostgreSQL refuses that to a role that owns only a schema, even if `public` exists. */
const MAKES_PUBLIC = 'CREATE SCHEMA IF NOT EXISTS "public";';

/** Empty if the schema has no list of them that this role can read. */
async function migrationsIn(client: pg.Client, schema: string): Promise<string[]> {
  const known = await client.query(
    `SELECT 1 FROM information_schema.tables WHERE table_schema = $1 AND table_name = '_Migration'`,
    [schema],
  );
  if (known.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    `SELECT "name" FROM ${pg.escapeIdentifier(schema)}."_Migration"`,
  );
  return rows.map(({ name }) => name);
}

export async function appliedMigrations(client: pg.Client, { schema }: Target): Promise<string[]> {
  const applied = await migrationsIn(client, schema);
  // To start afresh beside that data would look as if it had been lost.
  if (applied.length === 0 && String(await migrationsIn(client, 'public')) === '0001-init.sql') {
    throw new Refusal(
      `Muster 0.1.0 ignored schema=${schema}, and kept its data in the schema public. To open that data, take schema=${schema} out of DATABASE_URL.`,
    );
  }
  return applied;
}

async function makeSchema(client: pg.Client, { schema }: Target): Promise<void> {
  const known = await client.query('SELECT 1 FROM pg_namespace WHERE nspname = $1', [schema]);
  if (known.rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
}

/** Brings the database up to date, wholly or not at all. Of processes that start together, the first does it. */
export const migratePostgresql = (
  target: Target,
  migrations = shippedMigrations('postgresql'),
): Promise<void> =>
  withPostgresql(
    target,
    async (client) => {
      await client.query('SELECT pg_advisory_xact_lock($1)', [keyOf(target, 'migration')]);
      await makeSchema(client, target);
      await client.query(`${MIGRATION_TABLE}; ${THROTTLE_TABLE}`);
      for (const { name, sql } of pendingAfter(await appliedMigrations(client, target), migrations)) {
        await client.query(sql.replace(MAKES_PUBLIC, ''));
        await client.query('INSERT INTO "_Migration" VALUES ($1)', [name]);
      }
    },
    // Whoever waited for the lock must then see what its holder did.
    'ISOLATION LEVEL READ COMMITTED',
  );
