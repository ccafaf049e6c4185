import type { Workbook } from '../workbook';
import { blank } from '../edit';
import { isProse, type Shape } from '../shape';
import { valueAt, withValue, type Cells, type Path } from '../tree';
import { inWords } from '../words';
import { rangeInWords } from '@/lib/words';
import { readCell } from './cells';
import { ReadFailure } from './read-failure';
import { readSpan } from './numbers';

/** One thing that a column of a pasted table can be. */
export interface Column {
  /** No two columns of a list have the same. */
  label: string;
  /** The headings that mean it. */
  names: string[];
  /** Whether a table with no headings is expected to have it. */
  usual: boolean;
  /** A name or prose fits any cell, so it is what a column is taken for last. */
  kind?: 'roll' | 'name' | 'prose' | 'effects' | 'tick';
  /** The label of the column that shows it: "Fitness" for "Fitness Minimum". */
  partOf?: string;
  /** Blank text clears the field. */
  write(row: Cells, text: string): Cells | ReadFailure;
  show(row: Cells): string;
}

/** Where a list's entries are not objects, a row holds its entry under this. */
export const ENTRY = 'entry';

export const ROLL: Column = {
  label: 'Roll',
  names: ['Roll', 'Die', 'Dice', 'Die roll', 'Range', 'Total', 'Face', 'No', '#'],
  usual: true,
  kind: 'roll',
  write(row, text) {
    const span = readSpan(text);
    return span instanceof ReadFailure
      ? span
      : withValue(withValue(row, ['from'], span.from), ['to'], span.to);
  },
  show: rangeInWords,
};

function kindOf(shape: Shape): Column['kind'] {
  if (shape.kind === 'text' && !shape.pattern) return isProse(shape) ? 'prose' : 'name';
  return shape.kind === 'flag' ? 'tick' : undefined;
}

/** The column for one value in a row. */
export function leaf(
  workbook: Workbook,
  shape: Shape,
  pathIn: (row: Cells) => Path,
  names: string[],
  usual: boolean,
): Column {
  return {
    label: names[0] ?? '',
    names,
    usual,
    kind: kindOf(shape),
    write(row, text) {
      const value = readCell(workbook, shape, text);
      if (value instanceof ReadFailure) return value;
      return withValue(row, pathIn(row), value ?? (shape.optional ? undefined : blank(workbook, shape)));
    },
    show: (row) =>
      valueAt(row, pathIn(row)) === false ? '' : inWords(workbook, shape, valueAt(row, pathIn(row))),
  };
}
