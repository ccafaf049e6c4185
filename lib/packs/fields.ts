import { z } from 'zod';
import type { Table } from '@/lib/engine/pack';
import { idIn, idSchema, nameSchema, tableOf } from './schema';

// The fields and tables that most games' packs have.

export const idAndName = { id: idSchema, name: nameSchema };
export const amount = z.int().min(0).max(100);
export const shift = z.int().min(-100).max(100);
export const money = z.int().min(0).max(1_000_000_000);
export const flag = z.boolean().optional();

export const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> => z.array(entry).max(100);

export const idsIn = (...tables: string[]): z.ZodArray<z.ZodString> => listOf(idIn(...tables));

/** A table whose rows have these fields. */
export const table = <Shape extends z.ZodRawShape>(
  shape: Shape,
  hints?: Parameters<typeof tableOf>[1],
): z.ZodType<Table<z.output<z.ZodObject<Shape, z.core.$strict>>>> => tableOf(z.strictObject(shape), hints);

/** One of a union's kinds, with its name and the ways in which people write it. */
export const kind = <const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
  title: string,
  ...phrases: string[]
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z
    .strictObject({ type: z.literal(type), ...shape } as { type: z.ZodLiteral<Type> } & Shape)
    .meta({ title, ...(phrases.length > 0 && { phrases }) }) as never;

type Figures<Id> = Table<{ id: Id; name: string; value: number }>;

/** A game's single numbers, each by its id, with its name and the book's value. */
export const figuresOf = <Id extends string>(
  figures: Record<Id, [string, number]>,
  note?: string,
): Figures<Id> => ({
  title: 'Figures',
  source: 'published',
  ...(note && { note }),
  rows: (Object.keys(figures) as Id[]).map((id) => ({ id, name: figures[id][0], value: figures[id][1] })),
});

/** A GM may change the figures, and may neither add nor remove one. */
export const figuresLike = <Id extends string>(
  { rows }: Figures<Id>,
  value: z.ZodInt,
): z.ZodType<Figures<Id>> =>
  table({ id: z.enum(rows.map(({ id }) => id)), name: nameSchema, value }, { each: ['id'] });
