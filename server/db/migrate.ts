import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient, type Transaction } from '@libsql/client';
import { Refusal } from '@/lib/refusal';
import { ROOT } from '../setup/root.mjs';
import { sqliteConfig } from './sqlite';

export interface Migration {
  name: string;
  sql: string;
}

export function shippedMigrations(): Migration[] {
  const folder = join(ROOT, 'prisma/migrations/sqlite');
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name), 'utf8') }));
}

async function applyPending(transaction: Transaction, migrations: readonly Migration[]): Promise<void> {
  await transaction.execute('CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT NOT NULL PRIMARY KEY)');
  const applied = (await transaction.execute('SELECT "name" FROM "_Migration"')).rows.map(({ name }) => name);
  if (applied.some((name) => !migrations.some((known) => known.name === name))) {
    throw new Refusal('This database was written by a newer Muster. Upgrade Muster to open it.');
  }
  const pending = migrations.filter(({ name }) => !applied.includes(name));
  for (const { name, sql } of pending) {
    await transaction.executeMultiple(sql);
    await transaction.execute({ sql: 'INSERT INTO "_Migration" VALUES (?)', args: [name] });
  }
  if (pending.length > 0 && (await transaction.execute('PRAGMA foreign_key_check')).rows.length > 0) {
    throw new Error('A migration would leave rows without their parents, so none was applied');
  }
}

/** Brings the database up to date, wholly or not at all. */
export async function migrate(file: string, migrations = shippedMigrations()): Promise<void> {
  const client = createClient(sqliteConfig(file));
  await client.execute('PRAGMA journal_mode=WAL');
  // Prisma's migrations rebuild tables, and dropping one would cascade. Inside a transaction this has no effect.
  await client.execute('PRAGMA foreign_keys=OFF');
  const transaction = await client.transaction('write');
  try {
    await applyPending(transaction, migrations);
    await transaction.commit();
  } finally {
    transaction.close();
    client.close();
  }
}
