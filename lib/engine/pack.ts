export const SOURCES = ['published', 'reconstructed', 'stand-in', 'house'] as const;

/** Where a table comes from. The interface says so wherever it is not `published`. */
export interface Provenance {
  title: string;
  source: (typeof SOURCES)[number];
  note?: string;
}

export interface Table<Row = unknown> extends Provenance {
  rows: Row[];
}

/** A table that a prompt uses, or just the one row of it that the prompt uses. */
export type TableRef = Table | { table: Table; row: object };

export interface Pack<Tables = Record<string, Table>> {
  format: 'muster-pack';
  version: 1;
  system: string;
  /** The revision of the system that it is for. The first leaves it out. */
  revision?: number;
  /** For a GM's own game, its whole file. `tables` are then those that the text gives. */
  text?: string;
  tables: Tables;
}

/** Why a row cannot be chosen, if the GM has barred it. */
export const barred = ({ name, off }: { name: string; off?: boolean }): string | undefined =>
  off ? `The GM has barred ${name} from this campaign.` : undefined;

/** Where each id was last found. A step may look up every row of a table, and a table may have a thousand. */
const places = new WeakMap<Table, Map<string, number>>();

/** For references that the pack's schema, or a prompt's validator, has already checked. */
export function rowById<Row extends { id: string }>(table: Table<Row>, id: string): Row {
  const known = table.rows[places.get(table)?.get(id) ?? 0];
  if (known?.id === id) return known;
  places.set(table, new Map(table.rows.map((row, index) => [row.id, index])));
  const row = table.rows.find((candidate) => candidate.id === id);
  if (!row) throw new Error(`${table.title} has no row "${id}"`);
  return row;
}

/** The table with some of its rows changed, by their ids. */
export const withRows = <Row extends { id: string }>(
  table: Table<Row>,
  changes: Record<string, (row: Row) => Row>,
): Table<Row> => ({ ...table, rows: table.rows.map((row) => changes[row.id]?.(row) ?? row) });
