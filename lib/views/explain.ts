import { rulesInForce, type RuleInForce } from '@/lib/engine/house-rules';
import type { Change } from '@/lib/engine/life';
import type { Moment } from '@/lib/engine/replay';
import { replayOf, type Character } from '@/lib/engine/character/character';

/** Why some values are what they are. */
export interface Explanation {
  steps: {
    /** The book's rule that made the change. */
    rule: string;
    /** The change, in words. */
    change: string;
    /** The entries behind it, in the order of the life. None, for a change that comes before any prompt. */
    entries: number[];
  }[];
  /** The house rules that changed one of the values, or changed a step that did. */
  houseRules: RuleInForce[];
}

/** The moment of `step`, preceded by those that only led up to it, such as the choice of a table. */
function leadingTo(trail: readonly Moment[], step: string | undefined): Moment[] {
  const place = trail.findIndex(({ entry }) => entry.step === step);
  const upTo = trail.slice(0, place + 1);
  const chapter = upTo.at(-1)?.chapter;
  const apart = (moment: Moment): boolean =>
    moment.chapter !== chapter || moment.changes.length > 0 || !!moment.prompt.leadsNowhere;
  return upTo.slice(1 + upTo.slice(0, -1).findLastIndex(apart));
}

const JOINT = ' · ';

/** Merges neighbouring changes that have the same rule and entries. */
function joined(steps: Explanation['steps']): Explanation['steps'] {
  const result: Explanation['steps'] = [];
  for (const step of steps) {
    const last = result.at(-1);
    if (last?.rule !== step.rule || last.entries.join() !== step.entries.join()) result.push(step);
    else last.change = [...new Set([...last.change.split(JOINT), step.change])].filter(Boolean).join(JOINT);
  }
  return result;
}

export function explain(character: Character, ids: readonly string[]): Explanation {
  const { system, rules } = character.standing.game;
  const { life, trail, earned, adjusted } = replayOf(character);
  const { sections } = system.sheet(life.values, life.tables);
  const items = sections.flatMap((section) => section.items);
  const plainly = ({ id, from, to }: Change): string => {
    const item = items.find((each) => each.id === id);
    // A value with no item of its own is a cell of a figure, or has no label.
    if (!item) return sections.find((section) => section.from?.includes(id))?.title ?? '';
    // A string value is usually an id, so show it only if the sheet shows it unchanged.
    const legible = typeof to === 'number' || (typeof to === 'string' && item.value === life.values[id]);
    return `${item.label}${legible ? ` ${from === undefined ? '' : `${from} → `}${to}` : ''}`;
  };
  const inWords = (change: Change): string => system.effect(change, life.tables) ?? plainly(change);

  const changes = life.changes.filter(({ id, from, to }) => ids.includes(id) && from !== to);
  const chapters = new Set(
    changes.flatMap(({ step }) => leadingTo(trail, step).map(({ chapter }) => chapter.id)),
  );
  const credited = life.credits.filter(({ id }) => ids.includes(id)).map(({ houseRule }) => houseRule);
  return {
    steps: joined(
      changes.map((change) => {
        const adjustment = [...earned, ...adjusted].find((each) => each.changes.includes(change));
        const entries = (adjustment ? [adjustment] : leadingTo(trail, change.step)).map(
          ({ entry }) => entry.seq,
        );
        const place = life.changes.indexOf(change);
        const award = !adjustment && life.awards.findLast(({ changesBefore }) => changesBefore <= place);
        if (award) entries.unshift(award.seq);
        return { rule: change.rule, change: inWords(change), entries };
      }),
    ),
    houseRules: rulesInForce(system.houseRules, rules.houseRules).filter(
      ({ id, chapter }) => credited.includes(id) || chapters.has(chapter),
    ),
  };
}
