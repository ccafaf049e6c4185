import { listIn, numberIn, textIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { CharacterClass, Focus, Perk } from '../pack/schema';
import { classById, focusById } from './catalogue';
import { skillLevel, sum, type Subject } from './traits';

export interface HeldFocus {
  /** The focus's id, followed by its skill's where it is held for one: `specialist.fix`. */
  key: string;
  focus: Focus;
  skill?: string;
  level: number;
}

export const heldFoci = ({ values, tables }: Subject): HeldFocus[] =>
  listIn(values, 'foci').map((key) => {
    const [id = '', skill] = key.split('.');
    return { key, focus: focusById(tables, id), skill, level: numberIn(values, `focus.${key}`) };
  });

/** The row of the class, or of the Adventurer's pairing. */
export function classOf({ values, tables }: Subject): CharacterClass | undefined {
  const id = textIn(values, values.class === 'adventurer' ? 'pairing' : 'class');
  return id ? classById(tables, id) : undefined;
}

const focusPerks = ({ focus, level, skill }: HeldFocus): Perk[] =>
  focus.levels
    .slice(0, level)
    .flatMap(({ perks }) => perks)
    .map((perk) => (perk.type === 'check-dice' ? { ...perk, skill: perk.skill ?? skill } : perk));

/** A wild talent's technique works as at level 0. */
function techniquePerks(subject: Subject, id: string): Perk[] {
  const { discipline, perks = [] } = rowById(subject.tables.techniques, id);
  const held = skillLevel(subject, discipline) ?? 0;
  return perks.flatMap(({ level, perks }) => (level <= held ? perks : []));
}

export function perksOf<Type extends Perk['type']>(
  subject: Subject,
  type: Type,
): Extract<Perk, { type: Type }>[] {
  return [
    ...heldFoci(subject).flatMap(focusPerks),
    ...listIn(subject.values, 'techniques').flatMap((id) => techniquePerks(subject, id)),
  ].filter((perk): perk is Extract<Perk, { type: Type }> => perk.type === type);
}

export const hasPerk = (subject: Subject, type: Perk['type']): boolean => perksOf(subject, type).length > 0;

export const perkTotal = (
  subject: Subject,
  type: 'hit-points' | 'attack-bonus' | 'effort' | 'shock',
): number => sum(perksOf(subject, type).map(({ amount }) => amount));
