import type { Table } from '@/lib/engine/pack';
import type { RollRow } from '@/lib/engine/prompts/roll';

export const D10 = [10] as const;
export const D100 = [100] as const;

type Span = Pick<RollRow, 'from' | 'to'>;

/** The pack's schema has checked that every total has a row. */
export function rowAt<Row extends Span>(table: Table<Row>, total: number): Row {
  const row = table.rows.find(({ from = -Infinity, to = Infinity }) => total >= from && total <= to);
  if (!row) throw new Error(`${table.title} has no row for ${total}`);
  return row;
}

/** A table as a roll shows it. */
export const rowsOf = <Row extends Span>(
  table: Table<Row>,
  label: (row: Row) => string,
  detail?: (row: Row) => string | undefined,
): RollRow[] =>
  table.rows.map((row) => ({ from: row.from, to: row.to, label: label(row), detail: detail?.(row) }));
