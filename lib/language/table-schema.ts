import { z } from 'zod';
import { SOURCES } from '@/lib/engine/pack';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import { choiceOf } from '@/lib/packs/hints';
import { idSchema, nameSchema } from '@/lib/packs/schema';
import { capitalised } from '@/lib/words';
import type { Column, PackTable, WrittenTable } from './tables';

// A game's tables get a schema from their columns, and with it the grids, the paste, the check and the rules page.

const { number: MOST, text: MOST_TEXT } = GAME_LIMITS;

const sentences = z.string().max(MOST_TEXT);
const total = z.int().min(-MOST).max(MOST);

const TONES = choiceOf({ triumph: 'Triumph', disaster: 'Disaster', plain: 'Plain' });

function cellSchema({ id, title, holds, list }: Column, { rows }: PackTable): z.ZodType {
  const isLong = rows.some((row) => [row[id]].flat().some((cell) => String(cell).length > LIMITS.name));
  const one = {
    text: isLong ? sentences : nameSchema,
    whole: total,
    number: z.number().min(-MOST).max(MOST).multipleOf(0.001),
    'yes-or-no': z.boolean(),
  }[holds];
  return (list ? z.array(one).max(GAME_LIMITS.list) : one).meta({ title: capitalised(title) }).optional();
}

function tableSchema({ table, columns, ranged }: WrittenTable): z.ZodType {
  const { rows, dice } = table;
  // A column that Muster knows is offered where the file uses it, or where a row that is rolled would want it.
  const known = {
    about: sentences,
    story: sentences,
    gain: sentences,
    needs: sentences,
    tone: TONES,
    once: z.boolean(),
  };
  const used = Object.entries(known).filter(
    ([id]) => rows.some((row) => id in row) || (dice && (id === 'story' || id === 'gain')),
  );
  const row = z.strictObject({
    ...(ranged && { from: total.optional(), to: total.optional() }),
    id: idSchema,
    name: nameSchema,
    ...(!ranged && { off: z.boolean().optional() }),
    ...Object.fromEntries(used.map(([id, schema]) => [id, schema.optional()])),
    ...Object.fromEntries(columns.map((column) => [column.id, cellSchema(column, table)])),
  });
  const ends = {
    lowest: rows[0]?.from as number | undefined,
    highest: rows.at(-1)?.to as number | undefined,
  };
  return z.strictObject({
    title: nameSchema,
    source: z.enum(SOURCES),
    note: z.string().max(LIMITS.text).optional(),
    ...(dice && {
      dice: z
        .union([z.array(z.int().min(2).max(100)).min(1).max(4), nameSchema])
        .meta({ dice: true, readings: true }),
    }),
    rows: z
      .array(row)
      .min(1)
      .max(LIMITS.tableRows)
      .meta(ranged ? { covers: dice ? { dice: [6] } : ends } : {}),
  });
}

export const tablesSchema = (tables: readonly WrittenTable[]): z.ZodType<Record<string, PackTable>> =>
  z.strictObject(Object.fromEntries(tables.map((table) => [table.id, tableSchema(table)]))) as never;
