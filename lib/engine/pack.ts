import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import type { Hints } from '@/lib/packs/hints';
import { firstOf } from '@/lib/packs/inspect';
import type { Problems } from '@/lib/packs/problem';

export { parsePack } from '@/lib/packs/inspect';

const sourceSchema = z.enum(['published', 'reconstructed', 'stand-in', 'house']);

/** Where a table comes from. The interface says so wherever it is not `published`. */
export interface Provenance {
  title: string;
  source: z.infer<typeof sourceSchema>;
  note?: string;
}

export interface Table<Row = unknown> extends Provenance {
  rows: Row[];
}

/** A table that a prompt draws on, or the one row of it that it is confined to. */
export type Drawn = Table | { table: Table; row: object };

export interface Pack<Tables = Record<string, Table>> {
  format: 'muster-pack';
  version: 1;
  system: string;
  /** The revision of the system that it is for. The first leaves it out. */
  revision?: number;
  tables: Tables;
}

export const idSchema = z
  .string()
  .max(LIMITS.name)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected a lower-case id such as zero-g');

export const nameSchema = z.string().min(1).max(LIMITS.name);

/** The id of a row in one of these tables. */
export const idIn = (...tables: string[]): z.ZodString => idSchema.meta({ refers: tables });

/** The fields of a row that a GM can bar. It stays in its table, so whatever names it is still sound. */
export const barrable = { id: idSchema, name: nameSchema, off: z.boolean().optional() };

/** Why a row cannot be had, if the GM has barred it. */
export const barred = ({ name, off }: { name: string; off?: boolean }): string | undefined =>
  off ? `The GM has barred ${name} from this campaign.` : undefined;

interface TableHints extends Hints {
  description?: string;
  /** It has exactly so many rows. */
  length?: number;
  /** For a table whose rows multiply the work of a step. */
  most?: number;
}

// A pack is pinned by the hash of what was parsed, so these schemas must not add defaults or change values.

export const tableOf = <Row>(
  row: z.ZodType<Row>,
  { length, most = length, ...hints }: TableHints = {},
): z.ZodType<Table<Row>> =>
  z.strictObject({
    title: nameSchema,
    source: sourceSchema,
    note: z.string().max(LIMITS.text).optional(),
    rows: z
      .array(row)
      .min(length ?? 1)
      .max(most ?? LIMITS.tableRows)
      .meta(hints),
  });

/** `check` finds what only the system knows to be wrong. It can rely on all that the schema and its hints say. */
export const packOf = <Tables>(
  system: string,
  tables: z.ZodType<Tables>,
  check?: (tables: Tables) => Problems,
  revision = 1,
): z.ZodType<Pack<Tables>> =>
  z.strictObject({
    format: z.literal('muster-pack'),
    version: z.literal(1),
    system: z.literal(system),
    revision: revision === 1 ? z.literal(1).optional() : z.literal(revision),
    tables: tables.superRefine(
      (parsed, context) => {
        for (const { path, message } of firstOf(check?.(parsed) ?? []))
          context.addIssue({ code: 'custom', path: [...path], message });
      },
      { when: ({ issues }) => issues.length === 0 },
    ),
  });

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
