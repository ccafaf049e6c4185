import { expect, test } from 'vitest';
import { pin } from '@/lib/engine/system';
import { simulate } from '@/lib/lab/simulate';
import { checkGame } from '@/lib/language/check';
import { customSystem, soundGame } from '@/lib/language/load';
import { HEAVY, HOSTILE } from './hostile';

test.each(Object.entries(HOSTILE))('%s is refused, with its line', (_, [text, blamed, limit]) => {
  const [problem] = checkGame(text).problems;
  expect(problem.message).toContain(limit);
  expect(`${text.split('\n')[problem.line - 1]}\n`).toContain(blamed);
});

test.each(Object.entries(HEAVY))(
  'a game with heavy %s is played less often, and its GM is told',
  (_, text) => {
    const { problems, warnings, lives } = checkGame(text);
    expect(problems).toEqual([]);
    expect(lives).toBeLessThanOrEqual(Math.ceil(10_000_000 / 190_000));
    expect(warnings).toMatchObject([{ message: expect.stringContaining(`${lives} lives in place of 500`) }]);
  },
);

test('a simulation gives up sooner on heavy lives that all die', () => {
  const game = pin(customSystem(soundGame(HEAVY['steps that end in death'])));
  // Each counts as nearly ten of the 2,000.
  expect(() => simulate(game, 'seed', 10)).toThrow(/100% of 2\d\d lives died/);
});
