import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '@/lib/refusal';
import type { Settings } from '../../settings';
import { dropStagingFolders, requireWritable } from '../data-folder';
import type { Rekey, Store } from '../store';
import { firstColumn, withSqlite } from './connect';
import { copyFromSqlite, copyIntoSqlite } from './copy';
import { lockFolder } from './lock';
import { emptyLog, refuseForeignLog } from './log';
import { Mark } from './mark';
import { appliedMigrations } from './migrate';
import { readySqlite, sqliteClient } from './open';

/** The embedded database, which one process serves. */
export function sqliteStore({ data, marks }: Settings): Store {
  const file = join(data, 'muster.db');

  async function migrate(log: Logger): Promise<void> {
    const backup = await readySqlite(file);
    if (backup) log.info({ backup }, 'Backed the database up, and migrated it.');
  }

  /** Takes the folder for a server. */
  async function take(rekey: Rekey, log: Logger): Promise<{ mark: Mark; release(): void }> {
    const unlock = lockFolder(
      data,
      `Another Muster is using ${data}. Stop it first, or name another folder with --data.`,
    );
    const mark = new Mark(file, marks, log);
    const release = (): void => {
      mark.close();
      unlock();
    };
    try {
      await dropStagingFolders(data);
      await migrate(log);
      const rekeyed = await mark.isCopy();
      if (rekeyed) {
        // Its commits are not counted, or a copy could catch up with the mark before all its keys were new.
        const db = sqliteClient(file);
        await rekey(db).finally(() => db.$disconnect());
      }
      await mark.accept({ rekeyed });
      return { mark, release };
    } catch (error) {
      release();
      throw error;
    }
  }

  return {
    name: data,

    async whileAlone(refusal, work) {
      const unlock = lockFolder(data, refusal);
      return work().finally(unlock);
    },

    async replaceWith(source, log) {
      await migrate(log);
      await copyIntoSqlite(file, source);
      const mark = new Mark(file, marks, log);
      await mark.accept({ rekeyed: true }).finally(() => mark.close());
      await emptyLog(file);
    },

    async count(table) {
      if (!existsSync(file)) return 0;
      refuseForeignLog(file);
      return withSqlite(file, async (client) =>
        (await appliedMigrations(client)).length > 0
          ? Number(await firstColumn(client, `SELECT count(*) FROM "${table}"`))
          : 0,
      );
    },

    async copyTo(empty) {
      if (!existsSync(file))
        throw new Refusal(`There is no database in ${data}. Name its folder with --data.`);
      refuseForeignLog(file);
      await copyFromSqlite(file, empty);
    },

    async open(audience, log, rekey) {
      requireWritable(data);
      const taken = rekey && (await take(rekey, log));
      if (!taken) await migrate(log);
      const db = sqliteClient(file, taken?.mark);
      db.relay = { deliver: (news) => audience.hear(db, news) };
      return {
        db,
        newLimiter: (rate) => new RateLimiterMemory(rate),
        async close() {
          await db.$disconnect();
          // So that muster.db alone is the whole database.
          await emptyLog(file);
          taken?.release();
        },
      };
    },
  };
}
