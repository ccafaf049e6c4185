import { oddsOfTotal, percentOf } from '@/lib/dice/odds';
import type { Actor, MoveResult, Plan, PlayRules } from '@/lib/engine/play/move';
import { signed } from '@/lib/words';
import type { HardNovaPack, Row } from './pack/schema';
import { ABILITY, SKILL } from './traits';

const DICE = [6, 6];

/** A double 1 always passes and a double 6 always fails, so the highest passing roll lies from 2 to 11. */
const highestPass = (total: number, difficulty: number): number =>
  Math.min(11, Math.max(2, total - difficulty));

function readTask(rolled: number, total: number, difficulty: number): MoveResult {
  const passed = rolled <= highestPass(total, difficulty);
  const against = `Rolled ${rolled} against a total of ${total}${difficulty === 0 ? '' : `, with a difficulty of ${difficulty}`}.`;
  const natural = { 2: 'A double 1 always passes.', 12: 'A double 6 always fails.' }[rolled];
  return {
    result: `${passed ? 'Passed' : 'Failed'}, margin ${signed(total - rolled)}`,
    details: natural ? [against, natural] : [against],
    tone: passed ? 'good' : 'bad',
  };
}

function planTask(title: string, total: number, difficulty: number): Plan {
  const needed = highestPass(total, difficulty);
  const rows = [
    { label: 'Passes on', value: `${needed} or less` },
    { label: 'Chance', value: percentOf(oddsOfTotal(DICE, 2, needed)) },
  ];
  return {
    title: `${title} task`,
    dice: DICE,
    figures: () => [{ kind: 'facts', title: `Total ${total}`, rows }],
    read: ([first = 0, second = 0]) => readTask(first + second, total, difficulty),
  };
}

/** A skill's total is its level plus its ability, so an untrained one is the ability alone. */
const totalOf = (actor: Actor<HardNovaPack>, { id, ability }: Row<'skills'>): number =>
  SKILL.of(actor, id) + ABILITY.of(actor, ability);

export const play: PlayRules<HardNovaPack> = {
  sheetMoves(actor) {
    const skills = SKILL.offers(actor, actor.tables.skills.rows, (row) => `total ${totalOf(actor, row)}`);
    return [
      {
        id: 'task',
        title: 'Task roll',
        help: 'Roll 2d6 at or under the skill’s total. The margin is the total less the roll.',
        fields: [
          { kind: 'one', id: 'skill', label: 'Skill', options: skills },
          {
            kind: 'number',
            id: 'difficulty',
            label: 'Difficulty',
            hint: 'The margin that it takes.',
            min: -10,
            max: 10,
            initial: 0,
          },
        ],
        plan({ skill, difficulty }) {
          const row = SKILL.row(actor.tables, String(skill));
          return planTask(row.name, totalOf(actor, row), Number(difficulty));
        },
      },
    ];
  },
};
