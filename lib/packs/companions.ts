import type { Workbook } from './workbook';
import { fieldsOf, type ListShape, type Shape } from './shape';
import { cellsOf, itemsOf, type Cells, type Node, type Path } from './tree';
import { keysOf } from './words';

function* combinations(workbook: Workbook, [key, ...rest]: readonly Shape[]): Generator<Cells> {
  if (!key) return yield {};
  for (const { id } of workbook.optionsOf(key)) {
    for (const others of combinations(workbook, rest)) yield { [key.key]: id, ...others };
  }
}

/** For a list with the `each` hint: the key fields of every entry that it still lacks. */
export function* missingEntries(
  workbook: Workbook,
  { shape, value }: Pick<Node<ListShape>, 'shape' | 'value'>,
): Generator<Cells> {
  if (!shape.each) return;
  const keys = keysOf(shape);
  const identity = (entry: unknown): string => keys.map(({ key }) => cellsOf(entry)[key]).join(' ');
  const present = new Set(itemsOf(value).map(identity));
  for (const entry of combinations(workbook, keys)) if (!present.has(identity(entry))) yield entry;
}

/** For a list with the `each` hint: the name of its key field that refers to `table`. */
export const keyInto = (list: ListShape, table: string): string | undefined =>
  list.each && keysOf(list).find(({ refers }) => refers?.includes(table))?.key;

const listsOf = (workbook: Workbook): Node<ListShape>[] =>
  workbook.shape.fields.map(({ key }) => workbook.listAt([key, 'rows']));

/**
 * A row's companions: the rows that other tables must have for it, such as a species' limits. `places` are their
 * indexes.
 */
export function companionsOf(
  workbook: Workbook,
  table: string,
  id: unknown,
): { list: Node<ListShape>; places: number[] }[] {
  return listsOf(workbook).flatMap((list) => {
    const key = keyInto(list.shape, table);
    if (!key) return [];
    return {
      list,
      places: itemsOf(list.value).flatMap((row, index) => (cellsOf(row)[key] === id ? index : [])),
    };
  });
}

/** A list of references to this table that each row of another table has, such as a polity's careers. */
export interface Backlink {
  table: string;
  field: ListShape;
  /** Where the list's entries are objects, the field that holds the reference. */
  inner?: string;
}

export function backlinksTo(workbook: Workbook, table: string): Backlink[] {
  return listsOf(workbook).flatMap(({ shape, path }) =>
    fieldsOf(shape).flatMap((field) => {
      if (field.kind !== 'list' || !field.backlink) return [];
      const [inner] = fieldsOf(field);
      return (inner ?? field.item).refers?.includes(table)
        ? { table: String(path[0]), field, inner: inner?.key }
        : [];
    }),
  );
}

const idIn = ({ inner }: Backlink, entry: unknown): unknown => (inner ? cellsOf(entry)[inner] : entry);

export const lists = (link: Backlink, row: Cells, id: unknown): boolean =>
  itemsOf(row[link.field.key]).some((entry) => idIn(link, entry) === id);

/** Adds an id to one row's list, or removes it. */
export function withListing(
  workbook: Workbook,
  link: Backlink,
  index: number,
  id: unknown,
  listed: boolean,
): Workbook {
  const path: Path = [link.table, 'rows', index, link.field.key];
  const others = itemsOf(workbook.nodeAt(path)?.value).filter((entry) => idIn(link, entry) !== id);
  return workbook.with(path, listed ? [...others, link.inner ? { [link.inner]: id } : id] : others);
}
