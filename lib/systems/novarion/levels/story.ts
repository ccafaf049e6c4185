import { inTurn } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { allOf } from '@/lib/words';
import { TECHNIQUES } from '../rules/record';
import { ATTRIBUTE, SKILL, type NovarionLife } from '../rules/traits';
import { craft } from '../story';
import { levelOf } from './table';

export const reached = (level: number): string =>
  inTurn(
    level - 1,
    `Lived through enough to reach level ${level}.`,
    `Came out of the next adventures at level ${level}.`,
    `In time, rose to level ${level}.`,
  );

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
  if (techniques.length > 0) life.tell(`Learned ${allOf(techniques.map(({ name }) => name))}.`);
}
