import { idsUnder, numberIn, textIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Values } from '@/lib/ledger/file';
import { perRow } from '@/lib/memo';
import type { House } from '../house-rules';
import type { Attribute, NovarionPack, Polity, Row, Tables } from '../pack/schema';
import { figure } from './catalogue';

export type NovarionLife = Life<NovarionPack, House>;

/** A character to read from: a life under way, or a finished sheet. */
export interface Subject {
  values: Values;
  tables: Tables;
}

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

const attributeValue = idsUnder('attribute');
const modifierValue = idsUnder('modifier');
const bonusValue = idsUnder('modifier-bonus');
const skillValue = idsUnder('skill');
export const focusValue = idsUnder('focus');

export const polityOf = ({ values, tables }: Subject): Polity =>
  rowById(tables.polities, textIn(values, 'polity') ?? '');

export const scoreOf = ({ values }: Subject, id: Attribute): number => numberIn(values, attributeValue(id));

export const modifierOf = ({ values }: Subject, id: Attribute): number => numberIn(values, modifierValue(id));

export const bestModifier = (subject: Subject, ids: readonly Attribute[]): number =>
  Math.max(...ids.map((id) => modifierOf(subject, id)));

/** The ids in `values` that these modifiers come from. */
export const modifierSources = (ids: readonly Attribute[]): string[] =>
  ids.flatMap((id) => [attributeValue(id), bonusValue(id)]);

/** Ruling 7. */
export const heldScore = (tables: Tables, score: number): number =>
  clamp(score, figure(tables, 'lowest-score'), figure(tables, 'highest-score'));

/** What the attribute's modifier would be at that score, with any bonus to the modifier itself. */
export function modifierAt({ values, tables }: Subject, id: Attribute, score: number): number {
  const plain = tables.modifiers.rows.findLast(({ from }) => from <= score)?.modifier ?? 0;
  const bonus = numberIn(values, bonusValue(id));
  return bonus ? Math.max(plain, Math.min(plain + bonus, numberIn(values, `modifier-cap.${id}`))) : plain;
}

export function setScore(life: NovarionLife, id: Attribute, to: number): void {
  const score = heldScore(life.tables, to);
  const modifier = modifierAt(life, id, score);
  if (score !== life.values[attributeValue(id)]) life.set(attributeValue(id), score);
  if (modifier !== life.values[modifierValue(id)]) life.set(modifierValue(id), modifier);
}

/** Nothing for an untrained skill, which is absent from the sheet. */
export function skillLevel({ values }: Subject, id: string): number | undefined {
  const level = values[skillValue(id)];
  return typeof level === 'number' ? level : undefined;
}

/** Neither psychic nor a class's own, so anyone may try it. */
export const isCommon = ({ kind }: Row<'skills'>): boolean => kind === 'combat' || kind === 'non-combat';

export const usableSkills = (subject: Subject): Row<'skills'>[] =>
  subject.tables.skills.rows.filter(
    (skill) => skillLevel(subject, skill.id) !== undefined || (isCommon(skill) && !skill.off),
  );

export const canRise = (subject: Subject, id: string): boolean =>
  (skillLevel(subject, id) ?? -1) < figure(subject.tables, 'highest-skill');

const KINDS_IN_GROUP = new Map<string, Row<'skills'>['kind'][]>([
  ['any-skill', ['combat', 'non-combat']],
  ['any-combat', ['combat']],
  ['any-non-combat', ['non-combat']],
  ['any-psychic', ['psychic']],
]);

/** The skills that a choice offers, with its groups spelt out. */
export const skillsIn = perRow((tables: Tables, choice: readonly string[]): readonly Row<'skills'>[] =>
  tables.skills.rows.filter(({ id, kind }) =>
    choice.some((entry) => entry === id || KINDS_IN_GROUP.get(entry)?.includes(kind)),
  ),
);

const PSYCHIC = ['any-psychic'];

export const disciplinesOf = (subject: Subject): string[] =>
  skillsIn(subject.tables, PSYCHIC)
    .map(({ id }) => id)
    .filter((id) => skillLevel(subject, id) !== undefined);

export const add = (life: NovarionLife, id: string, amount: number): void =>
  life.set(id, numberIn(life.values, id) + amount);

/** The numbers under a prefix such as `reputation.`, by the rest of their ids, in the order gained. */
export const numbersUnder = (values: Values, prefix: string): [string, number][] =>
  Object.keys(values)
    .filter((id) => id.startsWith(prefix))
    .map((id) => [id.slice(prefix.length), numberIn(values, id)]);

/** Ruling 14. */
export const mostShipShares = (tables: Tables): number =>
  Math.ceil(100 / figure(tables, 'ship-share-percent'));

export const shipPercent = (tables: Tables, shares: number): number =>
  Math.min(100, shares * figure(tables, 'ship-share-percent'));

export const heldReputation = (tables: Tables, total: number): number =>
  clamp(total, 0 - figure(tables, 'reputation-limit'), figure(tables, 'reputation-limit'));
