import { LRUCache } from 'lru-cache';
import type { Pack } from '@/lib/engine/pack';
import { tableHash } from '@/lib/engine/hashes';
import { clearedOnClose } from '../../caches';
import type { Db } from '../../db/transact';
import { pauseForRequests } from '../../pauses';
import { loadPack } from './stored-packs';

/** A pack's tables by id: enough to say which of them another pack has changed. */
export type PackDigest = Map<string, { title: string; hash: string }>;

/** By the hash of their packs, so never out of date. A page of history would otherwise parse eleven packs. */
const digests = clearedOnClose(new LRUCache<string, PackDigest>({ max: 100 }));

/** `unstored` is for a pack that may not be in the database yet, as the built-in one after an upgrade. */
export async function digestOf(db: Db, hash: string, unstored?: Pack): Promise<PackDigest> {
  const cached = digests.get(hash);
  if (cached) return cached;
  const { tables } = unstored ?? (await loadPack(db, hash));
  const digest: PackDigest = new Map();
  for (const [id, table] of Object.entries(tables))
    digest.set(id, { title: table.title, hash: tableHash(table) });
  await pauseForRequests();
  digests.set(hash, digest);
  return digest;
}

/** The titles of the tables that were changed, added or removed, in alphabetical order. */
export const changedTables = (older: PackDigest, newer: PackDigest): string[] =>
  [...new Map([...older, ...newer])]
    .filter(([id]) => older.get(id)?.hash !== newer.get(id)?.hash)
    .map(([, { title }]) => title)
    .sort((a, b) => a.localeCompare(b, 'en'));
