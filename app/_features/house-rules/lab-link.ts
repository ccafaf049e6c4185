import {
  findRule,
  readHouseValue,
  resolveHouseRules,
  rulesInForce,
  type HouseRule,
  type HouseValue,
} from '@/lib/engine/house-rules';
import type { HouseValues } from '@/lib/ledger/file';
import type { SystemView } from '@/server/features/rules/systems';

export const PACKS = { 'built-in': 'Built-in', published: 'Published', draft: 'Draft' } as const;

export type PackChoice = keyof typeof PACKS;

/** One of the two sets of rules. */
export interface Side {
  houseRules: HouseValues;
  pack: PackChoice;
}

export type Sides = [a: Side, b: Side];

export const SIDE_NAMES = ['A', 'B'] as const;

/** What a link to the lab is for: a campaign, or just a system. */
export interface LabPlace {
  system: SystemView;
  campaignId?: string;
}

/** "heroic-skills=5", for each rule that differs from the book. */
export const settingsOf = (system: SystemView, values: HouseValues): string[] =>
  rulesInForce(system.houseRules, values).map(({ id, value }) => `${id}=${value.replace(' ', '-')}`);

/** The settings are kept in the URL, so that they can be linked to and survive a reload. */
export function labPath({ system, campaignId }: LabPlace, sides: Sides): string {
  const query = new URLSearchParams(campaignId ? {} : { system: system.id });
  for (const [index, { houseRules, pack }] of sides.entries()) {
    const key = index === 0 ? 'a' : 'b';
    query.set(key, settingsOf(system, houseRules).join());
    if (campaignId) query.set(`${key}-pack`, pack);
  }
  return `${campaignId ? `/campaigns/${campaignId}` : ''}/lab?${query}`;
}

/** Undefined if the URL has no settings. Throws a refusal if it names a rule that the system lacks. */
export function sidesIn(query: Pick<URLSearchParams, 'get'>, { houseRules }: SystemView): Sides | undefined {
  if (query.get('a') === null) return undefined;
  function side(key: string): Side {
    const settings = (query.get(key) ?? '').split(',').filter(Boolean);
    const given = settings.map((setting) => {
      const [id = '', value = ''] = setting.split('=');
      return [id, readHouseValue(findRule(houseRules, id), value)];
    });
    const pack = query.get(`${key}-pack`);
    return {
      houseRules: resolveHouseRules(houseRules, Object.fromEntries(given)),
      pack: pack === 'published' || pack === 'draft' ? pack : 'built-in',
    };
  }
  return [side('a'), side('b')];
}

/** The value that is furthest from the book's. */
function otherValue(rule: HouseRule): HouseValue {
  if (rule.type === 'switch') return !rule.default;
  if (rule.type === 'choice') return rule.choices.find((choice) => choice !== rule.default) ?? rule.default;
  const usual = rule.default ?? Infinity;
  return usual - rule.min > rule.max - usual ? rule.min : rule.max;
}

/** A link to the lab that compares one rule: the book's value in A and a changed one in B, with all others the same. */
export function labPathForRule(place: LabPlace, values: HouseValues, rule: HouseRule): string {
  const { [rule.id]: set = rule.default } = values;
  const side = (value: HouseValue): Side => ({
    houseRules: { ...values, [rule.id]: value },
    pack: 'published',
  });
  return labPath(place, [side(rule.default), side(set === rule.default ? otherValue(rule) : set)]);
}
