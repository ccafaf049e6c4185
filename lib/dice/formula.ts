import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { poolNotation } from './notation';
import { droppedIndexes, readFaces, type Pool } from './reading';
import { added, multiplied, sidesIn, waysOf, type Ways } from './ways';

/** A plain roll, such as `(2d6+6)×5-d4`. Its dice are thrown in the order in which they are written. */
export interface Formula {
  terms: Term[];
  modifier: number;
}

export interface Term {
  /** Dice, or a formula in brackets. */
  part: Pool | Formula;
  /** Negative for a term that is subtracted. */
  times: number;
}

/** Odds are computed at every keystroke, so the work is limited. */
const ODDS_LIMIT = { sides: 1_000, totals: 1_000 };

export const diceOf = (part: Pool | Formula): readonly number[] =>
  'dice' in part ? part.dice : part.terms.flatMap((term) => diceOf(term.part));

/** The total, and the indexes of the dice that did not count. */
export function readFormula(
  formula: Formula,
  faces: readonly number[],
): { total: number; dropped: number[] } {
  const dropped: number[] = [];
  let next = 0;
  function read(part: Pool | Formula): number {
    if ('terms' in part)
      return part.terms.reduce((sum, term) => sum + term.times * read(term.part), part.modifier);
    const own = faces.slice(next, next + part.dice.length);
    dropped.push(...droppedIndexes(own, part.reading).map((place) => next + place));
    next += own.length;
    return readFaces(own, part.reading);
  }
  return { total: read(formula), dropped };
}

export function waysOfFormula(formula: Formula): Ways {
  const tooMany = (): Refusal =>
    new Refusal(
      `Odds are worked out for dice with up to ${counted(ODDS_LIMIT.sides, 'side')} among them, and ${counted(ODDS_LIMIT.totals, 'different total')}.`,
    );
  if (sidesIn(diceOf(formula)) > ODDS_LIMIT.sides) throw tooMany();
  let ways: Ways = new Map([[formula.modifier, 1n]]);
  for (const { part, times } of formula.terms) {
    ways = added(ways, multiplied('dice' in part ? waysOf(part) : waysOfFormula(part), times));
    if (ways.size > ODDS_LIMIT.totals) throw tooMany();
  }
  return ways;
}

export function writeFormula({ terms, modifier }: Formula): string {
  const written = terms.map(({ part, times }) => {
    const text = 'dice' in part ? poolNotation(part) : `(${writeFormula(part)})`;
    return `${times < 0 ? '-' : '+'}${text}${Math.abs(times) > 1 ? `×${Math.abs(times)}` : ''}`;
  });
  return `${written.join('').replace(/^\+/, '')}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}
