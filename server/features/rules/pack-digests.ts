import { LRUCache } from 'lru-cache';
import type { HouseRule } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { tableHash } from '@/lib/engine/hashes';
import { findSystem } from '@/lib/systems';
import { clearedOnClose } from '../../caches';
import type { Db } from '../../db/transact';
import { pauseForRequests } from '../../pauses';
import { loadPack, readSystem } from './stored-packs';

/** Enough of a pack to say what another has changed. */
export interface PackDigest {
  tables: Map<string, { title: string; hash: string }>;
  /** Those that a GM's own game declares. */
  houseRules?: readonly HouseRule[];
}

/** By the hash of their packs, so never out of date. A page of history would otherwise parse eleven packs. */
const digests = clearedOnClose(new LRUCache<string, PackDigest>({ max: 100 }));

/** `unstored` is for a pack that may not be in the database yet, as the built-in one after an upgrade. */
export async function digestOf(db: Db, hash: string, unstored?: Pack): Promise<PackDigest> {
  const cached = digests.get(hash);
  if (cached) return cached;
  const pack = unstored ?? (await loadPack(db, hash));
  const own = pack.text === undefined ? undefined : await readSystem(db, findSystem(pack.system), pack);
  const digest: PackDigest = { tables: new Map(), houseRules: own?.houseRules };
  for (const [id, table] of Object.entries(pack.tables))
    digest.tables.set(id, { title: table.title, hash: tableHash(table) });
  await pauseForRequests();
  digests.set(hash, digest);
  return digest;
}

/** The titles of the tables that were changed, added or removed, in alphabetical order. */
export const changedTables = ({ tables: older }: PackDigest, { tables: newer }: PackDigest): string[] =>
  [...new Map([...older, ...newer])]
    .filter(([id]) => older.get(id)?.hash !== newer.get(id)?.hash)
    .map(([, { title }]) => title)
    .sort((a, b) => a.localeCompare(b, 'en'));
