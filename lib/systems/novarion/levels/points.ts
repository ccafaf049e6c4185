import { numberIn, textIn } from '@/lib/engine/life';
import { sum } from '@/lib/kit';
import type { Row } from '../pack/schema';
import { classOf } from '../rules/perks';
import { FOCUS, type NovarionLife, type Subject } from '../rules/traits';
import { POINTS_A_LEVEL } from './table';

// Unspent skill points, by their ids in `values`. All but the first are for some purchases only.
export const FREE = 'skill-points';
export const EXPERT = 'expert-points';
export const PSYCHIC = 'psychic-points';
export const TRAINING = 'training-points';
export const creditIn = (skill: string): string => `skill-credit.${skill}`;

/** The discipline that Psychic Training's points are for, once it is known. */
export const TRAINED = 'trained-discipline';
export const PSYCHIC_TRAINING = 'psychic-training';

/** The points that can pay for a technique, with the narrowest first. */
export const forTechnique = ({ values }: Subject, discipline: string): string[] =>
  textIn(values, TRAINED) === discipline ? [TRAINING, PSYCHIC, FREE] : [PSYCHIC, FREE];

/** The points that can pay for a level of a skill, with the narrowest first. */
export function forSkill(subject: Subject, { id, kind }: Row<'skills'>): string[] {
  if (kind === 'psychic') return [creditIn(id), ...forTechnique(subject, id)];
  return kind === 'non-combat' ? [creditIn(id), EXPERT, FREE] : [creditIn(id), FREE];
}

export const pointsIn = ({ values }: Subject, pools: readonly string[]): number =>
  sum(pools.map((pool) => numberIn(values, pool)));

export const addPoints = (life: NovarionLife, pool: string, points: number): void =>
  life.update(pool, numberIn(life.values, pool) + points || undefined);

export function pay(life: NovarionLife, pools: readonly string[], cost: number): void {
  let owed = cost;
  for (const pool of pools) {
    const paid = Math.min(owed, numberIn(life.values, pool));
    addPoints(life, pool, -paid);
    owed -= paid;
  }
}

/** A level's points. One of a psychic's is set aside, and an Expert has one more. */
export function gainPoints(life: NovarionLife): void {
  const row = classOf(life);
  const reserved = row?.disciplines ? 1 : 0;
  addPoints(life, FREE, POINTS_A_LEVEL - reserved);
  addPoints(life, PSYCHIC, reserved);
  if ((row?.partials ?? [row?.id]).includes('expert')) addPoints(life, EXPERT, 1);
  if (FOCUS.of(life, PSYCHIC_TRAINING) === 2) addPoints(life, TRAINING, 1);
}
