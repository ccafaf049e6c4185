import { expect, it } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { hardnova } from '@/lib/systems/hardnova';

function task(skill, level, difficulty = 0) {
  const values = { 'ability.fitness': 3, [`skill.${skill}`]: level };
  const moves = hardnova.play.sheetMoves({ values, tables: hardnova.pack.tables }, []);
  return planMove(moves, 'task', { skill, difficulty }).plan;
}

it.each([
  ['at the total', 4, 0, [3, 4], 'Passed, margin +0'],
  ['under it', 4, 0, [1, 3], 'Passed, margin +3'],
  ['over it', 4, 0, [4, 4], 'Failed, margin −1'],
  ['with a margin that reaches the difficulty', 4, 2, [2, 3], 'Passed, margin +2'],
  ['with a margin short of it', 4, 2, [3, 3], 'Failed, margin +1'],
  ['of a double 1, whatever the difficulty', 0, 5, [1, 1], 'Passed, margin +1'],
  ['of a double 6, whatever the total', 8, -5, [6, 6], 'Failed, margin −1'],
])('a task roll %s', (_, level, difficulty, faces, result) => {
  expect(task('melee', level, difficulty).read(faces).result).toBe(result);
});

it('shows the exact chance: 21 ways in 36 to roll 7 or less', () => {
  expect(task('melee', 4)).toMatchObject({ title: 'Melee task', dice: [6, 6] });
  expect(task('melee', 4).figures()[0].rows).toContainEqual({ label: 'Chance', value: '58%' });
});

it('refuses a skill that the game lacks, and a difficulty out of range', () => {
  expect(() => task('flying', 1)).toThrow('"flying" is not one of the options for Skill.');
  expect(() => task('melee', 1, 11)).toThrow('Difficulty is a whole number from -10 to 10.');
});
