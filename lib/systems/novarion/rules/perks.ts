import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { sum } from '@/lib/kit';
import { memo } from '@/lib/memo';
import type { CharacterClass, Focus, Perk, PerkOf, Row, Technique } from '../pack/schema';
import { classById, focusById } from './catalogue';
import { CYBERWARE } from './holdings';
import { TECHNIQUES } from './record';
import { FOCUS, skillLevel, type Subject } from './traits';

export interface HeldFocus {
  /** The focus's id, followed by its skill's where it is held for one: `specialist.fix`. */
  key: string;
  focus: Focus;
  skill?: string;
  level: number;
}

export const heldFoci = ({ values, tables }: Subject): HeldFocus[] =>
  listIn(values, 'foci').map((key) => {
    const [id = '', skill] = key.includes('.') ? key.split('.') : [key];
    return {
      key,
      focus: focusById(tables, id),
      skill,
      level: skill ? numberIn(values, FOCUS.valueId(key)) : FOCUS.of({ values, tables }, id),
    };
  });

/** The row of the class, or of the Adventurer's pairing. */
export function classOf({ values, tables }: Subject): CharacterClass | undefined {
  const id = textIn(values, values.class === 'adventurer' ? 'pairing' : 'class');
  return id ? classById(tables, id) : undefined;
}

/** A perk, with the focus, technique or implant that gives it. */
export interface Granted<P extends Perk = Perk> {
  perk: P;
  key: string;
  name: string;
  /** The id in `values` that holds it. */
  source: string;
}

/** For each level of a focus, its perks and those of the levels below. */
const perksByLevel = memo(({ levels }: Focus): Perk[][] =>
  levels.map((_, below) => levels.slice(0, below + 1).flatMap(({ perks }) => perks)),
);

const focusPerks = ({ key, focus, level, skill }: HeldFocus): Granted[] =>
  (perksByLevel(focus)[level - 1] ?? [])
    .map((perk) => (perk.type === 'check-dice' ? { ...perk, skill: perk.skill ?? skill } : perk))
    .map((perk) => ({ perk, key, name: focus.name, source: FOCUS.valueId(key) }));

/** A wild talent has no skill in the discipline, and counts as level 0. */
function techniquePerks(subject: Subject, { id, name, discipline, perks = [] }: Technique): Granted[] {
  const held = skillLevel(subject, discipline) ?? 0;
  return perks
    .flatMap(({ level, perks }) => (level <= held ? perks : []))
    .map((perk) => ({ perk, key: id, name, source: TECHNIQUES.id }));
}

const implantPerks = ({ id, name, perks = [] }: Row<'cyberware'>): Granted[] =>
  perks.map((perk) => ({ perk, key: id, name, source: CYBERWARE.id }));

export function grantedPerks<Type extends Perk['type']>(
  subject: Subject,
  ...types: Type[]
): Granted<PerkOf<Type>>[] {
  const all: Granted[] = [];
  for (const held of heldFoci(subject)) all.push(...focusPerks(held));
  for (const technique of TECHNIQUES.of(subject)) all.push(...techniquePerks(subject, technique));
  for (const implant of CYBERWARE.of(subject)) all.push(...implantPerks(implant));
  return all.filter((granted): granted is Granted<PerkOf<Type>> =>
    types.some((type) => type === granted.perk.type),
  );
}

export const perksOf = <Type extends Perk['type']>(subject: Subject, type: Type): PerkOf<Type>[] =>
  grantedPerks(subject, type).map(({ perk }) => perk);

export const perkSources = (subject: Subject, ...types: Perk['type'][]): string[] =>
  grantedPerks(subject, ...types).map(({ source }) => source);

export const hasPerk = (subject: Subject, type: Perk['type']): boolean => perksOf(subject, type).length > 0;

export const perkTotal = (
  subject: Subject,
  type: 'hit-points' | 'attack-bonus' | 'effort' | 'shock',
): number => sum(perksOf(subject, type).map(({ amount }) => amount));
