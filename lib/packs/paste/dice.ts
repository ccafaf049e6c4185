import {
  poolIn,
  TABLE_DICE,
  tableDiceInWords,
  tableDiceProblem,
  type TableDice,
} from '@/lib/dice/table-dice';
import { sidesIn, totalsIn, waysOf } from '@/lib/dice/ways';
import { Refusal } from '@/lib/refusal';
import { allOf } from '@/lib/words';
import type { Workbook } from '../workbook';
import { valueAt, type Path } from '../tree';
import { readDice } from './cells';
import { ReadFailure } from './read-failure';
import type { Report } from './report';

const DICE = String.raw`\d*d(\d+|%)|\dd`;
const KEEP = String.raw`(k[hl]?|d[hl])\d*| (keep|drop) ((highest|lowest)( \d+)?|\d+)`;
const NOTATION = new RegExp(
  String.raw`(?<![\p{L}\d])(${DICE})(${KEEP})?(\s?[*x×]\s?\d+)?(\s?[+−-]\s?\d+)?(?![\p{L}\d])`,
  'giu',
);

/** The dice that a heading or a title names, as in "Mishaps (2D)". */
export const diceIn = (text: string): string[] => text.slice(0, 200).match(NOTATION) ?? [];

const dicePath = (rows: Path): Path => [...rows.slice(0, -1), 'dice'];

/** The dice of a table that has its own. */
export function diceAt(workbook: Workbook, path: Path): TableDice | undefined {
  const usual = workbook.listAt(path).shape.covers?.dice;
  return usual && ((valueAt(workbook.tables, dicePath(path)) as TableDice) || usual);
}

/** Sets the table's dice to those that the paste names, if the table allows them. */
export function withDice(workbook: Workbook, path: Path, named: readonly string[], report: Report): Workbook {
  const { faces, max, covers } = workbook.listAt(path).shape;
  const own = diceAt(workbook, path);
  const field = (own && workbook.nodeAt(dicePath(path))?.shape) || { readings: true };
  const [dice, ...others] = named.map((text) => readDice(text, field));
  if (!dice) {
    const problem = typeof own === 'string' && tableDiceProblem(own);
    if (problem) throw new Refusal(`${problem} Say which dice the table is rolled on.`);
    return workbook;
  }
  const sides = faces ? max : covers?.highest;
  if (dice instanceof ReadFailure) throw new Refusal(dice.why());
  if (others.some((other) => String(other) !== String(dice)))
    throw new Refusal(
      `The paste names ${allOf(new Set(named))}. Keep only the dice that the table is rolled on.`,
    );
  const pool = poolIn(dice);
  if (sides && (pool.dice.length > 1 || pool.reading))
    throw new Refusal(`This table is rolled on one die, so it cannot have the odds of ${named[0]}.`);
  if (!own && pool.dice[0] !== sides)
    report.losses.push(`The paste names ${named[0]}, but the rules set this table’s dice, and they stay.`);
  else if (own && tableDiceInWords(own) !== tableDiceInWords(dice)) {
    report.losses.push(
      `The table will be rolled on ${tableDiceInWords(dice)}, and no longer on ${tableDiceInWords(own)}.`,
    );
    return workbook.with(dicePath(path), dice);
  }
  return workbook;
}

/** The totals that a table's dice can give. Capped, since a draft's dice may be far too large. */
export function totalsOn(dice: TableDice): number[] {
  if (typeof dice === 'string') return totalsIn(waysOf(poolIn(dice)));
  const length = Math.min(sidesIn(dice), TABLE_DICE.total) - dice.length + 1;
  return Array.from({ length }, (_, above) => dice.length + above);
}
