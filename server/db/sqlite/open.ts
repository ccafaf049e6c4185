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
import { sqliteConfig, withSqlite } from './connect';
import { copyFromSqlite } from './copy';
import { appliedMigrations, migrateSqlite } from './migrate';
import { sharingCommits } from './shared-commits';

/** Makes or migrates the embedded database. Returns the path of the backup that it took first, if it needed one. */
export async function readySqlite(
  file: string,
  migrations = shippedMigrations('sqlite'),
): Promise<string | undefined> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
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
  if (!next) return undefined;
  const backup =
    applied.length > 0 ? safetyPath(dirname(file), `before-${next.name.replace('.sql', '')}`) : undefined;
  if (backup) await writeBackup(backup, () => copyFromSqlite(file, backup));
  await migrateSqlite(file, migrations);
  return backup;
}

export function sqliteClient(file: string): Db {
  const dialect = 'sqlite';
  const { adapter, direct: alone } = shareDriver(new SingleConnectionAdapter(sqliteConfig(file)), dialect);
  const direct = { ...alone, transact: sharingCommits(alone.transact) };
  return Object.assign(new PrismaClient({ ...CLIENT_OPTIONS, adapter }), { dialect, direct } as const);
}
