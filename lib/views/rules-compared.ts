import { rulesChanged, type RuleChanged } from '@/lib/engine/house-rules';
import { packHash } from '@/lib/engine/hashes';
import type { Game } from '@/lib/engine/system';
import { memo } from '@/lib/memo';
import { differences } from '@/lib/packs/difference';
import { workbookOf } from '@/lib/packs/inspect';
import { upgradePack } from '@/lib/packs/upgrade';

/** How a character's rules differ from a campaign's. */
export interface RulesCompared {
  /** Each is `from` the campaign's value `to` the character's. */
  houseRules: RuleChanged[];
  /** Set if they differ. */
  revision?: { own: number; campaign: number };
  /** In words, the edits that would turn the campaign's tables into the character's. */
  tables: string[];
}

/** An older pack is upgraded first, so that only what a GM has changed is listed. */
function tablesCompared({ system, rules }: Game, own: Game): string[] {
  const pack = upgradePack(system, own.rules.pack);
  if (packHash(pack) === packHash(rules.pack)) return [];
  const [ours, theirs] = [workbookOf(system.packSchema, rules.pack), workbookOf(system.packSchema, pack)];
  return differences(ours, theirs).map(({ words }) => words);
}

export const rulesCompared = memo((campaign: Game) =>
  memo((own: Game): RulesCompared => {
    const [ours, theirs] = [campaign.rules, own.rules];
    return {
      houseRules: rulesChanged(campaign.system.houseRules, ours.houseRules, theirs.houseRules),
      revision:
        ours.revision === theirs.revision ? undefined : { own: theirs.revision, campaign: ours.revision },
      tables: tablesCompared(campaign, own),
    };
  }),
);
