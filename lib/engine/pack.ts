import { utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { parse } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';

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

export interface Pack<Tables = Record<string, Table>> {
  format: 'muster-pack';
  version: 1;
  system: string;
  tables: Tables;
}

export const idSchema = z
  .string()
  .max(LIMITS.name)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected a lower-case id such as zero-g');

export const nameSchema = z.string().min(1).max(LIMITS.name);

// A pack is pinned by the hash of what was parsed, so these schemas must not add defaults or change values.

export const tableOf = <Row>(row: z.ZodType<Row>): z.ZodType<Table<Row>> =>
  z.strictObject({
    title: nameSchema,
    source: sourceSchema,
    note: z.string().max(LIMITS.text).optional(),
    rows: z
      .array(z.unknown())
      .max(LIMITS.tableRows, `a table has at most ${counted(LIMITS.tableRows, 'row')}`)
      .pipe(z.array(row).min(1)),
  });

export const packOf = <Tables>(system: string, tables: z.ZodType<Tables>): z.ZodType<Pack<Tables>> =>
  z.strictObject({
    format: z.literal('muster-pack'),
    version: z.literal(1),
    system: z.literal(system),
    tables,
  });

export function checkPackSize(bytes: number): void {
  if (bytes > LIMITS.packBytes) throw new Refusal(`A pack is at most ${LIMITS.packBytes / 2 ** 20} MB.`);
}

export function parsePack(schema: z.ZodType<Pack>, input: unknown): Pack {
  const pack = parse(schema, input);
  checkPackSize(utf8ToBytes(JSON.stringify(pack)).length);
  return pack;
}

/** For references that the pack's schema, or a prompt's validator, has already checked. */
export function rowById<Row extends { id: string }>(table: Table<Row>, id: string): Row {
  const row = table.rows.find((candidate) => candidate.id === id);
  if (!row) throw new Error(`${table.title} has no row "${id}"`);
  return row;
}

/** The tables among these that a reader must not take for the game's own. */
export const unpublished = (tables: readonly Provenance[]): Provenance[] =>
  tables
    .filter(({ source }) => source !== 'published')
    .map(({ title, source, note }) => ({ title, source, note }));
