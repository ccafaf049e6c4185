import { readTableDice, tableDiceProblem } from '@/lib/dice/table-dice';
import { sidesIn, totalsIn, waysOf } from '@/lib/dice/ways';
import type { Workbook } from './workbook';
import type { Problems } from './problem';
import type { ListShape } from './shape';
import { cellsOf, itemsOf, valueAt, type Node } from './tree';
import { rangeInWords } from '@/lib/words';

export interface Totals {
  lowest: number;
  highest: number;
  step: number;
  /** The possible totals in order, if the range has gaps: a d66 has no 17. */
  only?: number[];
}

/** The dice totals that a list's rows must cover. */
export function totalsOf(workbook: Workbook, { shape, path }: Node<ListShape>): Totals {
  const {
    lowest = -Infinity,
    highest = Infinity,
    step = 1,
    dice: usual,
    plus = '',
    maybe = '',
  } = shape.covers ?? {};
  if (!usual) return { lowest, highest, step };
  const beside = cellsOf(valueAt(workbook.tables, path.slice(0, -1)));
  const bonus = Number(beside[plus] ?? 0);
  if (typeof beside.dice !== 'string' || !beside.dice) {
    const dice = itemsOf(beside.dice ?? usual).map(Number);
    return { lowest: dice.length + bonus, highest: sidesIn(dice), step };
  }
  // Invalid dice are reported in their own cell, so require no totals here.
  if (tableDiceProblem(beside.dice)) return { lowest: 0, highest: 0, step, only: [] };
  const totals = totalsIn(waysOf(readTableDice(beside.dice)));
  const only = bonus || beside[maybe] ? undefined : totals;
  return { lowest: Math.min(...totals) + bonus, highest: Math.max(...totals), step, only };
}

const span = (from: number, to: number): string =>
  rangeInWords({ from: Number.isFinite(from) ? from : undefined, to: Number.isFinite(to) ? to : undefined });

/** The rows must run in order over every total, without a gap or an overlap. */
export function* coverageProblems(workbook: Workbook, list: Node<ListShape>): Problems {
  const { lowest, highest, step, only } = totalsOf(workbook, list);
  const spans = itemsOf(list.value).map((row) => ({
    from: Number(cellsOf(row).from ?? -Infinity),
    to: Number(cellsOf(row).to ?? Infinity),
  }));
  function* gap(from: number, to: number, index: number, end: string): Problems {
    const missed = only?.filter((total) => total >= from && total <= to) ?? [from, to];
    const [first, last] = [missed[0], missed.at(-1)];
    if (first !== undefined && last !== undefined)
      yield { path: [...list.path, index, end], message: `No row takes a roll of ${span(first, last)}.` };
  }
  let due = Math.min(lowest, spans[0]?.from ?? lowest);
  for (const [index, { from, to }] of spans.entries()) {
    const path = [...list.path, index, 'from'];
    if (from > to) return yield { path, message: `It runs backwards, from ${from} to ${to}.` };
    if (from > due) yield* gap(due, from - step, index, 'from');
    if (from < due)
      yield { path, message: `An earlier row also takes a roll of ${span(from, Math.min(to, due - step))}.` };
    due = Math.max(due, to + step);
  }
  if (spans.length > 0 && due <= highest && due !== Infinity)
    yield* gap(due, highest, spans.length - 1, 'to');
}
