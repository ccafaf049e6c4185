import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { ROOT } from '../setup/root.mjs';
import type { Dialect } from './direct';

export interface Migration {
  name: string;
  sql: string;
}

export const MIGRATION_TABLE = 'CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT NOT NULL PRIMARY KEY)';

export function shippedMigrations(dialect: Dialect): Migration[] {
  const folder = join(ROOT, 'prisma/migrations', dialect);
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name), 'utf8') }));
}

/** Refuses data that has been through a migration which this version lacks. */
export function pendingAfter(applied: readonly string[], migrations: readonly Migration[]): Migration[] {
  if (applied.some((name) => !migrations.some((known) => known.name === name))) {
    throw new Refusal('This data was written by a newer Muster. Upgrade Muster to open it.');
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}
