import { LRUCache } from 'lru-cache';
import { pin, rulesHashOf, type Game } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { findSystem } from '@/lib/systems';
import { clearedOnClose } from '../../caches';
import type { Queries } from '../../db/transact';
import type { Seat } from '../../access/seats';
import { storeRules } from './pinned-rules';
import { GAME_CACHE, loadPack, readSystem } from './stored-packs';

/** The same game each time, so that its pack is not hashed again. */
const games = clearedOnClose(new LRUCache<string, Game>(GAME_CACHE));

/** The rules that a character started now would be pinned to. */
export async function currentGame(db: Queries, campaignId: string): Promise<Game> {
  const { system, houseRules, packHash } = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: { system: true, houseRules: true, packHash: true },
  });
  const key = `${system} ${houseRules} ${packHash}`;
  const cached = games.get(key);
  if (cached) return cached;
  const latest = findSystem(system);
  const pack = packHash ? await loadPack(db, packHash) : latest.pack;
  const described = await readSystem(db, latest, pack);
  const game = pin(
    described,
    JSON.parse(houseRules) as HouseValues,
    described.describedBy ? described.pack : pack,
  );
  games.set(key, game);
  return game;
}

/** Adds the campaign's rules to its history, if they have changed. */
export async function recordRules(
  tx: Queries,
  { id: byId, campaignId }: Pick<Seat, 'id' | 'campaignId'>,
): Promise<void> {
  const game = await currentGame(tx, campaignId);
  const rulesHash = rulesHashOf(game);
  const last = await tx.ruleChange.findFirst({ where: { campaignId }, orderBy: { id: 'desc' } });
  if (last?.rulesHash === rulesHash) return;
  await storeRules(tx, game);
  await tx.ruleChange.create({ data: { campaignId, byId, rulesHash } });
}
