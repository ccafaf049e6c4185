import { listIn, numberIn } from '@/lib/engine/life';
import { figure, sum } from '@/lib/kit';
import type { Value } from '@/lib/ledger/file';
import { attackAt, levelOf } from '../levels/table';
import type { Attribute } from '../pack/schema';
import { CYBERWARE } from './holdings';
import { loadoutOf, loadoutValues } from './loadout';
import { classOf, hasPerk, perksOf, perkTotal } from './perks';
import { VEHICLE } from './record';
import { bestModifier, disciplinesOf, modifierOf, scoreOf, skillLevel, type Subject } from './traits';

/** Values that follow from others. One that a character lacks is undefined. */
export type Derived = Record<string, Value | undefined>;

export const SAVES: { id: string; name: string; attributes: Attribute[] }[] = [
  { id: 'physical', name: 'Physical', attributes: ['str', 'con'] },
  { id: 'evasion', name: 'Evasion', attributes: ['dex', 'int'] },
  { id: 'mental', name: 'Mental', attributes: ['wis', 'cha'] },
];

export const EFFORT_ATTRIBUTES: Attribute[] = ['wis', 'con'];
export const SACRED_ATTRIBUTES: Attribute[] = ['wis', 'cha'];

export const implantStrain = (subject: Subject): number =>
  sum(CYBERWARE.of(subject).map(({ strain }) => strain));

/** The latest hit dice, with the class and CON. The floor of 1 is on the whole at level 1, and later on each die. */
export function rolledHitPoints(subject: Subject, face = numberIn(subject.values, 'hit-die')): number {
  const [bonus, con] = [classOf(subject)?.hitPoints ?? 0, modifierOf(subject, 'con')];
  if (levelOf(subject) === 1) return Math.max(1, face + bonus + con);
  const faces = listIn(subject.values, 'hit-dice').map(Number);
  if (hasPerk(subject, 'full-hit-die')) faces[0] = figure(subject.tables, 'hit-die');
  return sum(faces.map((each) => Math.max(1, each + con) + bonus));
}

/** Ruling 13. A focus's hit points come on top of the roll. */
export const ownHitPointsOf = (subject: Subject, face?: number): number =>
  rolledHitPoints(subject, face) + perkTotal(subject, 'hit-points');

export const hitPointsOf = (subject: Subject, face?: number): number =>
  Math.max(VEHICLE.of(subject)?.hitPoints ?? 0, ownHitPointsOf(subject, face));

/** The floor comes before any bonus. A wild talent's Effort is fixed. */
function effortOf(subject: Subject): number {
  const levels = disciplinesOf(subject).map((id) => skillLevel(subject, id) ?? 0);
  const wild = Math.max(0, ...perksOf(subject, 'power').map(({ effort }) => effort));
  if (levels.length === 0) return wild;
  const trained =
    figure(subject.tables, 'base-effort') + Math.max(...levels) + bestModifier(subject, EFFORT_ATTRIBUTES);
  return Math.max(wild, Math.max(1, trained) + perkTotal(subject, 'effort'));
}

function sacredEffortOf(subject: Subject): number | undefined {
  const skill = classOf(subject)?.sacredSkill;
  if (!skill) return undefined;
  return Math.max(1, (skillLevel(subject, skill) ?? 0) + bestModifier(subject, SACRED_ATTRIBUTES));
}

function extraLanguages(subject: Subject): number {
  const { skills, languages } = subject.tables;
  const levels = skills.rows.flatMap(({ id, teachesLanguages }) =>
    teachesLanguages ? (skillLevel(subject, id) ?? []) : [],
  );
  const reached = languages.rows.filter(({ level }) => level <= Math.max(...levels));
  return Math.max(0, ...reached.map((row) => row.languages));
}

/** Ruling 13: from the level and the scores as they stand. */
export function numbersOf(subject: Subject): Derived {
  const [con, level, row] = [scoreOf(subject, 'con'), levelOf(subject), classOf(subject)];
  const saves = SAVES.map(({ id, attributes }) => [
    `save.${id}`,
    figure(subject.tables, 'save-base') - (level - 1) - bestModifier(subject, attributes),
  ]);
  // Dice from several foci do not add up. They are sorted so that the largest pool is written last.
  const checkDice = perksOf(subject, 'check-dice')
    .filter(({ skill, when }) => skill && !when)
    .sort((a, b) => a.dice - b.dice)
    .map(({ skill, dice }) => [`check-dice.${skill}`, dice]);
  return {
    'attack-bonus': (row ? attackAt(level, row) : 0) + perkTotal(subject, 'attack-bonus'),
    ...Object.fromEntries(saves),
    effort: effortOf(subject) || undefined,
    'sunblade-effort': sacredEffortOf(subject),
    'strain.maximum': con,
    'strain.permanent': Math.min(con, implantStrain(subject)),
    'extra-languages': extraLanguages(subject),
    ...Object.fromEntries(checkDice),
  };
}

/** The Enc that a VI's frame holds. */
export const frameOf = (subject: Subject): number => Math.floor(scoreOf(subject, 'con') / 2);

/** Ruling 13: what is worn and carried. */
export function kitOf(subject: Subject): Derived {
  const { movement, ...kit } = loadoutValues(loadoutOf(subject));
  return {
    ...kit,
    'load-limit.built-in': hasPerk(subject, 'machine') ? frameOf(subject) : undefined,
    movement,
  };
}
