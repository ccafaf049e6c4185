import { fold } from '../book';
import type { Cells } from '../tree';
import { ROLL, type Column } from './columns';
import { Miss } from './miss';

/** A line of the pasted text, numbered as its reader would. */
export interface Line {
  number: number;
  cells: string[];
}

/** What is being pasted into. */
export interface Target {
  columns: Column[];
  /** A row to try cells on. */
  sample: Cells;
}

const stem = (text: string): string => (fold(text) || text.trim()).replace(/(?<=...)s$/, '');

export const DICE_HEADING = /(?:^|[\s(])(\d*d(?:\d+|%))(?![\p{L}\d])/iu;

export function columnHeaded({ columns }: Target, heading: string): Column | undefined {
  if (!heading || heading.length > 100) return undefined;
  for (const typed of [stem(heading), stem(heading.replace(/\(.*\)/, ''))]) {
    const column = columns.find(({ names }) => names.some((name) => stem(name) === typed));
    if (column) return column;
  }
  return DICE_HEADING.test(heading) && heading.split(' ').length < 4
    ? columns.find(({ label }) => label === ROLL)
    : undefined;
}

export const reads = ({ sample }: Target, column: Column, text: string): boolean =>
  !(column.write(sample, text) instanceof Miss);

const filled = ({ cells }: Line): number => cells.filter(Boolean).length;

/** The line near the top that names most columns, if any does. A title may stand above it. */
export function findHeader(
  target: Target,
  lines: readonly Line[],
): { index: number; matches: number } | undefined {
  const roll = target.columns.find(({ label }) => label === ROLL);
  const wide = lines.filter((line) => filled(line) > 1).length > lines.length / 2;
  const scores = lines.slice(0, 10).map((line) => {
    if (roll && reads(target, roll, line.cells[0] ?? '')) return 0;
    const matches = new Set(line.cells.map((cell) => columnHeaded(target, cell)).filter(Boolean)).size;
    return (filled(line) > 1 || !wide) && matches >= Math.min(2, filled(line) / 3) ? matches : 0;
  });
  const matches = Math.max(0, ...scores);
  return matches > 0 ? { index: scores.indexOf(matches), matches } : undefined;
}

export interface Match {
  heading: string;
  column?: Column;
  /** What it might equally be, where its cells do not say. */
  rivals?: Column[];
}

/** Takes a column for what its heading says, or else for the one thing that its cells can be. */
export function matchColumns(
  target: Target,
  headings: readonly string[],
  body: readonly Line[],
  chosen: Record<number, string>,
): Match[] {
  const width = Math.max(headings.length, ...body.map(({ cells }) => cells.length));
  const free = new Set(target.columns);
  const matches: Match[] = Array.from({ length: width }, (_, index) => ({ heading: headings[index] ?? '' }));
  const settle = (
    find: (match: Match, cells: string[], index: number) => Column | undefined,
    asked = false,
  ): void => {
    for (const [index, match] of matches.entries()) {
      if (match.column ?? match.rivals ?? index in chosen !== asked) continue;
      const column = find(
        match,
        body.slice(0, 20).flatMap(({ cells }) => cells[index] || []),
        index,
      );
      if (column && free.delete(column)) match.column = column;
    }
  };
  const fits = (column: Column, cells: string[]): boolean =>
    cells.length > 0 && cells.filter((cell) => reads(target, column, cell)).length >= cells.length / 2;

  settle((_, __, index) => target.columns.find(({ label }) => label === chosen[index]), true);
  settle(({ heading }) => columnHeaded(target, heading));
  settle((match, cells, index) => {
    // Under a heading that means nothing here, bare numbers could be anything: a page, a weight, a count.
    if (match.heading && index > 0 && cells.every((cell) => !/\p{L}/u.test(cell))) return undefined;
    const fitting = [...free].filter(
      (column) => !column.free && (column.usual || !match.heading) && fits(column, cells),
    );
    const [first, ...others] = fitting.some(({ usual }) => usual)
      ? fitting.filter(({ usual }) => usual)
      : fitting;
    if (others.length === 0 || (index === 0 && first?.label === ROLL)) return first;
    match.rivals = first && [first, ...others];
  });
  settle(({ heading }, cells, index) =>
    [...free].find(
      (column) =>
        column.free && column.usual && cells.length > 0 && (!heading || index === 0 || free.size < 3),
    ),
  );
  return matches;
}
