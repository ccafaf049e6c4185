import { LIMITS } from '@/lib/limits';
import type { Book } from './book';
import { familiesIn } from './cell-check';
import { backlinksTo, keyInto, lists, missingEntries, withListing } from './companions';
import { totalsOf } from './coverage';
import { fieldOf, isOwnId, type ListShape, type Shape } from './shape';
import { cellsOf, itemsOf, nodesIn, type Cells, type Node, type Path } from './tree';

/** "Kt’Sorii (Old)" has the id `ktsorii-old`. */
export function idFrom(name: string, taken: ReadonlySet<unknown>): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    plain
      .slice(0, 60)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'row';
  let id = stem;
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`;
  return id;
}

/** The ids that a new entry of this list cannot have. */
export function idsAt(book: Book, path: Path): Set<unknown> {
  const families =
    path.length > 2 ? [] : familiesIn(book.shape).filter(({ refers }) => refers?.includes(String(path[0])));
  const rows = [...families.flatMap((family) => book.optionsOf(family)), ...itemsOf(book.listAt(path).value)];
  return new Set(rows.map((row) => cellsOf(row).id));
}

/** Sets one value. A row inside another is named by nothing else, so its id can follow its name. */
export function withCell(book: Book, path: Path, value: unknown): Book {
  const [edited, id] = [book.with(path, value), [...path.slice(0, -1), 'id']];
  if (path.length <= 4 || path.at(-1) !== 'name' || !isOwnId(book.nodeAt(id)?.shape)) return edited;
  return edited.with(id, idFrom(String(value), idsAt(edited.with(id, ''), path.slice(0, -2))));
}

function missingFrom(book: Book, list: Pick<Node<ListShape>, 'shape' | 'value'>): Cells[] {
  const entries: Cells[] = [];
  for (const keys of missingEntries(book, list)) {
    // One past the limit is enough to be refused.
    if (entries.push({ ...cellsOf(blank(book, list.shape.item)), ...keys }) > LIMITS.tableRows) break;
  }
  return entries;
}

function blankList(book: Book, shape: ListShape): unknown[] {
  if (shape.each) return missingFrom(book, { shape, value: [] });
  const picked = shape.item.kind === 'choice' && !shape.faces;
  const length = shape.per ? book.rowsOf(shape.per).length : picked || shape.covers ? 0 : shape.min;
  return Array.from({ length }, () => blank(book, shape.item));
}

/** What a new value starts as. What only the GM can know is left for the check to ask for. */
export function blank(book: Book, shape: Shape): unknown {
  if (shape.start !== undefined) return shape.start;
  switch (shape.kind) {
    case 'text':
      return '';
    case 'number':
      return Math.max(0, shape.min);
    case 'flag':
      return false;
    case 'choice':
      return shape.refers ? '' : book.optionsOf(shape)[0]?.id;
    case 'list':
      return blankList(book, shape);
    case 'group':
      return Object.fromEntries(
        shape.fields.filter(({ optional }) => !optional).map((field) => [field.key, blank(book, field)]),
      );
    case 'union':
      return shape.variants[0] && blankVariant(book, shape.variants[0]);
  }
}

export const blankVariant = (book: Book, variant: Shape): Cells => ({
  type: variant.key,
  ...cellsOf(blank(book, variant)),
});

/** Rewrites the lists that `change` returns something for. It may add entries to a list, or take them from one. */
function withLists(book: Book, change: (list: Node<ListShape>) => unknown[] | undefined): Book {
  const found = [...nodesIn(book.root)].filter(({ shape }) => shape.each ?? shape.per);
  // Inner lists first, so that a path is still good when its turn comes.
  return found.reduceRight((edited, { path }) => {
    const entries = change(edited.listAt(path));
    return entries ? edited.with(path, entries) : edited;
  }, book);
}

/** Gives every row the rows that it needs elsewhere: a species its limits, a profession its benefits. */
export const withCompanions = (book: Book): Book =>
  withLists(book, (list) => {
    const { per, item } = list.shape;
    const short = per ? Math.max(0, book.rowsOf(per).length - itemsOf(list.value).length) : 0;
    const added = [...missingFrom(book, list), ...Array.from({ length: short }, () => blank(book, item))];
    return added.length > 0 ? [...itemsOf(list.value), ...added] : undefined;
  });

/** Has the lists that name one row name another too, or, with no other, drops it from them. */
function relisted(book: Book, table: string, id: unknown, copy?: unknown): Book {
  let edited = book;
  for (const link of backlinksTo(book, table)) {
    for (const [index, row] of book.rowsOf(link.table).entries()) {
      if (lists(link, row, id)) edited = withListing(edited, link, index, copy ?? id, copy !== undefined);
    }
  }
  return edited;
}

function nextRange(book: Book, list: Node<ListShape>): Cells {
  const { lowest, step, only } = totalsOf(book, list);
  const { to } = cellsOf(itemsOf(list.value).at(-1));
  const from =
    typeof to === 'number' ? (only?.find((total) => total > to) ?? to + step) : Math.max(0, lowest);
  return { from, to: from };
}

/** Adds an entry at the end of a list: a blank one, or a copy with its companions. */
export function withEntry(book: Book, path: Path, name = '', copyOf?: number): Book {
  const list = book.listAt(path);
  const [table, entries] = [String(path[0]), itemsOf(list.value)];
  const source = copyOf === undefined ? blank(book, list.shape.item) : entries[copyOf];
  if (list.shape.item.kind !== 'group') return book.with(path, [...entries, source]);
  const { off, ...cells } = cellsOf(source);
  const entry: Cells = { ...cells, ...(list.shape.covers && nextRange(book, list)) };
  if (name && fieldOf(list.shape, 'name')) entry.name = name;
  if (isOwnId(fieldOf(list.shape, 'id'))) entry.id = idFrom(name, idsAt(book, path));
  const added = book.with(path, [...entries, entry]);
  if (path.length > 2) return added;
  if (copyOf === undefined) return withCompanions(added);
  const copied = withLists(added, ({ shape, value }) => {
    const key = keyInto(shape, table);
    const theirs = key ? itemsOf(value).filter((row) => cellsOf(row)[key] === cells.id) : [];
    return (
      (key && [...itemsOf(value), ...theirs.map((row) => ({ ...cellsOf(row), [key]: entry.id }))]) ||
      undefined
    );
  });
  return withCompanions(relisted(copied, table, cells.id, entry.id));
}

/** Takes an entry out, with its companions. Anything else that names it is left for the check to point out. */
export function withoutEntry(book: Book, path: Path, index: number): Book {
  const [table, entries] = [String(path[0]), itemsOf(book.listAt(path).value)];
  const { id } = cellsOf(entries[index]);
  const removed = book.with(path, entries.toSpliced(index, 1));
  if (path.length > 2 || removed.rowsOf(table).some((row) => id !== undefined && row.id === id))
    return removed;
  return withLists(relisted(removed, table, id), ({ shape, value }) => {
    if (shape.per === table) return itemsOf(value).toSpliced(index, 1);
    const key = keyInto(shape, table);
    return key ? itemsOf(value).filter((row) => cellsOf(row)[key] !== id) : undefined;
  });
}

/** Changes an entry's place with the one before it. */
export function withEntryRaised(book: Book, path: Path, index: number): Book {
  const raised = (value: unknown): unknown[] =>
    itemsOf(value).toSpliced(
      index - 1,
      2,
      ...itemsOf(value)
        .slice(index - 1, index + 1)
        .reverse(),
    );
  const moved = book.with(path, raised(book.listAt(path).value));
  return path.length > 2
    ? moved
    : withLists(moved, ({ shape, value }) => (shape.per === path[0] ? raised(value) : undefined));
}
