import { LRUCache } from 'lru-cache';
import type { Pack } from '@/lib/engine/pack';
import { packFrom, packHash, packText } from '@/lib/engine/hashes';
import { systemFor, type Game, type System } from '@/lib/engine/system';
import { isDescribed } from '@/lib/language/load';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { clearedOnClose } from '../../caches';
import { packBytesOfOwner } from '../../db/campaigns';
import type { Prisma } from '../../db/generated/client';
import { alreadyRead, readAhead } from '../../db/read-ahead';
import type { Queries } from '../../db/transact';
import { inTimeSlice, pauseForRequests } from '../../pauses';

/** What a pack counts for in a cache. A game file takes many times its size in memory once it is read. */
const weightOf = (pack: Pack): number => packText(pack).length + 4 * (pack.text?.length ?? 0);

/** Published packs and drafts, by their hash, so never out of date. What is worked out from one stays with it. */
export const packCache = clearedOnClose(
  new LRUCache<string, Pack>({
    maxSize: 8 * LIMITS.packBytes,
    sizeCalculation: weightOf,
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

/** `systemFor`, which for a GM's own game is slow the first time, and is then done outside any transaction. */
export async function readSystem(db: Queries, system: System, pack: Pack): Promise<System> {
  if (!system.describedBy || isDescribed(pack)) return systemFor(system, pack);
  const read = (): Promise<System> => inTimeSlice(() => systemFor(system, pack));
  const key = `game ${packHash(pack)}`;
  readAhead(db, [[key, read]]);
  return alreadyRead<System>(db, key) ?? read();
}

/** For a cache of games, which holds 100, or fewer that have large game files. */
export const GAME_CACHE = {
  max: 100,
  maxSize: 20 * GAME_LIMITS.bytes,
  sizeCalculation: ({ rules }: Game): number => rules.pack.text?.length ?? 1,
};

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
