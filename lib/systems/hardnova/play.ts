import { oddsOfTotal } from '@/lib/dice/odds';
import type { Actor, Move, Plan, PlayRules } from '@/lib/engine/play/move';
import { chanceFigure, gearPart, numberField, passOrFail, sum } from '@/lib/kit';
import { signed } from '@/lib/words';
import { GEAR } from './gear';
import { health } from './health';
import type { HardNovaPack, Row } from './pack/schema';
import { ABILITY, SKILL } from './traits';

const DICE = [6, 6];

function planTask(skill: string, total: number, difficulty: number): Plan {
  // A double 1 always passes and a double 6 always fails, so the highest passing roll lies from 2 to 11.
  const needed = Math.min(11, Math.max(2, total - difficulty));
  return {
    title: `${skill} task`,
    dice: DICE,
    figures: () => [
      chanceFigure(`Total ${total}`, 'Passes on', `${needed} or less`, oddsOfTotal(DICE, 2, needed)),
    ],
    read(faces) {
      const rolled = sum(faces);
      const against = `Rolled ${rolled} against a total of ${total}${difficulty === 0 ? '' : `, with a difficulty of ${difficulty}`}.`;
      const natural = { 2: 'A double 1 always passes.', 12: 'A double 6 always fails.' }[rolled];
      const details = natural ? [against, natural] : [against];
      return { ...passOrFail(rolled <= needed, `, margin ${signed(total - rolled)}`), details };
    },
  };
}

function task(actor: Actor<HardNovaPack>): Move {
  // A skill's total is its level plus its ability, so an untrained one is the ability alone.
  const totalOf = ({ id, ability }: Row<'skills'>): number =>
    SKILL.of(actor, id) + ABILITY.of(actor, ability);
  const skills = SKILL.offers(actor, actor.tables.skills.rows, (row) => `total ${totalOf(row)}`);
  return {
    id: 'task',
    title: 'Task roll',
    help: 'Roll 2d6 at or under the skill’s total. The margin is the total less the roll.',
    fields: [
      { kind: 'one', id: 'skill', label: 'Skill', options: skills },
      numberField('difficulty', 'Difficulty', 'The margin that it takes.'),
    ],
    plan({ skill, difficulty }) {
      const row = SKILL.row(actor.tables, String(skill));
      return planTask(row.name, totalOf(row), Number(difficulty));
    },
  };
}

export const play: PlayRules<HardNovaPack> = {
  sheetMoves: (actor) => [task(actor)],
  condition: [health, gearPart(GEAR)],
};
