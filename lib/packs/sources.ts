import { canonical } from '@/lib/ledger/chain';
import type { Pack, Table } from '@/lib/engine/pack';
import { isCells, withValue } from './tree';

/** A row's content, for comparison. It omits `off`, since barring a row does not make it the GM's own. */
export const contentOf = (row: unknown): string =>
  canonical(isCells(row) ? withValue(row, ['off'], undefined) : row);

export const sameRows = ({ rows: these }: Table, { rows: those }: Table): boolean =>
  these.length === those.length &&
  these.every((row, index) => row === those[index] || contentOf(row) === contentOf(those[index]));

/**
 * A table whose rows differ from the built-in ones is stored as `house`, whatever source it claims, and loses the
 * built-in note. `marks.ts` works out which of its rows are the GM's.
 */
export function withSource(builtIn: Table, table: Table): Table {
  const untouched = sameRows(table, builtIn);
  const source = untouched ? builtIn.source : 'house';
  const note = untouched ? builtIn.note : table.note === builtIn.note ? undefined : table.note;
  if (source === table.source && note === table.note) return table;
  return withValue<Table>({ ...table, source }, ['note'], note);
}

export function withSources(builtIn: Pack, pack: Pack): Pack {
  const tables = Object.entries(builtIn.tables).map(([id, table]) => [
    id,
    withSource(table, pack.tables[id] ?? table),
  ]);
  return { ...pack, tables: Object.fromEntries(tables) };
}
