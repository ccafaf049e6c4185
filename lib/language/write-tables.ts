import { dequal } from 'dequal/lite';
import { isMap, isSeq } from 'yaml';
import { poolIn, tableDiceInWords, tableDiceProblem } from '@/lib/dice/table-dice';
import { totalsIn, waysOf } from '@/lib/dice/ways';
import type { Pack } from '@/lib/engine/pack';
import { LIMITS } from '@/lib/limits';
import type { Cells } from '@/lib/packs/tree';
import { Refusal } from '@/lib/refusal';
import { readOutline, type GameFile } from './file';
import { idOf } from './ids';
import { Mistakes } from './mistake';
import { follow, readSource } from './source';
import { columnAt, endOf, inline, startOf, textOf, withEntries, withFields } from './splice';
import type { PackTable, WrittenTable } from './tables';

// Writes a pack's tables back into a game file: the reverse of `readTable`.

type Changes = Map<string, { name: string; text: string } | undefined>;

function rollOf({ from, to }: Cells): unknown {
  if (from === to) return from;
  if (to === undefined) return `${from}+`;
  if (from === undefined) return `${to} or less`;
  return Number(from) < 0 ? `${from} to ${to}` : `${from}-${to}`;
}

/** A row's cells as a file has them. */
function cellsIn(row: Cells): Cells {
  const { from, to, name = '', id, ...rest } = row;
  const cells = Object.entries({ roll: rollOf(row), name, ...rest, id });
  return Object.fromEntries(cells.filter(([key, value]) => key === 'name' || (value ?? '') !== ''));
}

/** Whether its rows are its dice's totals in order, and so need no rolls. */
function isInOrder({ dice, rows }: PackTable): boolean {
  if (!dice || tableDiceProblem(tableDiceInWords(dice))) return false;
  return dequal(totalsIn(waysOf(poolIn(dice))), rows.map(rollOf));
}

/** For each row, the place of the one that it was: the same row, or failing that the one with its id or its rolls. */
function origins(before: readonly Cells[], after: readonly Cells[]): (number | undefined)[] {
  const found: (number | undefined)[] = after.map(() => undefined);
  for (const keyOf of [({ id }: Cells) => id, rollOf]) {
    const taken = new Set(found);
    const free = new Map(before.flatMap((row, place) => (taken.has(place) ? [] : [[keyOf(row), place]])));
    free.delete(undefined);
    after.forEach((row, place) => {
      if (found[place] !== undefined) return;
      found[place] = free.get(keyOf(row));
      free.delete(keyOf(row));
    });
  }
  return found;
}

function rowsText(text: string, list: unknown, written: WrittenTable, table: PackTable): string {
  const nodes = isSeq(list) ? list.items : [list];
  const keysOf = (node: unknown): string[] =>
    isMap(node) ? node.items.map(({ key }) => idOf(String(key))) : ['name'];
  const titleOf = (id: string): string => written.columns.find((column) => column.id === id)?.title ?? id;
  const needsNoRolls = !nodes.some((node) => keysOf(node).includes('roll')) && isInOrder(table);
  const places = origins(written.table.rows, table.rows);
  const times = new Map<string, number>();

  const entries = table.rows.map((row, place) => {
    const was = places[place];
    const node = nodes[was ?? -1];
    const [keys, old] = [node ? keysOf(node) : ['name'], cellsIn(written.table.rows[was ?? -1] ?? {})];
    const cells = cellsIn(row);
    // What the reader would work out for itself is left for it to.
    const stem = idOf(String(keys.includes('id') && cells.id === old.id ? '' : cells.name));
    const time = (times.get(stem) ?? 0) + 1;
    if (cells.id === (cells.roll !== undefined && time > 1 ? `${stem}-again-${time}` : stem)) delete cells.id;
    const counted = String(cells.id ?? stem);
    times.set(counted, (times.get(counted) ?? 0) + 1);
    if (needsNoRolls) delete cells.roll;
    if (!keys.includes('name') && cells.name === String(cells.gain ?? cells.story).slice(0, LIMITS.name))
      delete cells.name;

    const changes: Changes = new Map();
    for (const id of keys) if (id in old && !(id in cells)) changes.set(id, undefined);
    for (const [id, value] of Object.entries(cells))
      if (!node || !keys.includes(id) || !dequal(value, old[id]))
        changes.set(id, { name: titleOf(id), text: inline(value) });
    if (changes.size === 0) return { was, text: textOf(text, node) };
    if (isMap(node)) return { was, text: withFields(text, node, changes, idOf) };
    const fields = Object.entries(cells).map(([id, value]) => `${inline(titleOf(id))}: ${inline(value)}`);
    return { was, text: fields.length === 1 ? inline(cells.name) : `{ ${fields.join(', ')} }` };
  });
  return isSeq(list) ? withEntries(text, list, entries) : `[${entries.map((row) => row.text).join(', ')}]`;
}

const headOf = ({ dice, source, note }: PackTable): Cells => ({
  dice: dice && tableDiceInWords(dice),
  source: source === 'published' ? undefined : source,
  note: note || undefined,
});

/** The node that holds a table, and its new text. */
function tableText(file: GameFile, written: WrittenTable, table: PackTable): [node: unknown, text: string] {
  const { text, document } = file.source;
  const list = follow(document, written.rowsPath).node;
  const rows = rowsText(text, list, written, table);
  // A trait's own list of rows has nowhere to keep anything else.
  if (idOf(String(written.rowsPath[0])) !== 'tables') return [list, rows];
  const changes: Changes = new Map();
  for (const [name, value] of Object.entries(headOf(table)))
    if (value !== headOf(written.table)[name])
      changes.set(name, value === undefined ? undefined : { name, text: inline(value) });
  const { node, offset } = follow(document, written.rowsPath.slice(0, 2));
  if (isMap(node))
    return [node, withFields(text, node, changes.set('rows', { name: 'rows', text: rows }), idOf, 'rows')];
  const fields = [...changes.values()].flatMap((field) => (field ? `${field.name}: ${field.text}` : []));
  if (fields.length === 0) return [list, rows];
  if (isSeq(list) && list.flow) return [list, `{ ${fields.join(', ')}, rows: ${rows} }`];
  const column = columnAt(text, startOf(list));
  const pad = column > columnAt(text, offset) ? '' : '  ';
  const head = [...fields, 'rows:'].join(`\n${' '.repeat(column)}${pad}`);
  return [list, `${pad}${head}${`\n${' '.repeat(column)}${rows}`.replace(/\n(?=.)/g, `\n${pad}  `)}`];
}

/** `withTables`, for a file that has been read. */
export function textWith(file: GameFile, tables: Pack['tables']): string {
  const { text } = file.source;
  const edits = file.written.flatMap((written) => {
    const table = tables[written.id] as PackTable | undefined;
    return table && !dequal(table, written.table) ? [tableText(file, written, table)] : [];
  });
  return edits
    .sort(([a], [b]) => startOf(b) - startOf(a))
    .reduce((so, [node, part]) => so.slice(0, startOf(node)) + part + so.slice(endOf(text, node)), text);
}

/** Refuses a text whose tables cannot be read. */
export function outlineOf(text: string): GameFile {
  const [source, mistakes] = [readSource(text), new Mistakes()];
  const file = source.problem ? undefined : readOutline(source, mistakes);
  if (!file) throw new Refusal((source.problem ?? mistakes.all[0])?.message);
  return file;
}

/** The text with these tables in place of its own. Only the cells that differ are rewritten, and comments are kept. */
export const withTables = (text: string, tables: Pack['tables']): string => textWith(outlineOf(text), tables);
