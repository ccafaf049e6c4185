import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { sum } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { levelOf } from '../levels/table';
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

/** A focus's hit points come with every level, and its armour class rises at every odd one. */
function grown(perk: Perk, level: number): Perk {
  if (level === 1) return perk;
  if (perk.type === 'hit-points') return { ...perk, amount: perk.amount * level };
  return perk.type === 'armour-class' ? { ...perk, base: perk.base + Math.ceil(level / 2) - 1 } : perk;
}

const focusPerks = (subject: Subject, { key, focus, level, skill }: HeldFocus): Granted[] =>
  (perksByLevel(focus)[Math.min(level, focus.levels.length) - 1] ?? [])
    .map((perk) => grown(perk, levelOf(subject)))
    .map((perk) => (perk.type === 'check-dice' ? { ...perk, skill: perk.skill ?? skill } : perk))
    .map((perk) => ({ perk, key, name: focus.name, source: FOCUS.valueId(key) }));

/** Psychic Refinement gives 1 more to saves from Metapsionics-2, and 1 more Effort from 3. */
const refined = (perks: readonly Perk[], skill: number): Perk[] => [
  ...perks.map((perk) =>
    perk.type === 'save-bonus' && skill >= 2 ? { ...perk, amount: perk.amount + 1 } : perk,
  ),
  ...(skill >= 3 ? [{ type: 'effort', amount: 1 } as const] : []),
];

/** A wild talent has no skill in the discipline, and counts as level 0. */
function techniquePerks(subject: Subject, { id, name, discipline, perks = [] }: Technique): Granted[] {
  const held = skillLevel(subject, discipline) ?? 0;
  const listed = perks.flatMap(({ level, perks }) => (level <= held ? perks : []));
  // A GM who has listed its later levels has the last word. So does a level-1 sheet, whose Effort may be on record.
  const refines =
    id === 'psychic-refinement' && levelOf(subject) > 1 && perks.every(({ level }) => level < 2);
  return (refines ? refined(listed, held) : listed).map((perk) => ({
    perk,
    key: id,
    name,
    source: TECHNIQUES.id,
  }));
}

const implantPerks = ({ id, name, perks = [] }: Row<'cyberware'>): Granted[] =>
  perks.map((perk) => ({ perk, key: id, name, source: CYBERWARE.id }));

export function grantedPerks<Type extends Perk['type']>(
  subject: Subject,
  ...types: Type[]
): Granted<PerkOf<Type>>[] {
  const all: Granted[] = [];
  for (const held of heldFoci(subject)) all.push(...focusPerks(subject, held));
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

/** What Apex Predator adds to damage and Shock against beasts. */
export const beastBonus = (subject: Subject): number =>
  FOCUS.of(subject, 'apex-predator') > 0 ? Math.ceil(levelOf(subject) / 2) : 0;
