import { settingInWords } from '@/lib/engine/adjust';
import { sumInWords } from '@/lib/dice/sum';
import type { Entry } from '@/lib/ledger/entries';
import { findRule, rulesInForce, type RuleInForce } from '@/lib/engine/house-rules';
import type { Change, Passage } from '@/lib/engine/life';
import { packCaveats, type SourceMark } from '@/lib/packs/marks';
import { totalOf } from '@/lib/engine/prompts/roll';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { isDead } from '@/lib/engine/character/phase';
import { EMPTY_SHEET_CONTEXT, type SheetContext, type Sheet } from '@/lib/engine/sheet';
import { broughtInWords } from './brought';
import { titleOf } from './log';
import { withOwnWords } from './own-words';

/** Says that the value `id` was changed by `source`: a house rule, a ruling or an adjustment. */
export interface Credit {
  id: string;
  source: string;
}

/** The parts of a character that a finished sheet shows, on a page or in an export. */
export interface SheetView {
  sheet: Sheet;
  story: Passage[];
  houseRules: RuleInForce[];
  credits: Credit[];
  /** A sentence for each ruling, typed roll and adjustment that stands. */
  interventions: string[];
  /** The pack's tables that are not the game's own. */
  caveats: SourceMark[];
  /** The mark of a character that was brought in from another campaign or a file. */
  brought?: string;
}

const DEATH: Passage = {
  chapter: { id: 'death', title: 'The end', rule: 'GM' },
  sentences: ['Died, and was not forgotten.'],
};

const BY_HAND: Partial<Record<Entry['kind'], string>> = {
  'set-roll': 'GM’s ruling',
  'typed-roll': 'Typed dice',
  adjust: 'GM’s adjustment',
};

function byHand(character: Character): { source: string; what: string; changes: Change[] }[] {
  const { trail, adjusted } = replayOf(character);
  return [
    ...trail.flatMap((moment) => {
      const { entry, prompt, changes } = moment;
      const source = BY_HAND[entry.kind];
      if (!source || !('faces' in entry) || prompt.kind !== 'roll') return [];
      const { faces } = entry;
      const sum = sumInWords({ faces, reading: prompt.reading, total: totalOf(prompt, faces) });
      return [{ source, what: `${titleOf(moment)}, ${sum}`, changes }];
    }),
    ...adjusted.map(({ entry, offer, changes }) => ({
      source: BY_HAND.adjust ?? '',
      what: `${offer.label} set to ${settingInWords(offer, entry.value)}`,
      changes,
    })),
  ];
}

export const interventionsOf = (character: Character): string[] =>
  byHand(character).map(({ source, what }) => `${source}: ${what}.`);

export function sheetViewOf(
  character: Character,
  sheetContext: SheetContext = EMPTY_SHEET_CONTEXT,
): SheetView {
  const { system, rules } = character.standing.game;
  const { life } = replayOf(character);
  const sheet = system.sheet(life.values, rules.pack.tables, sheetContext);
  const story = life.story.filter(({ caption, sentences }) => caption || sentences.length > 0);
  if (isDead(character)) story.push(DEATH);
  return {
    ...withOwnWords({ sheet, story }, character, sheetContext),
    houseRules: rulesInForce(system.houseRules, rules.houseRules),
    credits: [
      ...life.credits.map(({ id, houseRule }) => ({
        id,
        source: findRule(system.houseRules, houseRule).name,
      })),
      ...byHand(character).flatMap(({ source, changes }) => changes.map(({ id }) => ({ id, source }))),
    ],
    interventions: interventionsOf(character),
    brought: broughtInWords(character),
    caveats: packCaveats(system, rules.pack),
  };
}
