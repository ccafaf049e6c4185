import type { Workbook } from '../workbook';
import { blank } from '../edit';
import { isProse, type Shape } from '../shape';
import { valueAt, withValue, type Cells, type Path } from '../tree';
import { inWords } from '../words';
import { rangeInWords } from '@/lib/words';
import { readCell } from './cells';
import { ReadFailure } from './read-failure';
import { readSpan } from './numbers';

/** A field that a pasted column can be matched to. */
export interface Column {
  /** Unique among a list's columns. */
  label: string;
  /** The headings that match it. */
  names: string[];
  /** Whether a table with no headings is expected to have it. */
  usual: boolean;
  /** Any text fits a name or prose column, so those are guessed last. */
  kind?: 'roll' | 'name' | 'prose' | 'effects' | 'tick';
  /** The label of the column that displays this one's value: "Fitness" for "Fitness Minimum". */
  partOf?: string;
  /** Blank text clears the field. */
  write(row: Cells, text: string): Cells | ReadFailure;
  show(row: Cells): string;
}

/** Where a list's entries are not objects, each is wrapped in a row under this key. */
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
