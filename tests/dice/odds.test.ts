import { expect, it } from 'vitest';
import { oddsOfTotal } from '@/lib/dice/odds';

it.each([
  ['one face of a d6', [6], 4, 4, 1n, 6n],
  ['7 on 2d6: 6 of 36', [6, 6], 7, 7, 1n, 6n],
  ['8 or more on 2d6: 5 + 4 + 3 + 2 + 1 of 36', [6, 6], 8, Infinity, 5n, 12n],
  ['10 on 3d6: 27 of 216', [6, 6, 6], 10, 10, 1n, 8n],
  ['7 or less on 3d6: 1 + 3 + 6 + 10 + 15 of 216', [6, 6, 6], -Infinity, 7, 35n, 216n],
  ['5 to 7 on d6 + d4: 4 + 4 + 4 of 24', [6, 4], 5, 7, 1n, 2n],
  ['35 or less on d100', [100], 1, 35, 7n, 20n],
  ['any total', [6, 6], 2, 12, 1n, 1n],
  ['a total above the dice', [6, 6], 13, Infinity, 0n, 1n],
  ['a total below the dice', [6, 6], -3, 1, 0n, 1n],
  ['thirty sixes, which a float could not hold', Array(30).fill(6), 180, 180, 1n, 6n ** 30n],
  ['the top two totals of 100d20: 1 + 100 ways', Array(100).fill(20), 1999, 2000, 101n, 20n ** 100n],
])('gives the odds of %s', (_, dice, from, to, ways, outOf) => {
  expect(oddsOfTotal(dice, from, to)).toEqual({ ways, outOf });
});
