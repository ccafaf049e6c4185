import { readTableDice, tableDiceOf, type TableDice } from '@/lib/dice/table-dice';
import { totalsIn, waysOf } from '@/lib/dice/ways';
import { SOURCES, type Table } from '@/lib/engine/pack';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import { isCells, type Cells, type Path } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { idOf } from './ids';
import { at, Mistake } from './mistake';
import {
  among,
  anything,
  fieldsIn,
  holding,
  itemsIn,
  name,
  namedIn,
  needed,
  read,
  words,
  yesOrNo,
  yesOrNoIn,
} from './parts';
import type { Given, Part } from './parts';

// Turns the tables of a game file into those of a pack, which the grids edit and the steps read.

/** The columns that mean something to Muster. Any other is the game's own. */
export const ROW = {
  name: name.describe('What the row is called.'),
  roll: words.describe('The totals that give it: 3, 1-3, 11+ or 2 or less.'),
  about: words.describe('One plain sentence on what it is.'),
  story: words.describe('A line for the life story, with no subject: "Lost a hand to the saw."'),
  gain: words.describe('What it gives: "+1 Grit, Pilot, 500 credits", or the name of a routine or a table.'),
  needs: words.describe('What must be true for it to be chosen: "Grit >= 8".'),
  tone: among('triumph', 'disaster', 'plain').describe('How it feels to roll it.'),
  includes: anything.describe('For a group of skills: those among which each level must be placed.'),
  once: yesOrNo.describe('It can be held only once.'),
  off: yesOrNo.describe('It is barred: shown, and never chosen or gained.'),
  id: name.describe('What character files call it, if not its name.'),
};

export const TABLE = {
  rows: holding({ fields: ROW, open: true }).describe(
    'The rows: a list of names, or of rows with columns of your own.',
  ),
  dice: words.describe('What it is rolled on, such as 2d6 or d66. Without dice, every row is as likely.'),
  source: among(...SOURCES).describe('Players are told of a table that is a stand-in or a house table.'),
  note: words.describe('Shown with the table on the rules page.'),
};

export interface Column {
  id: string;
  title: string;
  holds: 'text' | 'whole' | 'number' | 'yes-or-no';
  list: boolean;
}

export interface PackTable extends Table<Cells> {
  dice?: TableDice;
}

/** A table as its file has it. */
export interface WrittenTable {
  id: string;
  table: PackTable;
  /** The game's own, and `includes`. */
  columns: Column[];
  /** Its rows have totals. */
  ranged: boolean;
  /** Where its list of rows is. */
  rowsPath: Path;
}

const RANGE = /^(-?\d+)(?:(\+| or (?:more|higher))|( or (?:less|lower))|\s*(?:-|to)\s*(-?\d+))?$/;

function rangeIn({ value, path }: Part): Cells {
  const text = read(words, { value, path }).toLowerCase().replace(/[−–]/g, '-');
  const [, first, more, less, last = first] = RANGE.exec(text) ?? [];
  if (!first) throw new Mistake('A roll is written as 3, 1-3, 11+ or 2 or less.', path);
  return { ...(!less && { from: Number(first) }), ...(!more && { to: Number(last) }) };
}

/** A row's cells by their columns' ids. Those of the game's own columns are still as they were written. */
function rowIn(part: Part, own: (cell: Part & { name: string }) => void): Cells {
  const row: Cells = {};
  const cells = isCells(part.value) ? namedIn(part, 'column') : [{ ...part, name: 'name' }];
  for (const cell of cells.filter(({ value }) => value !== null && value !== '')) {
    const id = idOf(cell.name);
    if (id === 'from' || id === 'to')
      throw new Mistake(
        `A column cannot be called ${quoted(cell.name)}. Give totals as "roll: 1-3".`,
        cell.path,
      );
    if (id === 'roll') Object.assign(row, rangeIn(cell));
    else if (id === 'gain')
      row.gain = itemsIn(cell)
        .map((item) => read(words, item))
        .join(', ');
    else if (id !== 'includes' && Object.hasOwn(ROW, id))
      row[id] = read<unknown>(ROW[id as keyof typeof ROW], cell);
    else {
      own(cell);
      row[id] = cell.value;
    }
  }
  row.name ??= String(row.gain ?? row.story ?? '').slice(0, LIMITS.name);
  if (!idOf(String(row.name))) throw new Mistake('This row needs a name.', part.path);
  return row;
}

