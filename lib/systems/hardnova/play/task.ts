import { oddsIn } from '@/lib/dice/odds';
import { waysOf } from '@/lib/dice/ways';
import type { Field } from '@/lib/engine/play/fields';
import type { Move, Plan } from '@/lib/engine/play/move';
import { chanceFigure, clamp, numberField, passOrFail, type Subject } from '@/lib/kit';
import { signed } from '@/lib/words';
import type { Row, Tables } from '../pack/schema';
import { ABILITY, SKILL } from '../traits';
import { extraDiceField, handOf, readHand, type Hand } from './extra-dice';

/** A skill's total is its level plus its ability, so an untrained one is the ability alone. */
export const totalOf = (subject: Subject<Tables>, { id, ability }: Row<'skills'>): number =>
  SKILL.of(subject, id) + ABILITY.of(subject, ability);

export const skillField = (subject: Subject<Tables>): Field => ({
  kind: 'one',
  id: 'skill',
  label: 'Skill',
  options: SKILL.offers(subject, subject.tables.skills.rows, (row) => `total ${totalOf(subject, row)}`),
});

function planTask(skill: string, total: number, difficulty: number, hand: Hand): Plan {
  // A double 1 always passes and a double 6 always fails, so the highest passing roll lies from 2 to 11.
  const needed = clamp(total - difficulty, 2, 11);
  return {
    title: `${skill} task`,
    dice: hand.dice,
    figures: () => [
      chanceFigure(`Total ${total}`, 'Passes on', `${needed} or less`, oddsIn(waysOf(hand), 2, needed)),
    ],
    read(faces) {
      const { rolled, dropped, words } = readHand(hand, faces);
      const against = `Rolled ${words} against a total of ${total}${difficulty === 0 ? '' : `, with a difficulty of ${difficulty}`}.`;
      const natural = { 2: 'A double 1 always passes.', 12: 'A double 6 always fails.' }[rolled];
      const details = natural ? [against, natural] : [against];
      return { ...passOrFail(rolled <= needed, `, margin ${signed(total - rolled)}`), details, dropped };
    },
  };
}

export const task = (subject: Subject<Tables>): Move => ({
  id: 'task',
  title: 'Task roll',
  help: 'Roll 2d6 at or under the skill’s total. The margin is the total less the roll.',
  atHand: 'asks',
  fields: [
    skillField(subject),
    numberField('difficulty', 'Difficulty', 'The margin that it takes.'),
    extraDiceField(
      'extra-dice',
      'Extra dice',
      'With bonus dice the lowest two count, and with penalty dice the highest.',
    ),
  ],
  plan(choices) {
    const row = SKILL.row(subject.tables, String(choices.skill));
    return planTask(
      row.name,
      totalOf(subject, row),
      Number(choices.difficulty),
      handOf(choices['extra-dice']),
    );
  },
});
