import type { HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';

export type HouseValue = HouseValues[string];

interface Declared {
  id: string;
  name: string;
  summary: string;
  /** The id of the chapter that the rule changes, where the player is shown it. */
  chapter: string;
  /** The steps that are asked only when the rule is not at its default. */
  steps?: readonly string[];
  /** The steps that are asked only when it is. */
  defaultSteps?: readonly string[];
}

export interface NumberRule extends Declared {
  type: 'number';
  default: number | null;
  min: number;
  max: number;
  /** A value outside the range that turns the rule off: 0 for none, or null for no limit. */
  off?: 0 | null;
}

export type HouseRule =
  | NumberRule
  | (Declared & { type: 'switch'; default: boolean })
  | (Declared & { type: 'choice'; default: string; choices: string[] });

export interface Preset {
  id: string;
  name: string;
  /** Only the rules that differ from their defaults. */
  values: HouseValues;
}

/** A rule that differs from the book, as a player reads it. */
export interface RuleInForce extends Omit<Declared, 'steps' | 'defaultSteps'> {
  value: string;
}

export function valueInWords(value: HouseValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return value === null ? 'no limit' : String(value);
}

export function rangeInWords(rule: HouseRule): string {
  if (rule.type === 'switch') return 'on or off';
  if (rule.type === 'choice') return oneOf(rule.choices);
  return `${rule.off === undefined ? '' : `${valueInWords(rule.off)} or `}${rule.min} to ${rule.max}`;
}

function allows(rule: HouseRule, value: HouseValue): boolean {
  if (rule.type === 'switch') return typeof value === 'boolean';
  if (rule.type === 'choice') return rule.choices.some((choice) => choice === value);
  if (rule.off !== undefined && value === rule.off) return true;
  return typeof value === 'number' && Number.isInteger(value) && value >= rule.min && value <= rule.max;
}

export function findRule(rules: readonly HouseRule[], id: string): HouseRule {
  const rule = rules.find((candidate) => candidate.id === id);
  if (rule) return rule;
  throw new Refusal(`There is no house rule ${quoted(id)}. Use ${oneOf(rules.map((known) => known.id))}.`);
}

/** Checks the given values, and fills in the default of every other rule. */
export function resolveHouseRules(rules: readonly HouseRule[], given: HouseValues): HouseValues {
  for (const [id, value] of Object.entries(given)) {
    const rule = findRule(rules, id);
    if (!allows(rule, value)) throw new Refusal(`${rule.name} (${id}) must be ${rangeInWords(rule)}.`);
  }
  return { ...Object.fromEntries(rules.map((rule) => [rule.id, rule.default])), ...given };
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
  return rules.flatMap(({ id, name, summary, chapter, default: byTheBook }) => {
    const value = values[id];
    if (value === undefined || value === byTheBook) return [];
    return [{ id, name, summary, chapter, value: valueInWords(value) }];
  });
}
