import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, idIn, idSchema as id, nameSchema as name } from '@/lib/packs/schema';
import { amount, figuresLike, flag, idAndName, idsIn, listOf, money, shift, table } from '@/lib/packs/fields';
import { figures } from './figures';
import {
  byCharacteristic,
  characteristicIds,
  gravity,
  gravityLevel,
  halves,
  phrase,
  potentialIds,
  skill,
  span,
} from './parts';

export { characteristicIds, potentialIds };

const D10 = { covers: { lowest: 1, highest: 10 } };
const ANY_TOTAL = {
  covers: {},
  description: 'Leave the first From and the last To empty, so that every total has a row.',
};

const field = {
  ...barrable,
  universal: flag.meta({ title: 'Everyone has it' }),
  cost: amount.meta({ start: 1 }),
  mostTimes: z.int().min(1).max(10),
  minIntellect: halves.optional().meta({ title: 'Least intellect potential' }),
  excludes: idsIn('fields').optional().meta({ title: 'Cannot be combined with' }),
  skills: idsIn('skills').meta({
    description: 'Environ and Gravity mean the home ones, and Urban needs a level already.',
    backlink: 'Taught by these fields',
  }),
  minMentalPower: amount
    .optional()
    .meta({ title: 'Least mental power', description: 'For professional points on its skills.' }),
  modifiers: byCharacteristic(shift),
};

const profession = {
  ...barrable,
  military: flag,
  skillPointModifier: shift,
  skills: idsIn('skills').meta({
    description: 'Environ and Gravity mean any.',
    backlink: 'Taught by these professions',
  }),
  study: z
    .array(idsIn('fields').min(1).meta({ title: 'Fields', joiner: 'and' }))
    .min(1)
    .max(20)
    .optional()
    .meta({
      title: 'Study needed',
      description: 'Any one line must be met in full. A field that is listed twice must be taken twice.',
      aliases: ['Study'],
      joiner: 'or',
    }),
  notStudied: idsIn('fields').optional().meta({ title: 'Must not have studied' }),
  min: byCharacteristic(amount)
    .optional()
    .meta({ title: 'Minimum', aliases: ['Min'] }),
  max: byCharacteristic(amount)
    .optional()
    .meta({ title: 'Maximum', aliases: ['Max'] }),
  minWealth: money.optional().meta({ title: 'Least wealth, in Mils' }),
  wealthBelow: money.optional().meta({ title: 'Wealth below, in Mils' }),
  minUrban: amount.optional().meta({ title: 'Least Urban level' }),
  homeGravityNot: idsIn('gravities').optional().meta({ title: 'Home gravity must not be' }),
  waiver: flag.meta({ title: 'Takes psionic navigators' }),
  beyondInfluence: flag.meta({ title: 'Family influence cannot open it' }),
  noEmploymentRoll: flag.meta({ title: 'No Employment roll' }),
  onlyGravities: idsIn('gravities').optional().meta({ title: 'Teaches only these gravities' }),
  oneLevelOnly: idsIn('skills').optional().meta({ title: 'Teaches only one level of' }),
  mustBuy: listOf(z.strictObject({ skill, levels: amount }).meta({ phrases: ['{skill} {levels}'] }))
    .optional()
    .meta({ title: 'Levels that must be bought', distinct: ['skill'] }),
  freeGravity: listOf(gravityLevel).optional().meta({ title: 'Free gravity levels' }),
  items: listOf(phrase).optional().meta({ description: 'Received at every benefit level.' }),
  note: phrase.optional(),
};

const benefit = {
  profession: idIn('professions'),
  level: idIn('benefit-levels'),
  rank: name.optional(),
  cash: money.optional().meta({ title: 'Cash, in Mils', aliases: ['Cash'] }),
  cashPerIntelligence: money.optional().meta({ title: 'Mils for each point of IN' }),
  wealthTimes: z.int().min(0).max(1000).optional().meta({ title: 'Wealth multiplied by' }),
  pension: money.optional().meta({ title: 'Pension, in Mils', aliases: ['Pension'] }),
  passage: z
    .int()
    .min(0)
    .max(1_000_000)
    .optional()
    .meta({ title: 'Light years of passage', aliases: ['Passage'] }),
  unlimitedPassage: flag,
  status: phrase.optional(),
  items: listOf(phrase).optional(),
  choice: idIn('benefit-choices').optional(),
};

