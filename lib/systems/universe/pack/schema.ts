import { z } from 'zod';
import { idSchema as id, nameSchema as name, packOf, tableOf, type Pack } from '@/lib/engine/pack';
import { packProblems } from './check';

export const figureIds = z.enum([
  'home-gravity',
  'gravity-step',
  'lowest-environ',
  'standing-per-social',
  'starting-age',
  'aging-from',
  'waiver-mental-power',
  'navigator-points',
  'highest-subskill',
  'influence-cost',
  'influence-penalty',
]);

export const characteristicIds = z.enum(['st', 'en', 'dx', 'ay', 'in', 'mp', 'ld', 'em', 'ag']);

/** In the order that they are rolled. */
export const potentialIds = z.enum(['physique', 'coordination', 'intellect', 'social']);

const amount = z.int().min(0).max(100);
const shift = z.int().min(-100).max(100);
const mils = z.int().min(0).max(1_000_000_000);
const halves = z.number().min(0).max(100).multipleOf(0.5);
const flag = z.boolean().optional();
const phrase = z.string().min(1).max(200);
const ids = z.array(id);
const named = { id, name };

/** The totals that give a row. An end that is left out is open. */
const span = { from: z.int().optional(), to: z.int().optional() };

const byCharacteristic = <Value extends z.ZodType>(value: Value) =>
  z
    .strictObject({
      st: value,
      en: value,
      dx: value,
      ay: value,
      in: value,
      mp: value,
      ld: value,
      em: value,
      ag: value,
    })
    .partial();

const field = z.strictObject({
  ...named,
  /** Everyone has it once, for nothing. */
  universal: flag,
  cost: amount,
  mostTimes: amount.min(1),
  minIntellect: halves.optional(),
  excludes: ids.optional(),
  /** Here `environ` and `gravity` mean the home ones, and `urban` needs a level already. */
  skills: ids,
  /** The mental power that opens its skills to professional points. */
  minMentalPower: amount.optional(),
  modifiers: byCharacteristic(shift),
});

const profession = z.strictObject({
  ...named,
  military: flag,
  /** Any one of the lists must be met in full. A field that is listed twice must be taken twice. */
  study: z.array(ids.min(1)).min(1).optional(),
  notStudied: ids.optional(),
  min: byCharacteristic(amount).optional(),
  max: byCharacteristic(amount).optional(),
  minWealth: mils.optional(),
  wealthBelow: mils.optional(),
  minUrban: amount.optional(),
  homeGravityNot: ids.optional(),
  waiver: flag,
  beyondInfluence: flag,
  noEmploymentRoll: flag,
  skillPointModifier: shift,
  /** Here `environ` and `gravity` mean any, unless `onlyGravities` narrows it. */
  skills: ids,
  onlyGravities: ids.optional(),
  oneLevelOnly: ids.optional(),
  mustBuy: z.array(z.strictObject({ skill: id, levels: amount })).optional(),
  freeGravity: z.array(z.strictObject({ gravity: id, level: shift })).optional(),
  /** Received at every benefit level. */
  items: z.array(phrase).optional(),
  note: phrase.optional(),
});

const benefit = z.strictObject({
  profession: id,
  level: id,
  rank: name.optional(),
  cash: mils.optional(),
  cashPerIntelligence: mils.optional(),
  wealthTimes: z.int().min(0).max(1000).optional(),
  pension: mils.optional(),
  /** Light years of free travel. */
  passage: z.int().min(0).max(1_000_000).optional(),
  unlimitedPassage: flag,
  status: phrase.optional(),
  items: z.array(phrase).optional(),
  choice: id.optional(),
});

const table = <Shape extends z.ZodRawShape>(shape: Shape) => tableOf(z.strictObject(shape));

const tablesSchema = z.strictObject({
  figures: table({ id: figureIds, name, value: z.int().min(-100).max(1_000_000_000) }),
  heritage: table({ ...span, name, multiplier: halves }),
  'study-points': table({ from: halves.optional(), to: halves.optional(), points: amount }),
  /** The rows and the columns of the environ display, in order. */
  contours: table(named),
  features: table(named),
  environs: table({ ...named, contour: id, feature: id }),
  /** From lightest to heaviest. */
  gravities: table({ ...named, range: name }),
  temperatures: table({ ...named, range: name }),
  habitats: table({
    row: shift,
    column: z.int().min(1).max(10),
    level: amount.min(1),
    environ: id,
    gravity: id,
    temperature: id,
    urban: amount,
  }),
  /** One row. */
  'deep-space': table({
    maxPhysique: halves,
    minCoordination: halves,
    gravity: id,
    temperature: id,
    urban: amount,
    environLevel: shift,
    gravityLevels: z.array(z.strictObject({ gravity: id, level: shift })),
    skills: ids,
  }),
  standings: table({ ...named, ...span, wealthUnit: mils, pointModifier: shift, influential: flag }),
  'initial-points': table({ ...span, points: amount }),
  fields: tableOf(field),
  characteristics: table({
    id: characteristicIds,
    name,
    potentials: z.array(potentialIds).max(4),
    divisor: amount.min(1).optional(),
    lowest: amount.optional(),
    /** Its place in the cycle of points lost to age. */
    agingOrder: amount.optional(),
  }),
  ratings: table({ ...span, rating: amount.min(1) }),
  professions: tableOf(profession),
  /** The lengths of career that can be declared. They are the columns of the next two tables. */
  careers: table({ years: amount.min(1), highestSkill: amount }),
  employment: table({ ...span, years: z.array(amount) }),
  'skill-points': table({ ...span, points: z.array(amount) }),
  aging: table({ ...span, points: amount }),
  'civilian-years': table({ ...span, years: shift }),
  'benefit-levels': table({ id, ...span }),
  benefits: tableOf(benefit),
  'benefit-choices': table({ ...named, options: z.array(z.strictObject(named)).min(1) }),
  skills: table({ ...named, group: name, max: amount.min(1), limit: characteristicIds.optional() }),
  /** `fromSkill` and `fromSubskill` stand in for it, where they are higher. */
  subskills: table({ ...named, skill: id, fromSkill: id.optional(), fromSubskill: id.optional() }),
  'subskill-points': table({ level: amount.min(1), points: amount, specialistPoints: amount }),
  /** `level` is the linguistics that it needs. Everyone speaks those at 0. */
  languages: table({ ...named, level: amount }),
});

export type Tables = z.infer<typeof tablesSchema>;
export type UniversePack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
export type Profession = Row<'professions'>;
export type CharacteristicId = z.infer<typeof characteristicIds>;
export type PotentialId = z.infer<typeof potentialIds>;

export const packSchema: z.ZodType<UniversePack> = packOf(
  'universe',
  tablesSchema.superRefine(
    (tables, context) => {
      const [message] = packProblems(tables, figureIds.options, characteristicIds.options);
      if (message) context.addIssue({ code: 'custom', message });
    },
    { when: ({ issues }) => issues.length === 0 },
  ),
);