function columnOf(id: string, cells: readonly (Part & { name: string })[]): Column {
  const items = cells.flatMap(itemsIn);
  const nested = items.find(({ value }) => typeof value === 'object' && value !== null);
  if (nested) throw new Mistake('A cell holds a number, some words, or a list of those.', nested.path);
  const all = (test: (value: unknown) => boolean): boolean => items.every(({ value }) => test(value));
  const isNumeric = all((value) => typeof value === 'number');
  const numeric = all(Number.isInteger) ? 'whole' : 'number';
  const list = id === 'includes' || cells.some(({ value }) => Array.isArray(value));
  const holds = isNumeric
    ? numeric
    : !list && all((value) => yesOrNoIn(value) !== undefined)
      ? 'yes-or-no'
      : 'text';
  return { id, title: cells[0]?.name ?? id, holds, list };
}

function cellOf({ holds, list }: Column, value: unknown): unknown {
  const one = (item: unknown): unknown =>
    holds === 'text' ? String(item ?? '').trim() || 'none' : holds === 'yes-or-no' ? yesOrNoIn(item) : item;
  return list ? [value].flat().map(one) : one(value);
}

/** Rows that are rolled for may share a name, and are then numbered. */
function giveIds(rows: readonly Cells[], ranged: boolean): void {
  const times = new Map<string, number>();
  for (const row of rows) {
    const id = idOf(String(row.id ?? row.name));
    const time = (times.get(id) ?? 0) + 1;
    times.set(id, time);
    row.id = ranged && time > 1 ? `${id}-again-${time}` : id;
  }
}

export function readTable(title: string, part: Part): WrittenTable {
  const given: Given<typeof TABLE> = Array.isArray(part.value)
    ? { rows: part }
    : fieldsIn(TABLE, part, 'A table');
  const list = needed(given.rows, part, 'A table needs its rows.');
  const own = new Map<string, (Part & { name: string })[]>();
  const rows = itemsIn(list).map((item, index) => {
    if (index === LIMITS.tableRows)
      throw new Mistake(`A table has at most ${counted(LIMITS.tableRows, 'row')}.`, item.path);
    return rowIn(item, (cell) => {
      const id = idOf(cell.name);
      if (!own.get(id)?.push(cell)) own.set(id, [cell]);
      if (own.size > GAME_LIMITS.columns)
        throw new Mistake(
          `A table has at most ${counted(GAME_LIMITS.columns, 'column')} of its own.`,
          cell.path,
        );
    });
  });
  const columns = [...own].map(([id, cells]) => columnOf(id, cells));
  for (const row of rows)
    for (const column of columns) if (column.id in row) row[column.id] = cellOf(column, row[column.id]);

  const { dice, source, note } = given;
  const pool = dice && at(dice.path, () => readTableDice(dice.value));
  const hasRoll = (row: Cells): boolean => 'from' in row || 'to' in row;
  const ranged = !!pool || rows.some(hasRoll);
  if (pool && !rows.some(hasRoll)) {
    const totals = totalsIn(waysOf(pool));
    if (totals.length !== rows.length)
      throw new Mistake(
        `${dice.value} has ${counted(totals.length, 'total')}, and the table has ${counted(rows.length, 'row')}. Give each row a roll, such as "roll: 1-3".`,
        dice.path,
      );
    rows.forEach((row, index) => Object.assign(row, { from: totals[index], to: totals[index] }));
  }
  const bare = ranged ? rows.findIndex((row) => !hasRoll(row)) : -1;
  if (bare >= 0) throw new Mistake('This row needs a roll, as the others have.', [...list.path, bare]);
  const barred = ranged ? rows.findIndex((row) => 'off' in row) : -1;
  if (barred >= 0)
    throw new Mistake('A row with a roll cannot be barred. Change it instead.', [...list.path, barred]);
  giveIds(rows, ranged);
  const table = {
    title,
    source: source?.value ?? 'published',
    ...(note?.value && { note: note.value }),
    ...(pool && { dice: tableDiceOf(pool) }),
    rows,
  };
  return { id: idOf(title), table, columns, ranged, rowsPath: list.path };
}
