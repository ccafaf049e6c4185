import { LRUCache } from 'lru-cache';
import type { Pack } from '@/lib/engine/pack';
import { packFrom, packHash, packText } from '@/lib/engine/hashes';
import type { System } from '@/lib/engine/system';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { clearedOnClose } from '../../caches';
import { packBytesOfOwner } from '../../db/campaigns';
import type { Prisma } from '../../db/generated/client';
import type { Queries } from '../../db/transact';
import { pauseForRequests } from '../../pauses';

/** Published packs and drafts, by their hash, so never out of date. What is worked out from one stays with it. */
export const packCache = clearedOnClose(
  new LRUCache<string, Pack>({
    maxSize: 8 * LIMITS.packBytes,
    sizeCalculation: (pack) => packText(pack).length,
  }),
);

export async function cachedPack(hash: string, read: () => Promise<{ json: string }>): Promise<Pack> {
  const cached = packCache.get(hash);
  if (cached) return cached;
  const { json } = await read();
  // Calls that came together share one pack, and so one reading of its game file.
  const pack = packCache.get(hash) ?? packFrom(json);
  packCache.set(hash, pack);
  await pauseForRequests();
  return pack;
}

export const loadPack = (db: Queries, hash: string): Promise<Pack> =>
  cachedPack(hash, () => db.pack.findUniqueOrThrow({ where: { hash } }));

/** A campaign on the built-in tables stores none. A GM's own game is always stored, as a later Muster may have another example. */
export function packToStore(
  system: System,
  pack: Pack,
): Prisma.PackCreateNestedOneWithoutCampaignsInput | undefined {
  const hash = packHash(pack);
  if (!system.describedBy && hash === packHash(system.pack)) return undefined;
  return { connectOrCreate: { where: { hash }, create: { hash, json: packText(pack) } } };
}

/** Runs a write, and refuses it if it takes the owner past the limit. One that adds nothing is always allowed. */
export async function withinPackLimit(
  tx: Queries,
  campaignId: string,
  write: () => Promise<void>,
): Promise<void> {
  const before = await packBytesOfOwner(tx, campaignId);
  await write();
  if ((await packBytesOfOwner(tx, campaignId)) <= Math.max(before, LIMITS.accountPackBytes)) return;
  throw new Refusal(
    `The campaigns that one account owns hold at most ${LIMITS.accountPackBytes / 2 ** 20} MB of tables, drafts and published versions together. This campaign’s owner can make room by deleting another.`,
  );
}
