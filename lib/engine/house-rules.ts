import type { HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';

export type HouseValue = HouseValues[string];

interface Declared {
  id: string;
  name: string;
  /** What the rule decides. It is shown beside every value, so must be true of them all. */
  summary: string;
  /** The id of the chapter that the rule changes, where the player is shown it. */
  chapter: string;
  /** The steps that are asked only when the rule is not at its default. */
  steps?: readonly string[];
  /** The steps that are asked only when it is. */
  defaultSteps?: readonly string[];
}

/** What each value does, keyed by the value in words. */
type Meanings<Words extends string | number> = Readonly<Record<Words, string>>;

export interface SwitchRule extends Declared {
  type: 'switch';
  default: boolean;
  means: Meanings<'on' | 'off'>;
}

export interface ChoiceRule extends Declared {
  type: 'choice';
  default: string;
  choices: string[];
  means: Meanings<string>;
}

export type NumberRule = Declared & {
  type: 'number';
  default: number | null;
  min: number;
  max: number;
  /** `other` serves each number that has no sentence of its own. */
  means: { other: `${string}{n}${string}` } & Partial<Meanings<number>>;
} & (
    | { off?: never }
    // A value outside the range that turns the rule off.
    | { off: 0; means: Meanings<0> }
    | { off: null; means: Meanings<'no limit'> }
  );

/** Plain data with no functions, since it is sent to pages. */
export type HouseRule = NumberRule | SwitchRule | ChoiceRule;

export interface Preset {
  id: string;
  name: string;
  /** Only the rules that differ from their defaults. */
  values: HouseValues;
}

/** A rule that differs from the book, as a player reads it. */
export interface RuleInForce extends Pick<Declared, 'id' | 'name' | 'chapter'> {
  value: string;
  /** What this value does. */
  summary: string;
}

export function valueInWords(value: HouseValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return value === null ? 'no limit' : String(value);
}

/** What the rule does at this value. */
export function meaningOf(rule: HouseRule, value: HouseValue): string {
  const means: Partial<Meanings<string>> = rule.means;
  const words = valueInWords(value);
  return (means[words] ?? means.other ?? '').replace('{n}', words);
}

export function valuesOf(rule: HouseRule): HouseValue[] {
  if (rule.type === 'switch') return [true, false];
  if (rule.type === 'choice') return rule.choices;
  const range = Array.from({ length: rule.max - rule.min + 1 }, (_, index) => rule.min + index);
  return rule.off === undefined ? range : [rule.off, ...range];
}

export function rangeInWords(rule: HouseRule): string {
  if (rule.type === 'switch') return 'on or off';
  if (rule.type === 'choice') return oneOf(rule.choices);
  return `${rule.off === undefined ? '' : `${valueInWords(rule.off)} or `}${rule.min} to ${rule.max}`;
}

export function findRule(rules: readonly HouseRule[], id: string): HouseRule {
  const rule = rules.find((candidate) => candidate.id === id);
  if (rule) return rule;
  const others = rules.length > 0 ? `Use ${oneOf(rules.map((known) => known.id))}.` : 'This game has none.';
  throw new Refusal(`There is no house rule ${quoted(id)}. ${others}`);
}

/** Checks the given values, and fills in the default of every other rule. */
export function resolveHouseRules(rules: readonly HouseRule[], given: HouseValues): HouseValues {
  for (const [id, value] of Object.entries(given)) {
    const rule = findRule(rules, id);
    if (!valuesOf(rule).includes(value))
      throw new Refusal(`${rule.name} (${id}) must be ${rangeInWords(rule)}.`);
  }
  return { ...Object.fromEntries(rules.map((rule) => [rule.id, rule.default])), ...given };
}

/**
 * The values for rules that have been rewritten. One that was left at its default follows the new default. Any other
 * stays if it can, and a number that is now out of range becomes the nearest.
 */
export function carryHouseRules(
  older: readonly HouseRule[],
  newer: readonly HouseRule[],
  values: HouseValues,
): HouseValues {
  const carried = (rule: HouseRule): HouseValue => {
    const was = older.find(({ id }) => id === rule.id);
    const value = values[rule.id];
    if (!was || value === undefined || value === was.default) return rule.default;
    if (valuesOf(rule).includes(value)) return value;
    if (rule.type !== 'number' || was.type !== 'number') return rule.default;
    return Math.min(rule.max, Math.max(rule.min, value === null ? rule.max : Number(value)));
  };
  return Object.fromEntries(newer.map((rule) => [rule.id, carried(rule)]));
}

/** Reads a value as a person types it. What makes no sense is passed on for `resolveHouseRules` to refuse. */
export function readHouseValue(rule: HouseRule, typed: string): HouseValue {
  const text = typed.trim().toLowerCase();
  if (rule.type === 'switch' && /^(on|true|yes|1)$/.test(text)) return true;
  if (rule.type === 'switch' && /^(off|false|no|0)$/.test(text)) return false;
  if (rule.type === 'number' && /^\d+$/.test(text)) return Number(text);
  if (rule.type === 'number' && /^(no[ -]limit|unlimited|none|null)$/.test(text)) return null;
  return text;
}

/** The refusal of a step that these values of the rules leave out. */
export function ruledOut(rules: readonly HouseRule[], values: HouseValues, step: string): string | undefined {
  const rule = rules.find((each) =>
    (values[each.id] === each.default ? each.steps : each.defaultSteps)?.includes(step),
  );
  if (!rule) return undefined;
  return rule.type === 'choice' || values[rule.id] === true
    ? `That step is left out by the house rule ${rule.name}, which is set to ${valueInWords(values[rule.id] ?? null)} for this character.`
    : `That step needs the house rule ${rule.name}, which is off for this character.`;
}

export function rulesInForce(rules: readonly HouseRule[], values: HouseValues): RuleInForce[] {
  return rules.flatMap((rule) => {
    const { id, name, chapter } = rule;
    const value = values[id];
    if (value === undefined || value === rule.default) return [];
    return [{ id, name, chapter, value: valueInWords(value), summary: meaningOf(rule, value) }];
  });
}

export interface RuleChanged {
  name: string;
  from: string;
  to: string;
  /** What the new value does. */
  summary: string;
}

/** A rule that either set leaves out has its default there. */
export function rulesChanged(
  rules: readonly HouseRule[],
  older: HouseValues,
  newer: HouseValues,
): RuleChanged[] {
  return rules.flatMap((rule) => {
    const { [rule.id]: from = rule.default } = older;
    const { [rule.id]: to = rule.default } = newer;
    if (from === to) return [];
    return [
      { name: rule.name, from: valueInWords(from), to: valueInWords(to), summary: meaningOf(rule, to) },
    ];
  });
}
