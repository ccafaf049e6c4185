import { diceNotation } from '@/lib/dice/notation';
import { Refusal } from '@/lib/refusal';
import { allOf } from '@/lib/words';
import type { Book } from '../book';
import { valueAt, type Path } from '../tree';
import { readDice } from './cells';
import { Miss } from './miss';
import type { Report } from './report';

/** The dice that a heading or a title names, as in "Mishaps (2D)". */
export const diceIn = (text: string): string[] =>
  text.slice(0, 200).match(/(?<![\p{L}\d])(\d*d(\d+|%)|\dd)(\s?[+−-]\s?\d+)?(?![\p{L}\d])/giu) ?? [];

/** The dice of a table that has its own. */
export function diceAt(book: Book, path: Path): readonly number[] | undefined {
  const usual = book.listAt(path).shape.covers?.dice;
  return usual && ((valueAt(book.tables, [...path.slice(0, -1), 'dice']) as number[]) ?? usual);
}

/** Has the table rolled on the dice that are named for it, if it can be. */
export function withDice(book: Book, path: Path, named: readonly string[], report: Report): Book {
  const { faces, max, covers } = book.listAt(path).shape;
  const own = diceAt(book, path);
  const [dice, ...others] = named.map(readDice);
  if (!dice) return book;
  const sides = faces ? max : covers?.highest;
  if (dice instanceof Miss) throw new Refusal(dice.why());
  if (others.some((other) => String(other) !== String(dice)))
    throw new Refusal(
      `The paste names ${allOf(new Set(named))}. Keep only the dice that the table is rolled on.`,
    );
  if (sides && dice.length > 1)
    throw new Refusal(`This table is rolled on one die, so it cannot have the odds of ${named[0]}.`);
  if (!own && dice[0] !== sides)
    report.losses.push(`The paste names ${named[0]}, but the rules set this table’s dice, and they stay.`);
  else if (own && diceNotation(own) !== diceNotation(dice)) {
    report.losses.push(
      `The table will be rolled on ${diceNotation(dice)}, and no longer on ${diceNotation(own)}.`,
    );
    return book.with([...path.slice(0, -1), 'dice'], dice);
  }
  return book;
}
