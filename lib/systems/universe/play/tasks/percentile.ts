import { inLowestTerms, percentOf, type Odds } from '@/lib/dice/odds';
import type { Facts } from '@/lib/engine/figures';
import type { Field } from '@/lib/engine/play/fields';
import type { MoveResult, Plan } from '@/lib/engine/play/move';
import { bonusTotal, numberField, passOrFail, type Bonus } from '@/lib/kit';
import { oneOf, signed, withMinus } from '@/lib/words';
import { D100 } from '../../dice';
import type { CharacteristicId } from '../../pack/schema';
import { isKnown, levelOf, type Skill } from '../experience';
import { boosted, boostFields, given, PRACTICE, score, squared, withPoint } from './task';
import type { Attempt, Setting, Task } from './task';

/** How a skill's percentile tasks are rolled. A task can differ from its skill in any of it. */
export interface Rule {
  /** The characteristic that a skilled character adds, with the square of the level. */
  by?: CharacteristicId;
  /** A roll earns a point if either die shows one of these. */
  digits: readonly number[];
  /** Takes the skill, or familiarity with it. */
  restricted?: boolean;
  skilledOnly?: boolean;
  /** An unskilled character earns the point only by succeeding. */
  scientific?: boolean;
  boostable?: boolean;
  /** Takes time, which the margin shortens. */
  timed?: boolean;
  /** A miss by up to `by` still succeeds, and each point of it adds `slower` percent to the time. */
  grace?: { by: number; slower: number };
  /** Levels that the task costs. */
  harder?: number;
  /** Added levels count even for the unskilled. */
  helpsUnskilled?: boolean;
  asks?: readonly Field[] | ((setting: Setting) => Field[]);
  closed?(setting: Setting): string | undefined;
  /** The level that is used, where that is not simply the skill's. */
  level?(attempt: Attempt): number;
  moreLevels?(attempt: Attempt): number;
  /** The skill that earns the point, where that is another. */
  credits?(attempt: Attempt): Skill | undefined;
  /** What changes the base, for the skilled and the unskilled alike. */
  situation?(attempt: Attempt): Bonus[];
  /** What a skilled character adds, in place of the usual. */
  adds?(attempt: Attempt, level: Bonus): Bonus[];
  /** What follows from the margin, which is the chance less the roll. */
  outcome?(attempt: Attempt, margin: number, skilled: boolean): Pick<MoveResult, 'details' | 'changes'>;
}

export const upTo = (highest: number): number[] => Array.from({ length: highest + 1 }, (_, digit) => digit);

/** How many tens, or parts of ten. */
export const tens = (points: number): number => Math.ceil(points / 10);

/** The book gives this for repairs. Ruling: it holds for every task. */
const MOST_TIME_SAVED = 90;

const MODIFIER = numberField(
  'modifier',
  'Modifier',
  'The GM’s, less the margin of every earlier failure.',
  -300,
  300,
);
const LEVELS = numberField('levels', 'Extra levels', 'From equipment, or below 0 for a hard job.');

/** A d100 is a tens die and a units die, so 100 shows two zeros. */
export const shows = (face: number, digits: readonly number[]): boolean =>
  [Math.floor(face / 10) % 10, face % 10].some((digit) => digits.includes(digit));

export const oddsOfFaces = (sides: number, counts: (face: number) => boolean): Odds =>
  inLowestTerms(BigInt(upTo(sides).slice(1).filter(counts).length), BigInt(sides));

function partsOf(rule: Rule, attempt: Attempt): { parts: Bonus[]; skilled: boolean } {
  const own = boosted(attempt, rule.level?.(attempt) ?? levelOf(attempt.actor, attempt.skill));
  const skilled = own > 0;
  const moved = own + given(attempt, LEVELS) + (rule.moreLevels?.(attempt) ?? 0) - (rule.harder ?? 0);
  const level = { label: 'Level', value: Math.max(skilled ? 1 : 0, moved) };
  const usual = [...(rule.by ? [score(attempt, rule.by)] : []), squared(level)];
  const unskilled = rule.helpsUnskilled ? [squared(level)] : [];
  const parts = [
    ...(rule.situation?.(attempt) ?? []),
    ...(skilled ? (rule.adds?.(attempt, level) ?? usual) : unskilled),
    { label: MODIFIER.label, value: given(attempt, MODIFIER) },
  ];
  return { parts: parts.filter(({ value }) => value !== 0), skilled };
}

