import { oddsIn, percentOf, shareOf } from '@/lib/dice/odds';
import type { DiceReading } from '@/lib/dice/reading';
import { waysOf } from '@/lib/dice/ways';
import type { Bars } from '@/lib/engine/figures';

/** Only the best face of a pool counts. */
export const HIGHEST: DiceReading = { keep: { count: 1, end: 'highest' } };

/** The exact chance that the highest of the dice reaches each number above 1. */
export function oddsOfHighest(title: string, dice: readonly number[]): Bars {
  const ways = waysOf({ dice, reading: HIGHEST });
  const top = Math.max(...dice);
  const targets = Array.from({ length: top - 1 }, (_, index) => index + 2);
  return {
    kind: 'bars',
    title,
    rows: targets.map((target) => {
      const odds = oddsIn(ways, target, top);
      return {
        label: target === top ? String(top) : `${target} or more`,
        share: shareOf(odds),
        value: percentOf(odds),
        detail: `${odds.ways}/${odds.outOf}`,
      };
    }),
  };
}
