import { z } from 'zod';
import { SOURCES, type Pack, type Table } from '@/lib/engine/pack';
import { LIMITS } from '@/lib/limits';
import type { Hints } from './hints';
import { firstOf } from './inspect';
import type { Problems } from './problem';

export const idSchema = z
  .string()
  .max(LIMITS.name)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected a lower-case id such as zero-g');

export const nameSchema = z.string().min(1).max(LIMITS.name);

/** The id of a row in one of these tables. */
export const idIn = (...tables: string[]): z.ZodString => idSchema.meta({ refers: tables });

/** The fields of a row that a GM can bar. A barred row stays in its table, so references to it remain valid. */
export const barrable = { id: idSchema, name: nameSchema, off: z.boolean().optional() };

interface TableHints extends Hints {
  description?: string;
  /** The table has exactly this many rows. */
  length?: number;
  /** A lower limit on rows than the usual one, for a table whose size multiplies the work of a step. */
  most?: number;
}

// A pack is pinned by the hash of what was parsed, so these schemas must not add defaults or change values.

export const tableOf = <Row>(
  row: z.ZodType<Row>,
  { length, most = length, ...hints }: TableHints = {},
): z.ZodType<Table<Row>> =>
  z.strictObject({
    title: nameSchema,
    source: z.enum(SOURCES),
    note: z.string().max(LIMITS.text).optional(),
    rows: z
      .array(row)
      .min(length ?? 1)
      .max(most ?? LIMITS.tableRows)
      .meta(hints),
  });

/** `check` adds the system's own checks. It runs only on tables that satisfy the schema and its hints. */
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
