import { rulesChanged, type RuleChanged } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { packHash } from '@/lib/engine/hashes';
import { atRevision, rulesHashOf, type System } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { findSystem } from '@/lib/systems';
import { DIED_IN_SERVICE } from '../../access/table';
import type { RuleSet } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { NOT_NPC } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { NAMED, summarise, type CharacterSummary } from '../character/character-list';
import { changedTables, digestOf, type PackDigest } from '../rules/pack-digests';

export interface Differences {
  houseRules: RuleChanged[];
  pack: boolean;
  /** The titles of the pack's tables that differ. */
  tables: string[];
  /** Whether an upgrade of Muster has changed the system's procedure. */
  revision: boolean;
}

export interface RuleChangeView {
  id: number;
  /** The member who made it. */
  by: string;
  at: string;
  /** The rules that the campaign began with differ from the book's; any others, from those before them. */
  first: boolean;
  differences: Differences;
}

export interface OlderRules {
  hash: string;
  /** From these rules to the current ones. */
  differences: Differences;
  /** How many characters are on them, and the latest few of those. */
  count: number;
  characters: CharacterSummary[];
}

type RulesRow = Pick<RuleSet, 'houseRules' | 'packHash' | 'revision'> & { pack?: Pack };

const PAGE_SIZE = 10;
const CHARACTERS_SHOWN = 20;

async function differencesOf(db: Db, system: System, older: RulesRow, newer: RulesRow): Promise<Differences> {
  const pack = older.packHash !== newer.packHash;
  const valuesIn = ({ houseRules }: RulesRow): HouseValues => JSON.parse(houseRules) as HouseValues;
  const digest = ({ packHash, pack }: RulesRow): Promise<PackDigest> => digestOf(db, packHash, pack);
  const declared = (system.describedBy && (await digest(newer)).houseRules) ?? system.houseRules;
  return {
    houseRules: rulesChanged(declared, valuesIn(older), valuesIn(newer)),
    pack,
    tables: pack ? changedTables(await digest(older), await digest(newer)) : [],
    revision: older.revision !== newer.revision,
  };
}

/** The newest first. */
export async function listRuleChanges(
  db: Db,
  campaignId: string,
  cursor?: number,
): Promise<{ items: RuleChangeView[]; nextCursor?: number }> {
  const rows = await db.ruleChange.findMany({
    where: { campaignId, id: { lte: cursor } },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
    include: { rules: true },
  });
  const items: RuleChangeView[] = [];
  for (const [index, { id, byId, createdAt, rules }] of rows.slice(0, PAGE_SIZE).entries()) {
    const before = rows[index + 1]?.rules;
    const older = before ?? { ...rules, houseRules: '{}' };
    // A campaign's first rules are compared with the book at the revision that it began on.
    const latest = findSystem(rules.system);
    const differences = await differencesOf(db, atRevision(latest, rules.revision) ?? latest, older, rules);
    items.push({ id, by: byId, at: createdAt.toISOString(), first: !before, differences });
  }
  return { items, nextCursor: rows[PAGE_SIZE]?.id };
}

/** Read from the characters and not from the history, because an upgrade of Muster can also leave them behind. */
export async function listOlderRules(db: Db, campaignId: string): Promise<OlderRules[]> {
  const game = await currentGame(db, campaignId);
  const behind = {
    campaignId,
    status: { not: 'abandoned' },
    NOT: DIED_IN_SERVICE,
    rulesHash: { not: rulesHashOf(game) },
    ...NOT_NPC,
  };
  const sets = await db.ruleSet.findMany({
    where: { characters: { some: behind } },
    orderBy: { hash: 'asc' },
    include: {
      _count: { select: { characters: { where: behind } } },
      characters: { where: behind, orderBy: { updatedAt: 'desc' }, take: CHARACTERS_SHOWN, include: NAMED },
    },
  });
  if (sets.length === 0) return [];
  const { houseRules, pack, revision } = game.rules;
  const current = { houseRules: JSON.stringify(houseRules), packHash: packHash(pack), pack, revision };
  return Promise.all(
    sets.map(async (set) => ({
      hash: set.hash,
      differences: await differencesOf(db, game.system, set, current),
      count: set._count.characters,
      characters: set.characters.map(summarise),
    })),
  );
}
