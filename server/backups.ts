import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { allOf, counted } from '@/lib/words';
import { cannot, withRuntime } from './boot';
import { safetyPath, stageBackup, writeBackup } from './db/backup-file';
import { sqliteClient } from './db/sqlite/open';
import { storeFor, type Store } from './db/store';
import { rekeyLedgers } from './services/rekey';
import type { Settings } from './settings';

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

async function load(settings: Settings, staged: string, replace: boolean): Promise<Restored> {
  const store = await storeFor(settings);
  // Before it is opened, which would migrate it under an older version that may be serving.
  const held = await contentsOf(store).catch(cannot(`open ${store.name}`));
  if (held && !replace) {
    throw new Refusal(
      `There is data in ${store.name} already: ${held}. To back that up and replace it, add --replace.`,
    );
  }
  return withRuntime(settings, async () => {
    const copy = sqliteClient(staged);
    await rekeyLedgers(copy).finally(() => copy.$disconnect());
    const kept = held && safetyPath(settings.data, 'before-restore');
    if (kept) await backUp(settings, kept);
    await store.replaceWith(staged);
    return { into: store.name, contents: await contentsOf(store), kept };
  });
}

/** All the work is done on a copy, so the database changes in one transaction, and never holds a stale key. */
export async function restore(settings: Settings, path: string, replace: boolean): Promise<Restored> {
  mkdirSync(settings.data, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(settings.data, 'restoring-'));
  try {
    const staged = join(folder, 'staged.db');
    await stageBackup(path, staged);
    return await load(settings, staged, replace);
  } finally {
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
}
