import { describe, expect, it } from 'vitest';
import { runInWords, runOf } from '@/lib/dice/luck';
import { oddsOfTotal, shareOf } from '@/lib/dice/odds';

const tallyOf = (sides, faces) =>
  Array.from({ length: sides }, (_, place) => faces.filter((face) => face === place + 1).length);

describe('the chance of a run', () => {
  it.each([
    [6, [6], 1 / 6],
    [6, [1], 1 / 6],
    [6, [5, 6], 3 / 36],
    [6, [1, 3], 6 / 36],
    [6, [3, 4], 21 / 36],
    [6, [6, 6, 4], 10 / 216],
    [20, [18], 3 / 20],
    [1000, [2], 2 / 1000],
  ])('is exact for d%i showing %j', (sides, faces, chance) => {
    expect(runOf(tallyOf(sides, faces)).chance).toBeCloseTo(chance, 12);
  });

  it('keeps its precision far out in the tail', () => {
    expect(runOf([0, 0, 0, 0, 0, 100]).chance * 6 ** 100).toBeCloseTo(1, 6);
  });

  it.each([
    [[17, 17, 16, 16, 17, 18]],
    [[13, 15, 17, 17, 19, 20]],
    [[10, 13, 16, 18, 21, 23]],
    [[20, 30, 30, 40, 40, 40]],
  ])('is within 5%% of the exact tail for the large sample %j', (tally) => {
    const { dice, chance } = runOf(tally);
    const total = tally.reduce((sum, count, place) => sum + count * (place + 1), 0);
    const exact = shareOf(oddsOfTotal(Array(dice).fill(6), total, Infinity));
    expect(dice).toBeGreaterThan(100);
    expect(Math.abs(chance / exact - 1)).toBeLessThan(0.05);
  });
});

it.each([
  [[5, 6], 'A run this high comes up once in 12.'],
  [[1, 1], 'A run this low comes up once in 36.'],
  [[6, 6, 6, 6], 'A run this high comes up once in 1,300.'],
  [Array(8).fill(1), 'A run this low comes up less than once in a million.'],
  [Array(5000).fill(6), 'A run this high comes up less than once in a million.'],
  [[3, 4], 'That is about average.'],
  [[4], 'That is about average.'],
])('words a run of d6 (%#)', (faces, words) => {
  expect(runInWords(runOf(tallyOf(6, faces)))).toBe(words);
});