function timeTaken({ timed, grace }: Rule, margin: number): string[] {
  if (timed && margin > 0) return [`Takes ${Math.min(margin, MOST_TIME_SAVED)}% less time.`];
  return grace && margin < 0 && -margin <= grace.by ? [`Takes ${-margin * grace.slower}% more time.`] : [];
}

function planTask(rule: Rule, base: number, attempt: Attempt): Plan {
  const { parts, skilled } = partsOf(rule, attempt);
  const chance = base + bonusTotal(parts);
  const sum = [
    ...(base === 0 && parts.length > 0 ? [] : [`Base ${withMinus(base)}`]),
    ...parts.map(({ label, value }) => `${label} ${signed(value)}`),
    ...(skilled ? [] : ['unskilled']),
  ].join(', ');
  const passes = (face: number): boolean => face <= chance + (rule.grace?.by ?? 0);
  const earns = (face: number): boolean =>
    shows(face, rule.digits) && (skilled || !rule.scientific || passes(face));
  const credited = rule.credits?.(attempt);
  const pointFor = (face: number, result: MoveResult): MoveResult =>
    withPoint(attempt, earns(face), result, credited);
  const figure = (): Facts => ({
    kind: 'facts',
    title: `A chance of ${withMinus(chance)}`,
    note: `${sum}. The point is for a ${oneOf(rule.digits.map(String))} on either die.`,
    rows: [
      { label: 'Passes', value: percentOf(oddsOfFaces(100, passes)) },
      {
        label: 'Experience Point',
        value: percentOf(oddsOfFaces(100, (face) => !!pointFor(face, { result: '' }).changes?.length)),
      },
    ],
  });
  return {
    title: attempt.title,
    dice: D100,
    figures: () => [figure()],
    read([face = 0]) {
      const margin = chance - face;
      const { details = [], changes } = rule.outcome?.(attempt, margin, skilled) ?? {};
      const how = margin < 0 && passes(face) ? ' slowly' : ` by ${Math.abs(margin)}`;
      return pointFor(face, {
        ...passOrFail(passes(face), margin === 0 ? ' exactly' : how),
        details: [
          `Rolled ${face} against ${withMinus(chance)}: ${sum}.`,
          ...timeTaken(rule, margin),
          ...details,
        ],
        changes,
      });
    },
  };
}

function whyClosed(rule: Rule, setting: Setting): string | undefined {
  const { actor, skill } = setting;
  if (rule.restricted && !isKnown(actor, skill))
    return `${skill.name} takes the skill, or familiarity with it.`;
  if (rule.skilledOnly && levelOf(actor, skill) === 0) return `That takes a level in ${skill.name}.`;
  return rule.closed?.(setting);
}

export type Listed = [id: string, label: string, base: number, own?: Partial<Rule>];

/** Chance = base + characteristic + level² + modifier, on a d100. The unskilled have the base alone. */
export const percentile = (shared: Rule, ...listed: Listed[]): Task[] =>
  listed.map(([id, label, base, own]) => {
    const rule = { ...shared, ...own };
    const { asks = [], boostable } = rule;
    return {
      id,
      label,
      ready: !rule.asks,
      closed: (setting) => whyClosed(rule, setting),
      fields: (setting) => [
        ...(typeof asks === 'function' ? asks(setting) : asks),
        MODIFIER,
        LEVELS,
        ...(boostable ? boostFields(setting) : []),
        PRACTICE,
      ],
      plan: (attempt) => planTask(rule, base, attempt),
    };
  });

export const BASE = numberField('base', 'Base chance', 'As the GM or the Weapon Chart gives it.', -200, 200);

/** For a task whose base the rules leave open. */
export const GIVEN_BASE: Partial<Rule> = {
  asks: [BASE],
  situation: (attempt) => [{ label: 'Base', value: given(attempt, BASE) }],
};

export const saying = (...details: (string | false)[]): Pick<MoveResult, 'details'> => ({
  details: details.filter((line) => line !== false),
});
