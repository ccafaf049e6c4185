import type { Effect, Perk, Tables } from '../schema';
import { SKILL_GROUPS } from '../schema/parts';

export type Problems = Generator<string>;

interface Listing {
  title: string;
  rows: readonly { id: string }[];
}

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

export const classTables = (tables: Tables): Tables['classes'][] => [
  tables.classes,
  tables['sunblade-classes'],
  tables['sector-classes'],
];

export const wareTables = (tables: Tables): Listing[] => [tables.armour, tables.weapons, tables.gear];

/** Each id must be in one of the tables. One that is left out is not checked. */
export function* mustName(
  where: string,
  ids: readonly (string | undefined)[],
  ...tables: Listing[]
): Problems {
  for (const id of ids) {
    if (id !== undefined && !tables.some(({ rows }) => rows.some((row) => row.id === id))) {
      yield `${where}: "${id}" is not in the table ${tables.map(({ title }) => title).join(' or ')}.`;
    }
  }
}

export function* mustDiffer(where: string, ids: readonly string[]): Problems {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) yield `${where}: "${id}" is listed twice.`;
    seen.add(id);
  }
}

export function* skillProblems(where: string, choice: readonly string[], tables: Tables): Problems {
  const skills = choice.filter((id) => !SKILL_GROUPS.some((group) => group === id));
  yield* mustName(where, skills, tables.skills);
}

export function* effectProblems(where: string, effects: readonly Effect[], tables: Tables): Problems {
  for (const effect of effects) {
    if (effect.type === 'skill') yield* skillProblems(where, effect.skills, tables);
    if ('attributes' in effect) yield* mustDiffer(where, effect.attributes);
    if (effect.type === 'item') yield* mustName(where, [effect.ware], ...wareTables(tables));
    if (effect.type === 'cyberware') yield* mustName(where, [effect.implant], tables.cyberware);
    if (effect.type === 'contact') yield* mustName(where, [effect.field], tables['contact-fields']);
    if (effect.type === 'reputation') yield* mustName(where, [effect.faction], tables.factions);
  }
}

export function* perkProblems(where: string, perks: readonly Perk[], tables: Tables): Problems {
  for (const perk of perks) {
    if ('skill' in perk) yield* mustName(where, [perk.skill], tables.skills);
    if (perk.type === 'natural-weapon') yield* mustName(where, [perk.weapon], tables.weapons);
    if (perk.type === 'power') yield* mustName(where, perk.techniques ?? [], tables.techniques);
  }
  for (const type of ['power', 'vehicle']) {
    if (perks.filter((perk) => perk.type === type).length > 1) yield `${where}: "${type}" is listed twice.`;
  }
}
