import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, idIn, idSchema as id, nameSchema as name, tableOf } from '@/lib/packs/schema';
import { choiceOf } from '@/lib/packs/hints';

/** Ruling 1. */
export const D6 = [6] as const;

const amount = z.int().min(0).max(100);
const points = amount.meta({ start: 5 });
const background = idIn('early-education');
const backgrounds = z.array(background).meta({ distinct: true });
const gimmicks = z.array(idIn('gimmicks')).max(100).meta({ distinct: true });
const named = { id, name };

/** One skill for each face of the die. */
const column = {
  ...barrable,
  skills: z
    .array(idIn('skills').meta({ title: 'Skill' }))
    .length(6)
    .meta({ faces: true }),
};

const figureIds = z.enum([
  'ability-points',
  'training-points',
  'unlisted-skill-cost',
  'highest-skill',
  'gimmick-ability-points',
  'gimmick-skill-points',
]);

const effectSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('gimmick'),
      gimmicks: gimmicks.min(1).meta({ title: 'One of', joiner: 'or' }),
      mechanical: z.boolean().optional(),
    })
    .meta({
      title: 'Gain a gimmick',
      phrases: ['Gain {gimmicks}', 'Gain {gimmicks} (mechanical: {mechanical})', '{gimmicks}'],
    }),
  z
    .strictObject({
      type: z.literal('train'),
      points,
      skills: z.array(idIn('skills')).min(1).meta({ joiner: 'and' }),
    })
    .meta({
      title: 'Gain skill levels',
      phrases: ['{points} levels among {skills}', '{points} points among {skills}'],
    }),
  z
    .strictObject({ type: z.literal('exchange'), points })
    .meta({ title: 'Learn from another background', phrases: ['{points} levels from another background'] }),
  z
    .strictObject({ type: z.literal('forget'), points })
    .meta({ title: 'Lose skill levels', phrases: ['Lose {points} skill levels', 'Lose {points} levels'] }),
  z
    .strictObject({ type: z.literal('asset'), asset: idIn('assets').meta({ title: 'Which' }) })
    .meta({ title: 'Gain a contact or possession', phrases: ['Gain {asset}', '{asset}'] }),
]);

const speciesSchema = z.strictObject({
  ...barrable,
  maxEmploymentRolls: amount.meta({
    title: 'Most employment rolls',
    aliases: ['Employment', 'Employment rolls'],
    start: 6,
  }),
  backgrounds: z
    .array(
      z
        .strictObject({
          id: background.meta({ title: 'Background' }),
          sex: z.enum(['male', 'female']).optional().meta({ title: 'Only if' }),
        })
        .meta({ phrases: ['{id}', '{id} ({sex})'] }),
    )
    .min(1)
    .meta({ backlink: 'Open to these species', unlisted: 'No species can have this background.' }),
});

const limitsSchema = z.strictObject({
  id: idIn('species').meta({ title: 'Species', aliases: ['Name', 'Race'] }),
  abilities: z
    .array(
      z.strictObject({
        id: idIn('abilities').meta({ title: 'Ability' }),
        min: amount.meta({ title: 'Minimum', aliases: ['Min'], start: 1 }),
        max: amount.meta({ title: 'Maximum', aliases: ['Max'], start: 5 }),
      }),
    )
    .meta({ each: ['id'] }),
  gimmicks: gimmicks.meta({ title: 'Required gimmicks', aliases: ['Gimmicks', 'Required'] }),
});

export const tablesSchema = z.strictObject({
  figures: tableOf(z.strictObject({ id: figureIds, name, value: amount.min(1) }), { each: ['id'] }),
  abilities: tableOf(z.strictObject(named), { most: 20 }),
  skills: tableOf(z.strictObject({ ...barrable, ability: idIn('abilities') }), {
    description: 'A roll that lands on a barred skill is rolled again.',
  }),
  gimmicks: tableOf(
    z.strictObject({
      ...barrable,
      kind: choiceOf({
        beneficial: 'Beneficial',
        psionic: 'Psionic',
        detrimental: 'Detrimental',
        'event-only': 'From events only',
      }).meta({ aliases: ['Type'] }),
    }),
  ),
  assets: tableOf(z.strictObject({ ...barrable, kind: z.enum(['contact', 'possession']) })),
  health: tableOf(z.strictObject({ ...named, boxes: amount })),
  species: tableOf(speciesSchema),
  'species-limits': tableOf(limitsSchema, { each: ['id'] }),
  'early-education': tableOf(z.strictObject(column), {
    description:
      'Each row is a family background, and needs a row in Higher Education and a sector to work in.',
  }),
  'higher-education': tableOf(z.strictObject({ ...column, background })),
  employment: tableOf(
    z.strictObject({ ...column, backgrounds: backgrounds.meta({ backlink: 'Can work in these sectors' }) }),
  ),
  events: tableOf(
    z.strictObject({
      ...barrable,
      barredBackgrounds: backgrounds,
      results: z
        .array(
          z.strictObject({ id, name: name.meta({ aliases: ['Event', 'Result'] }), effect: effectSchema }),
        )
        .max(6)
        .meta({ faces: true, description: 'Six results, or none for a quiet life.' }),
    }),
    {
      faces: true,
      length: 6,
      description: 'A category for each face of the die. A barred one is rolled again.',
    },
  ),
});

export type Tables = z.infer<typeof tablesSchema>;
export type HardNovaPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Column = Row<'early-education'>;
export type EventEffect = z.infer<typeof effectSchema>;
