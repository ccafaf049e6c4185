import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, idIn, idSchema as id, nameSchema as name, tableOf } from '@/lib/packs/schema';
import { amount, figuresLike, flag, idAndName, idsIn, kind, table } from '@/lib/packs/fields';
import { choiceOf } from '@/lib/packs/hints';
import { figures } from './figures';

/** Ruling 1. */
export const D6 = [6] as const;

const points = amount.meta({ start: 5 });
const background = idIn('early-education');
const backgrounds = z.array(background).meta({ distinct: true });
const gimmicks = idsIn('gimmicks').meta({ distinct: true });

/** One skill for each face of the die. */
const column = {
  ...barrable,
  skills: z
    .array(idIn('skills').meta({ title: 'Skill' }))
    .length(6)
    .meta({ faces: true }),
};

const effectSchema = z.discriminatedUnion('type', [
  kind(
    'gimmick',
    { gimmicks: gimmicks.min(1).meta({ title: 'One of', joiner: 'or' }), mechanical: flag },
    'Gain a gimmick',
    'Gain {gimmicks}',
    'Gain {gimmicks} (mechanical: {mechanical})',
    '{gimmicks}',
  ),
  kind(
    'train',
    { points, skills: z.array(idIn('skills')).min(1).meta({ joiner: 'and' }) },
    'Gain skill levels',
    '{points} levels among {skills}',
    '{points} points among {skills}',
  ),
  kind('exchange', { points }, 'Learn from another background', '{points} levels from another background'),
  kind('forget', { points }, 'Lose skill levels', 'Lose {points} skill levels', 'Lose {points} levels'),
  kind(
    'asset',
    { asset: idIn('assets').meta({ title: 'Which' }) },
    'Gain a contact or possession',
    'Gain {asset}',
    '{asset}',
  ),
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
  figures: figuresLike(figures, amount.min(1)),
  abilities: table(idAndName, { most: 20 }),
  skills: table(
    { ...barrable, ability: idIn('abilities') },
    { description: 'A roll that lands on a barred skill is rolled again.' },
  ),
  gimmicks: table({
    ...barrable,
    kind: choiceOf({
      beneficial: 'Beneficial',
      psionic: 'Psionic',
      detrimental: 'Detrimental',
      'event-only': 'From events only',
    }).meta({ aliases: ['Type'] }),
  }),
  assets: table({ ...barrable, kind: z.enum(['contact', 'possession']) }),
  health: table({ ...idAndName, boxes: amount }),
  species: tableOf(speciesSchema),
  'species-limits': tableOf(limitsSchema, { each: ['id'] }),
  'early-education': table(column, {
    description:
      'Each row is a family background, and needs a row in Higher Education and a sector to work in.',
  }),
  'higher-education': table({ ...column, background }),
  employment: table({ ...column, backgrounds: backgrounds.meta({ backlink: 'Can work in these sectors' }) }),
  events: table(
    {
      ...barrable,
      barredBackgrounds: backgrounds,
      results: z
        .array(
          z.strictObject({ id, name: name.meta({ aliases: ['Event', 'Result'] }), effect: effectSchema }),
        )
        .max(6)
        .meta({ faces: true, description: 'Six results, or none for a quiet life.' }),
    },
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
