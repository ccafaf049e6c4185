import { z } from 'zod';
import { idSchema as id, nameSchema as name, packOf, tableOf, type Pack } from '@/lib/engine/pack';
import { packProblems } from './check';

/** Ruling 1. */
export const D6 = [6] as const;

const amount = z.int().min(0).max(100);
const ids = z.array(id);
const named = { id, name };

/** One skill for each face of the die. */
const column = { ...named, skills: ids.length(6) };

export const figureIds = z.enum([
  'ability-points',
  'training-points',
  'unlisted-skill-cost',
  'highest-skill',
  'gimmick-ability-points',
  'gimmick-skill-points',
]);

const effectSchema = z.discriminatedUnion('type', [
  /** The player picks, where there is more than one. */
  z.strictObject({ type: z.literal('gimmick'), gimmicks: ids.min(1), mechanical: z.boolean().optional() }),
  z.strictObject({ type: z.literal('train'), points: amount, skills: ids.min(1) }),
  z.strictObject({ type: z.literal('exchange'), points: amount }),
  z.strictObject({ type: z.literal('forget'), points: amount }),
  z.strictObject({ type: z.literal('asset'), asset: id }),
]);

const tablesSchema = z.strictObject({
  figures: tableOf(z.strictObject({ id: figureIds, name, value: amount.min(1) })),
  abilities: tableOf(z.strictObject(named)),
  skills: tableOf(z.strictObject({ ...named, ability: id })),
  gimmicks: tableOf(
    z.strictObject({ ...named, kind: z.enum(['beneficial', 'psionic', 'detrimental', 'event-only']) }),
  ),
  assets: tableOf(z.strictObject({ ...named, kind: z.enum(['contact', 'possession']) })),
  health: tableOf(z.strictObject({ ...named, boxes: amount })),
  species: tableOf(
    z.strictObject({
      ...named,
      maxEmploymentRolls: amount,
      backgrounds: z.array(z.strictObject({ id, sex: z.enum(['male', 'female']).optional() })).min(1),
    }),
  ),
  /** A row for each species, under the same id. */
  'species-limits': tableOf(
    z.strictObject({
      id,
      abilities: z.array(z.strictObject({ id, min: amount, max: amount })),
      gimmicks: ids,
    }),
  ),
  /** The columns of this table are the family backgrounds. */
  'early-education': tableOf(z.strictObject(column)),
  'higher-education': tableOf(z.strictObject({ ...column, background: id })),
  employment: tableOf(z.strictObject({ ...column, backgrounds: ids })),
  /** A row for each face of the category die. A row without results is a quiet life. */
  events: tableOf(
    z.strictObject({
      ...named,
      barredBackgrounds: ids,
      results: z.array(z.strictObject({ ...named, effect: effectSchema })),
    }),
  ),
});

export type Tables = z.infer<typeof tablesSchema>;
export type HardNovaPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Column = Row<'early-education'>;
export type EventEffect = z.infer<typeof effectSchema>;

export const packSchema: z.ZodType<HardNovaPack> = packOf(
  'hardnova',
  tablesSchema.superRefine(
    (tables, context) => {
      const [message] = packProblems(tables, figureIds.options);
      if (message) context.addIssue({ code: 'custom', message });
    },
    { when: ({ issues }) => issues.length === 0 },
  ),
);
