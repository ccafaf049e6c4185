import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '@/lib/refusal';
import type { Store } from '../store';
import { firstColumn, withSqlite } from './connect';
import { copyFromSqlite, copyIntoSqlite } from './copy';
import { appliedMigrations } from './migrate';
import { readySqlite, sqliteClient } from './open';

/** The embedded database, which one process serves. */
export function sqliteStore(data: string): Store {
  const file = join(data, 'muster.db');
  return {
    name: data,
    replaceWith: (source) => copyIntoSqlite(file, source),

    async count(table) {
      if (!existsSync(file)) return 0;
      return withSqlite(file, async (client) =>
        (await appliedMigrations(client)).length > 0
          ? Number(await firstColumn(client, `SELECT count(*) FROM "${table}"`))
          : 0,
      );
    },

    async copyTo(empty) {
      if (!existsSync(file))
        throw new Refusal(`There is no database in ${data}. Name its folder with --data.`);
      await copyFromSqlite(file, empty);
    },

    async open(_, log) {
      const backup = await readySqlite(file);
      if (backup) log.info({ backup }, 'Backed the database up, and migrated it.');
      const db = sqliteClient(file);
      return {
        db,
        relay: () => undefined,
        newLimiter: (rate) => new RateLimiterMemory(rate),
        close: () => db.$disconnect(),
      };
    },
  };
}
