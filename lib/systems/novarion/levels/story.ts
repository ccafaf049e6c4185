import { inTurn, nth } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { allOf } from '@/lib/words';
import { TECHNIQUES } from '../rules/record';
import { ATTRIBUTE, SKILL, type NovarionLife } from '../rules/traits';
import { craft } from '../story';
import { levelOf } from './table';

/** From level 2. */
const STANDING = [
  'was no longer new to danger',
  'had scars to show and tales to tell',
  'kept a cool head when others ran',
  'counted as a veteran in any port',
  'had outlived a few enemies',
  'was talked of on several worlds',
  'took the jobs that nobody else would',
  'had few equals left in the sector',
  'passed into legend',
];

export const reached = (level: number): string => `At level ${level}, ${nth(STANDING, level - 1)}.`;

const GREW = { str: 'stronger', dex: 'quicker', con: 'tougher', int: 'sharper', wis: 'wiser', cha: 'bolder' };

/** Tells what has been bought since `before`. A core technique goes without saying. */
export function tellTraining(life: NovarionLife, before: Values): void {
  const then = { values: before, tables: life.tables };
  const skills = SKILL.held(life).filter(([{ id }, level]) => level > SKILL.of(then, id));
  const scores = ATTRIBUTE.held(life).filter(([{ id }, score]) => score > ATTRIBUTE.of(then, id));
  const techniques = TECHNIQUES.of(life).filter(({ id, level }) => level > 0 && !TECHNIQUES.has(then, id));
  const worked = inTurn(levelOf(life) - 1, 'Worked at', 'Put long hours into', 'Trained in');
  if (skills.length > 0) life.tell(`${worked} ${allOf(skills.map(([{ name }]) => craft(name)))}.`);
  if (scores.length > 0) life.tell(`Grew ${allOf(scores.map(([{ id }]) => GREW[id]))}.`);
  if (techniques.length > 0)
    life.tell(
      `Learned the ${techniques.length > 1 ? 'techniques' : 'technique'} ${allOf(techniques.map(({ name }) => name))}.`,
    );
}
