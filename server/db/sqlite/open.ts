import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { isBackup, safetyPath, writeBackup } from '../backup-file';
import { CLIENT_OPTIONS } from '../client-options';
import { shareDriver } from '../direct';
import { PrismaClient } from '../generated/client';
import { pendingAfter, shippedMigrations } from '../migrations';
import type { Db } from '../transact';
import { SingleConnectionAdapter } from './adapter';
import { firstColumn, sqliteConfig, withSqlite } from './connect';
import { copyFromSqlite } from './copy';
import { emptyLog, refuseForeignLog } from './log';
import type { Mark } from './mark';
import { appliedMigrations, migrateSqlite } from './migrate';
import { sharingCommits } from './shared-commits';

/** Muster 0.1.0 left what it erased in the file's free space, and counted no commits. Rebuilding the file drops that. */
const rebuildOnce = (file: string): Promise<void> =>
  withSqlite(file, async (client) => {
    if (Number(await firstColumn(client, 'PRAGMA user_version')) > 0) return;
    // The working copy has only rows that are kept, and may not fit in memory.
    await client.executeMultiple('PRAGMA temp_store=FILE; VACUUM; PRAGMA user_version=1');
  });

/** Makes or migrates the embedded database. Returns the path of the backup that it took first, if it needed one. */
export async function readySqlite(
  file: string,
  migrations = shippedMigrations('sqlite'),
): Promise<string | undefined> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  refuseForeignLog(file);
  const applied = await withSqlite(file, async (client) => {
    if (await isBackup(client)) {
      throw new Refusal(
        `${file} is a backup, whose keys players may have seen since. Move it away, and load it with: muster restore FILE`,
      );
    }
    await client.execute('PRAGMA journal_mode=WAL');
    return appliedMigrations(client);
  });
  const [next] = pendingAfter(applied, migrations);
  const backup =
    next && applied.length > 0
      ? safetyPath(dirname(file), `before-${next.name.replace('.sql', '')}`)
      : undefined;
  if (backup) await writeBackup(backup, () => copyFromSqlite(file, backup));
  if (next) await migrateSqlite(file, migrations);
  await rebuildOnce(file);
  // A kill may have come between an erasure and the emptying of the log.
  await emptyLog(file);
  return backup;
}

/** Given a mark, it counts its commits there. */
export function sqliteClient(file: string, mark?: Mark): Db {
  const dialect = 'sqlite';
  const { adapter, direct: alone } = shareDriver(
    new SingleConnectionAdapter(sqliteConfig(file), mark),
    dialect,
  );
  const direct = { ...alone, transact: sharingCommits(alone.transact) };
  return Object.assign(new PrismaClient({ ...CLIENT_OPTIONS, adapter }), { dialect, direct } as const);
}
