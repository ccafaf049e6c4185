import { z } from 'zod';
import { idSchema as id, nameSchema as name, packOf, tableOf, type Pack } from '@/lib/engine/pack';
import { packProblems } from './check';

const named = { id, name };
const sentence = z.string().min(1).max(1_000);
const sides = z.int().min(2).max(100);

/** A move that only some Callings and Fates open. */
const move = z.enum(['lend-enigma', 'downgrade-fate', 'escape']).optional();

/** A Calling or a Fate. Ruling 3: a name with a slash has a label for each side of it. */
const role = z.strictObject({
  ...named,
  applies: sentence,
  move,
  labels: z.array(z.strictObject({ ...named, note: sentence.optional(), move })),
});

const tablesSchema = z.strictObject({
  figures: tableOf(
    z.strictObject({ id: z.enum(['most-allies-and-enemies']), name, value: z.int().min(1).max(100) }),
  ),
  traits: tableOf(
    z.strictObject({ ...named, batch: z.enum(['attributes', 'talents', 'identity']), summary: sentence }),
  ),
  /** The five dice that every batch hands out. Two may be alike. */
  dice: tableOf(z.strictObject({ id, sides })),
  /** A die without a row here falls no further. */
  downgrades: tableOf(z.strictObject({ id, from: sides, to: sides })),
  species: tableOf(
    z.strictObject({
      ...named,
      summary: sentence.optional(),
      speciesDie: z.array(id),
      racial: z.array(id).length(5),
      limitations: z.array(z.strictObject({ trait: id, bound: z.enum(['least', 'most']), sides })).max(30),
    }),
  ),
  callings: tableOf(role),
  fates: tableOf(role),
  pools: tableOf(z.strictObject({ id, traits: z.array(id).min(1), use: name })),
  /** A row for each trait of the roll, under the trait's id. One without `when` is always rolled. */
  'resource-roll': tableOf(z.strictObject({ id, when: sentence.optional() })),
  ranks: tableOf(z.strictObject({ ...named, dice: z.array(sides).min(1).max(2) })),
});

export type Tables = z.infer<typeof tablesSchema>;
export type MicronautsPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Species = Row<'species'>;
export type Trait = Row<'traits'>;

export const packSchema: z.ZodType<MicronautsPack> = packOf(
  'micronauts',
  tablesSchema.superRefine(
    (tables, context) => {
      const [message] = packProblems(tables);
      if (message) context.addIssue({ code: 'custom', message });
    },
    { when: ({ issues }) => issues.length === 0 },
  ),
);
