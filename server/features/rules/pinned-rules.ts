import { LRUCache } from 'lru-cache';
import { packHash, packText } from '@/lib/engine/hashes';
import { atRevision, rulesHashOf, type Game } from '@/lib/engine/system';
import { canonical } from '@/lib/ledger/chain';
import type { HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { clearedOnClose } from '../../caches';
import type { Queries } from '../../db/transact';
import { GAME_CACHE, loadPack, readSystem } from './stored-packs';

/** By the hash of their rules, so never out of date. */
const games = clearedOnClose(new LRUCache<string, Game>(GAME_CACHE));

/** Stores the rules, and their pack, unless they are there already. */
export async function storeRules(tx: Queries, game: Game): Promise<void> {
  const { rules } = game;
  const hash = rulesHashOf(game);
  if ((await tx.ruleSet.count({ where: { hash } })) > 0) return;
  const pack = { hash: packHash(rules.pack), json: packText(rules.pack) };
  await tx.ruleSet.create({
    data: {
      hash,
      system: rules.system,
      revision: rules.revision,
      houseRules: canonical(rules.houseRules),
      pack: { connectOrCreate: { where: { hash: pack.hash }, create: pack } },
    },
  });
}

export async function loadGame(db: Queries, hash: string): Promise<Game> {
  const cached = games.get(hash);
  if (cached) return cached;
  const row = await db.ruleSet.findUniqueOrThrow({ where: { hash } });
  const latest = findSystem(row.system);
  const system = atRevision(latest, row.revision);
  if (!system) {
    throw new Refusal(
      `This character was begun under a newer Muster's ${latest.describedBy ? 'language of game files' : latest.name}. Upgrade Muster to open it.`,
    );
  }
  const houseRules = JSON.parse(row.houseRules) as HouseValues;
  const pack = await loadPack(db, row.packHash);
  const game = {
    system: await readSystem(db, system, pack),
    rules: { system: row.system, revision: row.revision, houseRules, pack },
  };
  if (rulesHashOf(game) !== hash) {
    throw new Refusal(
      'The rules that this character is pinned to have been changed in the database. Ask the host to explain it.',
    );
  }
  games.set(hash, game);
  return game;
}
