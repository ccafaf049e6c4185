import type { Workbook } from '../workbook';
import { fieldOf, fieldsOf, isOwnId, isProse, labelFrom, type ListShape, type Shape } from '../shape';
import { cellsOf, itemsOf } from '../tree';
import { entryName, inWords, keysOf } from '../words';
import { rangeInWords } from '@/lib/words';

/** A column of a table on the rules page. */
export interface Column {
  label: string;
  /** The kind of the field that it shows, if it shows just one. */
  kind?: Shape['kind'];
  prose?: boolean;
  /** Empty if the entry has no value for this column. */
  cell(entry: unknown, index: number): string;
}

/**
 * Whether a field is too complex for one cell: a table to roll on, or an object that holds a table or another object.
 */
export function isNested(shape: Shape): boolean {
  if (shape.kind === 'list') return shape.item.kind === 'group' && !!(shape.faces || shape.covers);
  return shape.kind === 'group' && shape.fields.some((field) => isNested(field) || field.kind === 'group');
}

/** A line for each entry of a list of small rows. The lines are numbered if nothing else tells them apart. */
function linesOf(workbook: Workbook, list: ListShape, entries: readonly unknown[]): string {
  const columns = columnsOf(workbook, list);
  const numbered = entries.length > 1 && columns[0]?.prose;
  const line = (entry: unknown, index: number): string =>
    columns
      .flatMap(({ label, kind, cell }) => {
        const text = cell(entry, index);
        return text ? (kind === 'number' ? `${label} ${text}` : text) : [];
      })
      .join(' · ');
  return entries.map((entry, index) => `${numbered ? `${index + 1}. ` : ''}${line(entry, index)}`).join('\n');
}

export function wordsOf(workbook: Workbook, shape: Shape, value: unknown): string {
  if (value === false) return '';
  if (typeof value === 'number' && value >= 1000) return value.toLocaleString('en');
  if (shape.kind === 'list' && shape.item.kind === 'group' && !shape.item.phrases)
    return linesOf(workbook, shape, itemsOf(value));
  return inWords(workbook, shape, value);
}

/** A list with a value for each face of a die, or for each row of another table, has a column for each. */
function headings(workbook: Workbook, { faces, per, max, label }: ListShape): string[] | undefined {
  if (faces) return Array.from({ length: max }, (_, face) => String(face + 1));
  if (!per) return undefined;
  const rows = workbook.listAt([per, 'rows']).shape;
  const [key] = keysOf(rows);
  return workbook.rowsOf(per).map((row, index) => {
    const name =
      key?.kind === 'number'
        ? `${String(row[key.key])} ${key.label.toLowerCase()}`
        : entryName(workbook, rows, row, index);
    return `${label} (${name})`;
  });
}

function fieldColumns(workbook: Workbook, field: Shape): Column[] {
  const { key, label, kind } = field;
  const valueIn = (entry: unknown): unknown => cellsOf(entry)[key];
  if (isOwnId(field))
    return field.titled ? [{ label, cell: (entry) => labelFrom(String(valueIn(entry))) }] : [];
  const spread =
    field.kind === 'list' &&
    headings(workbook, field)?.map((heading, index): Column => ({
      label: heading,
      cell: (entry) => wordsOf(workbook, field.item, itemsOf(valueIn(entry))[index]),
    }));
  return (
    spread || [
      { label, kind, prose: isProse(field), cell: (entry) => wordsOf(workbook, field, valueIn(entry)) },
    ]
  );
}

function nameOf(entry: unknown): string {
  const { name, off } = cellsOf(entry);
  return `${String(name ?? '')}${off ? ' (barred)' : ''}`;
}

/** A list's columns: the roll or range, then the name, then every other field that fits in a cell. */
export function columnsOf(workbook: Workbook, list: ListShape): Column[] {
  const name = fieldOf(list, 'name');
  const told = ['name', 'off', ...(name ? ['id'] : []), ...(list.covers ? ['from', 'to'] : [])];
  const rest = fieldsOf(list).filter((field) => !told.includes(field.key) && !isNested(field));
  const first: (Column | false | undefined)[] = [
    list.faces && { label: 'Roll', cell: (_, index) => String(index + 1) },
    list.covers && {
      label: list.covers.highest === undefined ? 'Total' : 'Roll',
      cell: (entry) => rangeInWords(cellsOf(entry)),
    },
    name && { label: name.label, cell: nameOf },
  ];
  return [
    ...first.flatMap((column) => column || []),
    ...rest.flatMap((field) => fieldColumns(workbook, field)),
  ];
}
