import { diceOf, readFormula, waysOfFormula, type Formula } from '@/lib/dice/formula';
import { oddsIn, percentOf, shareOf } from '@/lib/dice/odds';
import { readNotation } from '@/lib/dice/read-notation';
import { totalsIn, type Ways } from '@/lib/dice/ways';
import { Refusal } from '@/lib/refusal';
import type { Bars, Figure } from '../figures';
import { rangeInWords } from '@/lib/words';
import type { Move } from './move';

const MAX_BARS = 12;

/** A longer fraction says no more than the percentage. */
const LONGEST_FRACTION = 1_000_000n;

/** Many totals share bars, evenly if they can: a d100 goes by tens. */
function barsOf(ways: Ways): Bars['rows'] {
  const totals = totalsIn(ways);
  const least = Math.ceil(totals.length / MAX_BARS);
  const size = [least, least + 1].find((each) => totals.length % each === 0) ?? least;
  return Array.from({ length: Math.ceil(totals.length / size) }, (_, bar) => {
    const band = totals.slice(bar * size, (bar + 1) * size);
    const [from, to] = [Math.min(...band), Math.max(...band)];
    const odds = oddsIn(ways, from, to);
    const detail = odds.outOf <= LONGEST_FRACTION ? `${odds.ways}/${odds.outOf}` : undefined;
    return { label: rangeInWords({ from, to }), share: shareOf(odds), value: percentOf(odds), detail };
  });
}

/** A roll that is too big for its odds can still be made. */
function oddsFigure(formula: Formula): Figure {
  try {
    return { kind: 'bars', title: 'Odds of the total', rows: barsOf(waysOfFormula(formula)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: 'bars', title: 'No odds for a roll this big', note: error.message, rows: [] };
  }
}

/** The one move of every system, and of every member. */
export const PLAIN_ROLL: Move = {
  id: 'plain',
  title: 'Plain roll',
  fields: [
    {
      kind: 'dice',
      id: 'notation',
      label: 'Dice',
      hint: 'Such as 2d6+1, d66, 2d6*100, or 4d6kh3 to keep the highest three.',
    },
  ],
  plan({ notation }) {
    const formula = readNotation(String(notation));
    return {
      title: String(notation),
      dice: diceOf(formula),
      figures: () => [oddsFigure(formula)],
      read(faces) {
        const { total, dropped } = readFormula(formula, faces);
        return { result: String(total), ...(dropped.length > 0 && { dropped }) };
      },
    };
  },
};
