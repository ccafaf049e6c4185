import { diceOf, waysOfFormula } from '@/lib/dice/formula';
import { readNotation } from '@/lib/dice/read-notation';
import type { Pool } from '@/lib/dice/reading';
import { sidesIn, totalsIn, type Ways } from '@/lib/dice/ways';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { counted, quoted } from '@/lib/words';
import { Mistake } from './mistake';

/** The dice of a step, such as `2d6+6`, `4d6kh3` or `d6×100`. */
export interface Dice extends Pool {
  /** The number that the notation adds. */
  plus: number;
  /** Without `plus`. They are worked out when first read, and whoever reads them spends `work`. */
  ways: Ways;
  totals: number[];
  work: number;
}

/** Odds take much longer to work out when some of the dice are dropped. */
const MOST_KEPT_SIDES = 120;

function parse(text: string): Dice {
  const formula = readNotation(text);
  const dice = diceOf(formula);
  if (dice.length > GAME_LIMITS.dice) throw new Mistake(`A step rolls at most ${GAME_LIMITS.dice} dice.`);
  const [first, second] = formula.terms;
  let pool: Pool = { dice };
  if (!formula.terms.every(({ part, times }) => 'dice' in part && !part.reading && times === 1)) {
    if (!first || second || first.times < 0 || 'terms' in first.part)
      throw new Mistake(
        `${quoted(text)} is too much for one roll. Roll the dice, and work out the rest with "set".`,
      );
    pool = { dice, reading: { ...first.part.reading, ...(first.times > 1 && { times: first.times }) } };
  }
  if (pool.reading?.keep && dice.length > 2 && sidesIn(dice) > MOST_KEPT_SIDES)
    throw new Mistake(`Dice of which only some are kept have at most ${MOST_KEPT_SIDES} sides among them.`);
  const sides = sidesIn(dice);
  if (sides > LIMITS.sides)
    throw new Mistake(`The dice of a step have at most ${counted(LIMITS.sides, 'side')} among them.`);
  const waysOnce = memo(() => waysOfFormula({ ...formula, modifier: 0 }));
  return {
    ...pool,
    plus: formula.modifier,
    work: (dice.length * sides * (pool.reading?.keep?.count ?? 1) * (pool.reading ? 8 : 1)) >> 3,
    get ways() {
      return waysOnce(pool);
    },
    get totals() {
      return totalsOf(this.ways);
    },
  };
}

const totalsOf = memo(totalsIn);

const MOST_KNOWN = 500;
const known = new Map<string, Dice>();

export function diceIn(text: string): Dice {
  let dice = known.get(text);
  if (dice) return dice;
  if (known.size === MOST_KNOWN) known.clear();
  known.set(text, (dice = parse(text)));
  return dice;
}
