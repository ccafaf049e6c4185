import { canonical } from '@/lib/ledger/chain';
import type { Pack, Table } from '../pack';
import { isCells, withValue } from './tree';

const content = ({ rows }: Table): string =>
  canonical(rows.map((row) => (isCells(row) ? withValue(row, ['off'], undefined) : row)));

/**
 * A table whose rows differ from the built-in ones is `house`, whatever it claims, and loses the note that was
 * about those. Barring a row changes nobody's authorship.
 */
export function withSource(builtIn: Table, table: Table): Table {
  if (table === builtIn) return table;
  const untouched = content(table) === content(builtIn);
  const note = untouched ? builtIn.note : table.note === builtIn.note ? undefined : table.note;
  return withValue({ ...table, source: untouched ? builtIn.source : 'house' }, ['note'], note);
}

export function withSources(builtIn: Pack, pack: Pack): Pack {
  const tables = Object.entries(builtIn.tables).map(([id, table]) => [
    id,
    withSource(table, pack.tables[id] ?? table),
  ]);
  return { ...pack, tables: Object.fromEntries(tables) };
}
