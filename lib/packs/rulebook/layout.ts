import { diceNotation } from '@/lib/dice/notation';
import { tableDiceInWords, type TableDice } from '@/lib/dice/table-dice';
import type { Pausing } from '@/lib/pauses';
import type { Workbook } from '../workbook';
import { fieldsOf, type ListShape, type Shape } from '../shape';
import { cellsOf, isBlank, itemsOf, type Cells } from '../tree';
import { columnsOf, isNested, wordsOf, type Column } from './columns';

export interface Grid {
  kind: 'grid';
  columns: string[];
  rows: string[][];
}

/** A row that has tables of its own. */
export interface Card {
  title: string;
  /** The row's descriptive text. */
  prose: string[];
  facts: { label: string; text: string }[];
  parts: { title: string; note?: string; grid: Grid }[];
}

export type Layout = Grid | { kind: 'cards'; cards: Card[] };

/** In a table with many columns, those that are filled in less than this share of the rows are merged into one. */
const SPARSE = 1 / 3;
const MANY_COLUMNS = 5;

function remarks(columns: readonly Column[], entry: unknown, index: number): string {
  return columns
    .flatMap(({ label, kind, cell }) => {
      const text = cell(entry, index);
      return text ? (kind === 'flag' ? label : `${label}: ${text}`) : [];
    })
    .join('. ');
}

/** Leaves out the columns that are empty, and gathers the sparse ones into one. */
function gridOf(workbook: Workbook, list: ListShape, entries: readonly unknown[]): Grid {
  const filled = ({ cell }: Column): number => entries.filter(cell).length / entries.length;
  const used = columnsOf(workbook, list).filter((column) => filled(column) > 0);
  const thin = used.filter((column) => filled(column) < SPARSE);
  const sparse = used.length > MANY_COLUMNS && thin.length > 1 ? thin : [];
  const columns = used.filter((column) => !sparse.includes(column));
  if (sparse.length > 0)
    columns.push({ label: 'Also', cell: (entry, index) => remarks(sparse, entry, index) });
  return {
    kind: 'grid',
    columns: columns.map(({ label }) => label),
    rows: entries.map((entry, index) => columns.map(({ cell }) => cell(entry, index))),
  };
}

function partOf(workbook: Workbook, list: ListShape, title: string, beside: Cells): Card['parts'] {
  const entries = itemsOf(beside[list.key]);
  if (entries.length === 0) return [];
  const grid = gridOf(workbook, list, entries);
  if (list.covers?.dice) grid.columns[0] = tableDiceInWords((beside.dice as TableDice) ?? list.covers.dice);
  if (list.faces) grid.columns[0] = diceNotation([entries.length]);
  return [{ title, grid }];
}

/** Adds a nested field to its row's card: its table under the field's name, and its other values below that. */
function unfold(workbook: Workbook, card: Card, field: Shape, beside: Cells): void {
  if (field.kind === 'list') return void card.parts.push(...partOf(workbook, field, field.label, beside));
  if (isBlank(beside[field.key])) return;
  const cells = cellsOf(beside[field.key]);
  for (const inner of fieldsOf(field)) {
    if (inner.kind === 'list' && isNested(inner)) {
      const parts = partOf(workbook, inner, field.label, cells);
      card.parts.push(...parts.map((part) => ({ ...part, note: field.description })));
    } else if (!inner.dice) {
      const text = wordsOf(workbook, inner, cells[inner.key]);
      if (text && text !== field.label)
        card.facts.push({ label: `${field.label}: ${inner.label.toLowerCase()}`, text });
    }
  }
}

function cardOf(workbook: Workbook, list: ListShape, entry: unknown, index: number): Card {
  const said = columnsOf(workbook, list)
    .map((column) => ({ ...column, text: column.cell(entry, index) }))
    .filter(({ text }) => text);
  const heading = said.splice(0, list.faces || list.covers ? 2 : 1);
  const card: Card = {
    title: heading.map(({ text }) => text).join(' · '),
    prose: said.filter(({ prose }) => prose).map(({ text }) => text),
    facts: said.filter(({ prose }) => !prose).map(({ label, text }) => ({ label, text })),
    parts: [],
  };
  for (const field of fieldsOf(list).filter(isNested)) unfold(workbook, card, field, cellsOf(entry));
  return card;
}

/** Lays out a table for reading: one grid if its rows are simple, or a card for each row if they hold tables. */
export function* layoutOf(workbook: Workbook, table: string): Pausing<Layout> {
  const list = workbook.listAt([table, 'rows']).shape;
  const entries = workbook.rowsOf(table);
  if (!fieldsOf(list).some(isNested)) return gridOf(workbook, list, entries);
  const cards: Card[] = [];
  for (const [index, entry] of entries.entries()) {
    yield;
    cards.push(cardOf(workbook, list, entry, index));
  }
  return { kind: 'cards', cards };
}
