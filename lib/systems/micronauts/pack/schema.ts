import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, idIn, idSchema as id, nameSchema as name, tableOf } from '@/lib/packs/schema';
import { amount, figuresLike, idAndName, table } from '@/lib/packs/fields';
import { choiceOf } from '@/lib/packs/hints';
import { figures } from './figures';

export const BATCH_SIZE = 5;

const sentence = z.string().min(1).max(1_000);
const sides = z.int().min(2).max(100).meta({ start: 6 });
const trait = idIn('traits');
const traits = z.array(trait).meta({ distinct: true });

/** A move that only some Callings and Fates open. */
const move = choiceOf({ 'lend-enigma': 'Lend Enigma', 'downgrade-fate': 'Downgrade Fate', escape: 'Escape' })
  .optional()
  .meta({ title: 'Special move' });

/** A Calling or a Fate. Ruling 3: a name with a slash has a label for each side of it. */
const role = z.strictObject({
  ...barrable,
  applies: sentence.meta({ title: 'When it applies', aliases: ['Applies', 'Description'] }),
  move,
  labels: z
    .array(z.strictObject({ ...idAndName, note: sentence.optional(), move }))
    .max(20)
    .meta({ title: 'Names to choose from' }),
});

const limitation = z
  .strictObject({ trait, bound: choiceOf({ least: 'at least', most: 'at most' }), sides })
  .meta({ phrases: ['{trait} {bound} D{sides}'] });

export const tablesSchema = z.strictObject({
  figures: figuresLike(figures, amount.min(1)),
  traits: table({ ...idAndName, batch: z.enum(['attributes', 'talents', 'identity']), summary: sentence }),
  dice: table(
    { id, sides },
    { length: BATCH_SIZE, description: 'The five dice that every batch hands out. Two may be alike.' },
  ),
  downgrades: table(
    { id, from: sides, to: sides },
    { distinct: ['from'], description: 'Dice by their sides. A die without a row here falls no further.' },
  ),
  species: table({
    ...barrable,
    summary: sentence.optional().meta({ aliases: ['Description'] }),
    speciesDie: traits.meta({ title: 'Species die', description: 'The traits that add the Species die.' }),
    racial: traits.length(BATCH_SIZE).meta({ title: 'Racial traits', aliases: ['Racial'] }),
    limitations: z.array(limitation).max(30),
  }),
  callings: tableOf(role),
  fates: tableOf(role),
  pools: table({ id, use: name, traits: traits.min(1) }),
  'resource-roll': table(
    { id: trait.meta({ title: 'Trait' }), when: sentence.optional().meta({ title: 'Only when' }) },
    { distinct: ['id'], description: 'The traits of the roll. One with no condition is always rolled.' },
  ),
  ranks: table({ ...idAndName, dice: z.array(sides).min(1).max(2).meta({ dice: true }) }),
});

export type Tables = z.infer<typeof tablesSchema>;
export type MicronautsPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Species = Row<'species'>;
export type Trait = Row<'traits'>;
