import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { diceOf } from './formula';
import { poolNotation } from './notation';
import { readNotation } from './read-notation';
import { readFaces, type Pool } from './reading';
import { sidesIn } from './ways';

/** A table's dice as a pack holds them: the sides of dice to add up, or notation such as `d66`. */
export type TableDice = readonly number[] | string;

export const TABLE_DICE = { summed: 4, sides: 100, total: 1_000 };

/** For dice with a reading. One prompt can need the odds of a thousand tables. */
const MOST_READ = { dice: 6, sides: 200 };

/** Parses a table's dice, and refuses any notation that a table cannot use. */
export function readTableDice(text: string): Pool {
  const formula = readNotation(text);
  const { terms, modifier } = formula;
  const dice = diceOf(formula);
  const fits = modifier === 0 && dice.every((sides) => sides <= TABLE_DICE.sides);
  if (terms.every(({ part, times }) => 'dice' in part && !part.reading && Math.abs(times) === 1)) {
    if (fits && dice.length <= TABLE_DICE.summed && terms.every(({ times }) => times > 0)) return { dice };
    throw new Refusal(`${quoted(text)} must be up to four dice of up to 100 sides, with nothing added.`);
  }
  const [{ part, times } = { part: formula, times: 1 }, other] = terms;
  const isSmall = dice.length <= MOST_READ.dice && sidesIn(dice) <= MOST_READ.sides;
  if (!fits || !isSmall || other || times < 0 || 'terms' in part)
    throw new Refusal(
      `${quoted(text)} must be up to six like dice, of up to 100 sides and 200 in all, with nothing added.`,
    );
  const pool = { dice, reading: { ...part.reading, ...(times > 1 && { times }) } };
  if (readFaces(dice, pool.reading) > TABLE_DICE.total)
    throw new Refusal(`${quoted(text)} can come to more than 1,000, which is the highest roll of a table.`);
  return pool;
}

/** Why a table cannot be rolled on these dice, if it cannot. */
export function tableDiceProblem(text: string): string | undefined {
  try {
    readTableDice(text);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export const poolIn = (dice: TableDice): Pool => (typeof dice === 'string' ? readTableDice(dice) : { dice });

export const tableDiceOf = (pool: Pool): TableDice => (pool.reading ? poolNotation(pool) : pool.dice);

/** Notation stays as it is written, since a draft's may be unreadable. */
export const tableDiceInWords = (dice: TableDice): string =>
  typeof dice === 'string' ? dice : poolNotation({ dice });