const temperature = idIn('temperatures');
const byCareer = z.array(amount).meta({ per: 'careers' });

export const tablesSchema = z.strictObject({
  figures: figuresLike(figures, z.int().min(-100).max(1_000_000_000)),
  heritage: table({ ...span, name, multiplier: halves }, D10),
  'study-points': table(
    { from: halves.optional(), to: halves.optional(), points: amount },
    { covers: { lowest: 0, step: 0.5 } },
  ),
  contours: table(idAndName, { description: 'The rows of the environ display, in order.' }),
  features: table(idAndName, { description: 'The columns of the environ display, in order.' }),
  environs: table(
    { ...idAndName, contour: idIn('contours'), feature: idIn('features') },
    { distinct: ['contour', 'feature'], most: 200 },
  ),
  gravities: table({ ...idAndName, range: name }, { description: 'From lightest to heaviest.' }),
  temperatures: table({ ...idAndName, range: name }),
  habitats: table(
    {
      row: shift,
      column: z.int().min(1).max(10),
      level: amount.min(1),
      environ: idIn('environs'),
      gravity,
      temperature,
      urban: amount,
    },
    { distinct: ['row', 'column'] },
  ),
  'deep-space': table(
    {
      maxPhysique: halves.meta({ title: 'Most physique potential' }),
      minCoordination: halves.meta({ title: 'Least coordination potential' }),
      gravity,
      temperature,
      urban: amount,
      environLevel: shift,
      gravityLevels: z.array(gravityLevel).meta({ each: ['gravity'] }),
      skills: idsIn('skills'),
    },
    { length: 1 },
  ),
  standings: table(
    {
      ...span,
      ...idAndName,
      wealthUnit: money.meta({ title: 'Wealth unit, in Mils' }),
      pointModifier: shift,
      influential: flag,
    },
    ANY_TOTAL,
  ),
  'initial-points': table({ ...span, points: amount }, ANY_TOTAL),
  fields: table(field, { most: 40 }),
  characteristics: table(
    {
      id: characteristicIds,
      name,
      potentials: z.array(potentialIds).max(4),
      divisor: amount.min(1).optional(),
      lowest: amount.optional(),
      agingOrder: amount.optional().meta({ description: 'Its place in the cycle of points lost to age.' }),
    },
    { each: ['id'] },
  ),
  ratings: table({ ...span, rating: amount.min(1) }, { ...ANY_TOTAL, most: 100 }),
  professions: table(profession),
  careers: table(
    { years: amount.min(1), highestSkill: amount },
    { distinct: ['years'], description: 'The lengths of career that can be declared.' },
  ),
  employment: table({ ...span, years: byCareer.meta({ title: 'Years worked' }) }, ANY_TOTAL),
  'skill-points': table({ ...span, points: byCareer }, ANY_TOTAL),
  aging: table({ ...span, points: amount }, ANY_TOTAL),
  'civilian-years': table({ ...span, years: shift }, D10),
  'benefit-levels': table({ id: id.meta({ title: 'Level' }), ...span }, ANY_TOTAL),
  benefits: table(benefit, { each: ['profession', 'level'] }),
  'benefit-choices': table({ ...idAndName, options: z.array(z.strictObject(idAndName)).min(1).max(100) }),
  skills: table({
    ...barrable,
    group: name,
    max: amount.min(1).meta({ title: 'Highest level', aliases: ['Max', 'Maximum'] }),
    limit: characteristicIds.optional().meta({ title: 'Limited by', aliases: ['Limit'] }),
  }),
  subskills: table(
    { ...idAndName, skill, fromSkill: skill.optional(), fromSubskill: idIn('subskills').optional() },
    { description: 'The skill or sub-skill that one is “from” stands in for it, where that is higher.' },
  ),
  'subskill-points': table(
    { level: amount.min(1), points: amount, specialistPoints: amount },
    { distinct: ['level'] },
  ),
  languages: table(
    { ...barrable, level: amount },
    { description: 'The level is the Linguistics that it needs. Everyone speaks those at 0.' },
  ),
});

export type Tables = z.infer<typeof tablesSchema>;
export type UniversePack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Profession = Row<'professions'>;
export type CharacteristicId = z.infer<typeof characteristicIds>;
export type PotentialId = z.infer<typeof potentialIds>;
