import { inLowestTerms, percentOf, shareOf, type Odds } from '@/lib/dice/odds';
import type { Bars } from '@/lib/engine/figures';

const product = (numbers: readonly number[]): bigint => numbers.reduce((all, each) => all * BigInt(each), 1n);

/** The highest die falls short only when every die does. */
function oddsOfReaching(dice: readonly number[], target: number): Odds {
  const outOf = product(dice);
  const ways = outOf - product(dice.map((sides) => Math.min(sides, target - 1)));
  return inLowestTerms(ways, outOf);
}

/** The exact chance that the highest of the dice reaches each number above 1. */
export function oddsOfHighest(title: string, dice: readonly number[]): Bars {
  const top = Math.max(...dice);
  const targets = Array.from({ length: top - 1 }, (_, index) => index + 2);
  return {
    kind: 'bars',
    title,
    rows: targets.map((target) => {
      const odds = oddsOfReaching(dice, target);
      return {
        label: target === top ? String(top) : `${target} or more`,
        share: shareOf(odds),
        value: percentOf(odds),
        detail: `${odds.ways}/${odds.outOf}`,
      };
    }),
  };
}
