import { oddsIn } from '@/lib/dice/odds';
import type { DiceReading } from '@/lib/dice/reading';
import { waysOf } from '@/lib/dice/ways';
import type { Bars } from '@/lib/engine/figures';
import { numbersFrom, oddsBar } from '@/lib/kit';

/** Only the best face of a pool counts. */
export const HIGHEST: DiceReading = { keep: { count: 1, end: 'highest' } };

/** A horde's fractions would run to a hundred digits. */
const LONGEST = 10n ** 15n;

/** The exact chance that the highest of the dice reaches each number above 1. */
export function oddsOfHighest(title: string, dice: readonly number[]): Bars {
  const ways = waysOf({ dice, reading: HIGHEST });
  const top = Math.max(...dice);
  return {
    kind: 'bars',
    title,
    rows: numbersFrom(2, top).map((target) => {
      const odds = oddsIn(ways, target, top);
      const fraction = odds.outOf < LONGEST ? `${odds.ways}/${odds.outOf}` : undefined;
      return oddsBar(target === top ? String(top) : `${target} or more`, odds, fraction);
    }),
  };
}
