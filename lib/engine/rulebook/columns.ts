import type { Book } from '../packs/book';
import { fieldOf, isOwnId, isProse, labelFrom, type ListShape, type Shape } from '../packs/shape';
import { cellsOf, itemsOf } from '../packs/tree';
import { entryName, inWords, rangeInWords } from '../packs/words';

/** One thing that can be said of each entry of a list. */
export interface Column {
  label: string;
  /** A tick, which its label says all of. */
  flag?: boolean;
  prose?: boolean;
  /** Nothing, for an entry that has nothing to say. */
  cell(entry: unknown, index: number): string;
}

/** Whether a field is a table in itself, or holds one, so that it cannot be put in a cell. */
export function isNested(shape: Shape): boolean {
  if (shape.kind === 'list') return shape.item.kind === 'group' && !shape.item.phrases;
  return shape.kind === 'group' && shape.fields.some((field) => isNested(field) || field.kind === 'group');
}

export const wordsOf = (book: Book, shape: Shape, value: unknown): string =>
  value === false ? '' : inWords(book, shape, value);

/** A list with a value for each face of a die, or for each row of another table, has a column for each. */
function headings(book: Book, shape: Shape): string[] | undefined {
  if (shape.kind !== 'list') return undefined;
  if (shape.faces) return Array.from({ length: shape.max }, (_, face) => String(face + 1));
  if (!shape.per) return undefined;
  const rows = book.listAt([shape.per, 'rows']).shape;
  return book.rowsOf(shape.per).map((row, index) => `${shape.label} (${entryName(book, rows, row, index)})`);
}

function fieldColumns(book: Book, field: Shape): Column[] {
  const { key, label } = field;
  const valueIn = (entry: unknown): unknown => cellsOf(entry)[key];
  if (isOwnId(field))
    return field.titled ? [{ label, cell: (entry) => labelFrom(String(valueIn(entry))) }] : [];
  const spread = headings(book, field);
  if (spread && field.kind === 'list') {
    return spread.map((heading, place) => ({
      label: heading,
      cell: (entry) => wordsOf(book, field.item, itemsOf(valueIn(entry))[place]),
    }));
  }
  const cell = (entry: unknown): string => wordsOf(book, field, valueIn(entry));
  return [{ label, flag: field.kind === 'flag', prose: isProse(field), cell }];
}

function nameOf(entry: unknown): string {
  const { name, off } = cellsOf(entry);
  return `${String(name ?? '')}${off ? ' (barred)' : ''}`;
}

/** What leads to an entry: its roll, its totals, or its place. Then its name, and all else that fits in a cell. */
export function columnsOf(book: Book, list: ListShape, fields: readonly Shape[]): Column[] {
  const named = !!fieldOf(list, 'name');
  const told = ['name', 'off', ...(named ? ['id'] : []), ...(list.covers ? ['from', 'to'] : [])];
  const rest = fields.filter((field) => !told.includes(field.key) && !isNested(field));
  const { lowest, dice, step } = list.covers ?? {};
  const range = dice || (lowest !== undefined && !step) ? 'Roll' : 'Total';
  const first: (Column | false | undefined)[] = [
    list.faces && { label: 'Roll', cell: (_, index) => String(index + 1) },
    list.covers && { label: range, cell: (entry) => rangeInWords(cellsOf(entry)) },
    named && { label: fieldOf(list, 'name')?.label ?? '', cell: nameOf },
  ];
  return [...first.flatMap((column) => column || []), ...rest.flatMap((field) => fieldColumns(book, field))];
}
