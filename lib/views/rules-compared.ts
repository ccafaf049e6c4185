import { rulesChanged, type RuleChanged } from '@/lib/engine/house-rules';
import { packHash } from '@/lib/engine/hashes';
import type { Pack } from '@/lib/engine/pack';
import type { Game } from '@/lib/engine/system';
import { memo } from '@/lib/memo';
import { differences } from '@/lib/packs/difference';
import { workbookOf } from '@/lib/packs/inspect';
import { sameRows } from '@/lib/packs/sources';
import { upgradePack } from '@/lib/packs/upgrade';

/** How a character's rules differ from a campaign's. */
export interface RulesCompared {
  /** Each is `from` the campaign's value `to` the character's. */
  houseRules: RuleChanged[];
  /** Set if they differ, with the titles of the tables that the later revision changes or adds. */
  revision?: { own: number; campaign: number; tables: string[] };
  /** In words, the edits that would turn the campaign's tables into the character's. */
  tables: string[];
  /** For a GM's own game, in place of `tables`: the lines that only one file has. Unset if the files are the same. */
  gameFile?: string[];
}

const revisedTables = (older: Pack, newer: Pack): string[] =>
  Object.entries(newer.tables).flatMap(([id, table]) => {
    const before = older.tables[id];
    return before && sameRows(before, table) ? [] : table.title;
  });

function tablesCompared({ system, rules }: Game, pack: Pack): string[] {
  if (system.describedBy || packHash(pack) === packHash(rules.pack)) return [];
  const [ours, theirs] = [workbookOf(system.packSchema, rules.pack), workbookOf(system.packSchema, pack)];
  return differences(ours, theirs).map(({ words }) => words);
}

const LONGEST_LINE = 200;

function linesOnlyIn(text: string, other: string, whose: string): string[] {
  const shared = new Set(other.split('\n').map((line) => line.trim())).add('');
  return text.split('\n').flatMap((line, index) => {
    const words = line.trim();
    const shown = words.length > LONGEST_LINE ? `${words.slice(0, LONGEST_LINE)}…` : words;
    return shared.has(words) ? [] : `${whose} line ${index + 1}: ${shown}`;
  });
}

const filesCompared = (ours = '', theirs = ''): string[] | undefined =>
  ours === theirs
    ? undefined
    : [...linesOnlyIn(theirs, ours, 'Its'), ...linesOnlyIn(ours, theirs, 'This campaign’s')];

export const rulesCompared = memo((campaign: Game) =>
  memo((own: Game): RulesCompared => {
    const [ours, theirs] = [campaign.rules, own.rules];
    // Upgraded first, so that a GM's edits are listed apart from a revision's.
    const pack = upgradePack(campaign.system, theirs.pack);
    return {
      houseRules: rulesChanged(campaign.system.houseRules, ours.houseRules, theirs.houseRules),
      revision:
        ours.revision === theirs.revision
          ? undefined
          : { own: theirs.revision, campaign: ours.revision, tables: revisedTables(theirs.pack, pack) },
      tables: tablesCompared(campaign, pack),
      gameFile: filesCompared(ours.pack.text, pack.text),
    };
  }),
);
