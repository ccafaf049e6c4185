import { LIMITS } from '@/lib/limits';
import type { Workbook } from './workbook';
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
export function idsAt(workbook: Workbook, path: Path): Set<unknown> {
  const families =
    path.length > 2
      ? []
      : familiesIn(workbook.shape).filter(({ refers }) => refers?.includes(String(path[0])));
  const rows = [
    ...families.flatMap((family) => workbook.optionsOf(family)),
    ...itemsOf(workbook.listAt(path).value),
  ];
  return new Set(rows.map((row) => cellsOf(row).id));
}

/** Sets one value. Nothing refers to a nested row, so renaming one also changes its id. */
export function withCell(workbook: Workbook, path: Path, value: unknown): Workbook {
  const [edited, id] = [workbook.with(path, value), [...path.slice(0, -1), 'id']];
  if (path.length <= 4 || path.at(-1) !== 'name' || !isOwnId(workbook.nodeAt(id)?.shape)) return edited;
  return edited.with(id, idFrom(String(value), idsAt(edited.with(id, ''), path.slice(0, -2))));
}

function missingFrom(workbook: Workbook, list: Pick<Node<ListShape>, 'shape' | 'value'>): Cells[] {
  const entries: Cells[] = [];
  for (const keys of missingEntries(workbook, list)) {
    // Stop one past the limit, which is enough for the check to refuse the table.
    if (entries.push({ ...cellsOf(blank(workbook, list.shape.item)), ...keys }) > LIMITS.tableRows) break;
  }
  return entries;
}

function blankList(workbook: Workbook, shape: ListShape): unknown[] {
  if (shape.each) return missingFrom(workbook, { shape, value: [] });
  const picked = shape.item.kind === 'choice' && !shape.faces;
  const length = shape.per ? workbook.rowsOf(shape.per).length : picked || shape.covers ? 0 : shape.min;
  return Array.from({ length }, () => blank(workbook, shape.item));
}

/** The initial value of a new field. Values that only the GM can supply stay blank, and the check reports them. */
export function blank(workbook: Workbook, shape: Shape): unknown {
  if (shape.start !== undefined) return shape.start;
  switch (shape.kind) {
    case 'text':
      return '';
    case 'number':
      return Math.max(0, shape.min);
    case 'flag':
      return false;
    case 'choice':
      return shape.refers ? '' : workbook.optionsOf(shape)[0]?.id;
    case 'list':
      return blankList(workbook, shape);
    case 'group':
      return Object.fromEntries(
        shape.fields.filter(({ optional }) => !optional).map((field) => [field.key, blank(workbook, field)]),
      );
    case 'union':
      return shape.variants[0] && blankVariant(workbook, shape.variants[0]);
  }
}

export const blankVariant = (workbook: Workbook, variant: Shape): Cells => ({
  type: variant.key,
  ...cellsOf(blank(workbook, variant)),
});

/** Replaces each `each` or `per` list with what `change` returns, unless that is undefined. */
function withLists(workbook: Workbook, change: (list: Node<ListShape>) => unknown[] | undefined): Workbook {
  const found = [...nodesIn(workbook.root)].filter(({ shape }) => shape.each ?? shape.per);
  // Inner lists go first, so that no edit shifts a path that is still to be visited.
  return found.reduceRight((edited, { path }) => {
    const entries = change(edited.listAt(path));
    return entries ? edited.with(path, entries) : edited;
  }, workbook);
}

/** Adds every missing companion row, such as a species' limits or a profession's benefits. */
export const withCompanions = (workbook: Workbook): Workbook =>
  withLists(workbook, (list) => {
    const { per, item } = list.shape;
    const short = per ? Math.max(0, workbook.rowsOf(per).length - itemsOf(list.value).length) : 0;
    const added = [
      ...missingFrom(workbook, list),
      ...Array.from({ length: short }, () => blank(workbook, item)),
    ];
    return added.length > 0 ? [...itemsOf(list.value), ...added] : undefined;
  });

/** Adds `copy` to every list that refers to the row `id`. Without a `copy`, removes `id` from those lists. */
function withListsUpdated(workbook: Workbook, table: string, id: unknown, copy?: unknown): Workbook {
  let edited = workbook;
  for (const link of backlinksTo(workbook, table)) {
    for (const [index, row] of workbook.rowsOf(link.table).entries()) {
      if (lists(link, row, id)) edited = withListing(edited, link, index, copy ?? id, copy !== undefined);
    }
  }
  return edited;
}

function nextRange(workbook: Workbook, list: Node<ListShape>): Cells {
  const { lowest, step, only } = totalsOf(workbook, list);
  const { to } = cellsOf(itemsOf(list.value).at(-1));
  const from =
    typeof to === 'number' ? (only?.find((total) => total > to) ?? to + step) : Math.max(0, lowest);
  return { from, to: from };
}

/** Adds an entry at the end of a list: a blank one, or a copy with its companions. */
export function withEntry(workbook: Workbook, path: Path, name = '', copyOf?: number): Workbook {
  const list = workbook.listAt(path);
  const [table, entries] = [String(path[0]), itemsOf(list.value)];
  const source = copyOf === undefined ? blank(workbook, list.shape.item) : entries[copyOf];
  if (list.shape.item.kind !== 'group') return workbook.with(path, [...entries, source]);
  const { off, ...cells } = cellsOf(source);
  const entry: Cells = { ...cells, ...(list.shape.covers && nextRange(workbook, list)) };
  if (name && fieldOf(list.shape, 'name')) entry.name = name;
  if (isOwnId(fieldOf(list.shape, 'id'))) entry.id = idFrom(name, idsAt(workbook, path));
  const added = workbook.with(path, [...entries, entry]);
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
  return withCompanions(withListsUpdated(copied, table, cells.id, entry.id));
}

/** Removes an entry and its companions. Other references to it are left for the check to report. */
export function withoutEntry(workbook: Workbook, path: Path, index: number): Workbook {
  const [table, entries] = [String(path[0]), itemsOf(workbook.listAt(path).value)];
  const { id } = cellsOf(entries[index]);
  const removed = workbook.with(path, entries.toSpliced(index, 1));
  if (path.length > 2 || removed.rowsOf(table).some((row) => id !== undefined && row.id === id))
    return removed;
  return withLists(withListsUpdated(removed, table, id), ({ shape, value }) => {
    if (shape.per === table) return itemsOf(value).toSpliced(index, 1);
    const key = keyInto(shape, table);
    return key ? itemsOf(value).filter((row) => cellsOf(row)[key] !== id) : undefined;
  });
}

/** Swaps an entry with the one before it. */
export function withEntryRaised(workbook: Workbook, path: Path, index: number): Workbook {
  const raised = (value: unknown): unknown[] =>
    itemsOf(value).toSpliced(
      index - 1,
      2,
      ...itemsOf(value)
        .slice(index - 1, index + 1)
        .reverse(),
    );
  const moved = workbook.with(path, raised(workbook.listAt(path).value));
  return path.length > 2
    ? moved
    : withLists(moved, ({ shape, value }) => (shape.per === path[0] ? raised(value) : undefined));
}
