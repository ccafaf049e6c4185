import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { allOf, counted } from '@/lib/words';
import { cannot } from '../boot';
import { safetyPath, stageBackup, writeBackup } from '../db/backup-file';
import { dropStagingFolders, requireWritable, stagingFolder } from '../db/data-folder';
import { sqliteClient } from '../db/sqlite/open';
import type { Store } from '../db/store';
import { storeFor } from '../db/store-for';
import type { Db } from '../db/transact';
import { createLog } from '../log';
import { rekeyLedgers } from '../db/ledgers';
import { dropRecoveryCodes } from '../features/account/recovery';
import { keepRevocations } from './revocations';
import type { Settings } from '../settings';

/** What a database holds, in words. Nothing, if nobody has used it. */
async function contentsOf(store: Store): Promise<string | undefined> {
  const [accounts, campaigns] = [await store.count('User'), await store.count('Campaign')];
  if (accounts + campaigns === 0) return undefined;
  const characters = await store.count('Character');
  return allOf([
    counted(accounts, 'account'),
    counted(campaigns, 'campaign'),
    counted(characters, 'character'),
  ]);
}

/** Returns the name of what it backed up. It never migrates, since an older version may be serving. */
export async function backUp(settings: Settings, path: string): Promise<string> {
  const store = await storeFor(settings);
  await writeBackup(path, () => store.copyTo(path)).catch(cannot(`back up ${store.name}`));
  return store.name;
}

export interface Restored {
  into: string;
  contents?: string;
  /** Where what was replaced has been kept. */
  kept?: string;
}

/** Reads the database as it is, since an older version may be serving it. */
async function contentsToReplace(store: Store, replace: boolean): Promise<string | undefined> {
  const held = await contentsOf(store).catch(cannot(`open ${store.name}`));
  if (held && !replace) {
    throw new Refusal(
      `There is data in ${store.name} already: ${held}. To back that up and replace it, add --replace.`,
    );
  }
  return held;
}

async function stage(backup: string, data: string): Promise<string> {
  const copy = join(stagingFolder(data), 'staged.db');
  await stageBackup(backup, copy);
  return copy;
}

async function withClient(file: string, work: (db: Db) => Promise<void>): Promise<void> {
  const db = sqliteClient(file);
  await work(db).finally(() => db.$disconnect());
}

/** Takes from a staged backup what must not come back with it. `replaced` is a copy of what is there now. */
const amend = (staged: string, replaced?: string): Promise<void> =>
  withClient(staged, async (backup) => {
    await rekeyLedgers(backup);
    if (replaced) await withClient(replaced, (present) => keepRevocations(backup, present));
    else await dropRecoveryCodes(backup);
  });

/** All the work is done on a copy, so the database changes in one transaction, and never holds a stale key. */
export async function restore(settings: Settings, path: string, replace: boolean): Promise<Restored> {
  const { data } = settings;
  const store = await storeFor(settings);
  // Before anything is made in the folder. It is asked again once nobody else can write.
  if (!replace) await contentsToReplace(store, replace);
  requireWritable(data);
  const refusal = `Muster is using ${store.name}, so nothing has been restored. Stop it first.`;
  return store.whileAlone(refusal, async () => {
    const held = await contentsToReplace(store, replace);
    const log = createLog(settings.logLevel);
    try {
      const staged = await stage(path, data);
      const kept = held && safetyPath(data, 'before-restore');
      if (kept) await backUp(settings, kept);
      await amend(staged, kept && (await stage(kept, data)));
      await store.replaceWith(staged, log);
      return { into: store.name, contents: await contentsOf(store), kept };
    } finally {
      // Whether the restore was done does not hang on this.
      await dropStagingFolders(data).catch((err: unknown) =>
        log.warn(
          { err },
          'Could not delete the working copy of the backup, which holds keys. Delete its folder.',
        ),
      );
    }
  });
}
