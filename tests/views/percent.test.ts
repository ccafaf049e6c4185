import { expect, it } from 'vitest';
import { oddsOfTotal, percentOf } from '@/lib/dice/odds';

it.each([
  [0, 1, '0%'],
  [1, 216, '<1%'],
  [1, 200, '1%'],
  [1, 6, '17%'],
  [1, 3, '33%'],
  [99, 100, '99%'],
  [215, 216, '>99%'],
  [1, 1, '100%'],
])('reads %i in %i as %s', (ways, outOf, text) => {
  expect(percentOf({ ways: BigInt(ways), outOf: BigInt(outOf) })).toBe(text);
});

it('tells the slimmest chance from none, and from a certainty', () => {
  const dice = Array(100).fill(6);
  expect(percentOf(oddsOfTotal(dice, 600, 600))).toBe('<1%');
  expect(percentOf(oddsOfTotal(dice, 100, 599))).toBe('>99%');
});
