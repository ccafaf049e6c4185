import type { Book } from './book';
import type { Problems } from './problem';
import type { ListShape } from './shape';
import { cellsOf, itemsOf, valueAt, type Node } from './tree';
import { rangeInWords } from './words';

export interface Totals {
  lowest: number;
  highest: number;
  step: number;
}

/** The totals that a list's rows must take. */
export function totalsOf(book: Book, { shape, path }: Node<ListShape>): Totals {
  const { lowest = -Infinity, highest = Infinity, step = 1, dice: usual, plus = '' } = shape.covers ?? {};
  if (!usual) return { lowest, highest, step };
  const beside = cellsOf(valueAt(book.tables, path.slice(0, -1)));
  const dice = itemsOf(beside.dice ?? usual).map(Number);
  return {
    lowest: dice.length + Number(beside[plus] ?? 0),
    highest: dice.reduce((sum, sides) => sum + sides, 0),
    step,
  };
}

const span = (from: number, to: number): string =>
  rangeInWords({ from: Number.isFinite(from) ? from : undefined, to: Number.isFinite(to) ? to : undefined });

/** The rows must run in order over every total, without a gap or an overlap. */
export function* coverageProblems(book: Book, list: Node<ListShape>): Problems {
  const { lowest, highest, step } = totalsOf(book, list);
  const spans = itemsOf(list.value).map((row) => ({
    from: Number(cellsOf(row).from ?? -Infinity),
    to: Number(cellsOf(row).to ?? Infinity),
  }));
  let due = Math.min(lowest, spans[0]?.from ?? lowest);
  for (const [index, { from, to }] of spans.entries()) {
    const path = [...list.path, index, 'from'];
    if (from > to) return yield { path, message: `It runs backwards, from ${from} to ${to}.` };
    if (from > due) yield { path, message: `No row takes a roll of ${span(due, from - step)}.` };
    if (from < due)
      yield { path, message: `An earlier row also takes a roll of ${span(from, Math.min(to, due - step))}.` };
    due = Math.max(due, to + step);
  }
  if (spans.length > 0 && due <= highest && due !== Infinity) {
    yield {
      path: [...list.path, spans.length - 1, 'to'],
      message: `No row takes a roll of ${span(due, highest)}.`,
    };
  }
}
