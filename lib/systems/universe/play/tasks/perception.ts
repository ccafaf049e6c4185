import type { Field } from '@/lib/engine/play/fields';
import { passOrFail } from '@/lib/kit';
import { D10 } from '../../dice';
import { levelOf } from '../experience';
import { oneDie } from './combat';
import { percentile } from './percentile';
import { count, given, PRACTICE, squared, type Task } from './task';

const EXPERTISE: Field = count('expertise', 'Level in the skill that it concerns', 20, 0, -20);

const plain: Task = {
  id: 'check',
  label: 'notice something',
  ready: true,
  fields: () => [PRACTICE],
  plan(attempt) {
    const level = levelOf(attempt.actor, attempt.skill);
    const passes = (face: number): boolean => face <= level;
    return oneDie(
      attempt,
      D10,
      (face) => face === 1,
      (face) => passOrFail(passes(face), `, ${face} against ${level}`),
      { Passes: passes },
    );
  },
};

/** From Ares magazine, and so a house rule. */
export const perception: Task[] = [
  plain,
  ...percentile(
    {
      digits: [1],
      asks: [EXPERTISE],
      adds(attempt, level) {
        const skill = { label: 'Skill', value: given(attempt, EXPERTISE) };
        return skill.value > level.value ? [squared(skill), level] : [squared(level), skill];
      },
    },
    ['expert', 'notice as an expert', 10],
  ),
];
