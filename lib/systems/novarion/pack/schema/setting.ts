import { z } from 'zod';
import { idSchema as id, nameSchema as name } from '@/lib/engine/pack';
import { amount, attribute, attributes, effects, ids, named, skillChoice, text } from './parts';

/** Step 5: a career's rolls are on these dice unless noted. */
export const TWO_D6 = [6, 6] as const;

/** Term steps 4 and 5. */
export const LEARNING_DIE = 8;
export const GROWTH_DIE = { ordinary: 10, commissioned: 20 };

const outcome = { text, effects };
const total = z.int().min(0).max(1000);
const ranged = { from: total, to: total, ...outcome };

/** The sides of each die. */
const dice = z.array(z.int().min(2).max(100)).min(1).max(10).optional();

const outcomeSchema = z.strictObject(outcome);
const rangedSchema = z.strictObject(ranged);
const checkSchema = z.strictObject({ target: amount, attributes, skills: ids });
const ranks = z.array(name).min(1).max(20);

const qualificationSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('attribute'), attribute, score: amount }),
  z.strictObject({ type: z.literal('skill'), skill: id, level: amount }),
  z.strictObject({ type: z.literal('focus'), focus: id }),
  /** A term in that career, or at that school without being expelled. */
  z.strictObject({ type: z.literal('career'), career: id }),
  z.strictObject({ type: z.literal('terms'), terms: amount }),
  z.strictObject({ type: z.literal('commissioned') }),
]);

/** What schools and careers have in common. */
const calling = {
  ...named,
  text,
  qualifications: z.array(qualificationSchema).max(20),
  /** How many of the qualifications must be met. */
  needs: z.enum(['all', 'any']),
  entry: checkSchema.optional(),
  mishap: checkSchema,
  mishaps: z.strictObject({ dice, rows: z.array(z.strictObject({ ...ranged, exits: z.boolean() })).min(1) }),
  /** The careers that may come next. Without a list, any. */
  next: ids.optional(),
  opensClasses: ids,
};

export const schoolSchema = z.strictObject({
  ...calling,
  commissions: z.boolean(),
  growth: z.array(outcomeSchema).length(GROWTH_DIE.ordinary),
});

export const careerSchema = z.strictObject({
  ...calling,
  military: z.boolean(),
  ranks,
  commission: z.strictObject({ name, check: checkSchema, ranks }).optional(),
  promotion: checkSchema,
  freeSkill: skillChoice,
  learning: z.array(z.strictObject({ skills: skillChoice })).length(LEARNING_DIE),
  growth: z.array(outcomeSchema).length(GROWTH_DIE.commissioned),
  /** The last row also takes every higher total. A table of one row is not rolled. */
  benefits: z.strictObject({
    dice,
    perRank: amount,
    officerBonus: amount,
    rows: z.array(rangedSchema).min(1),
  }),
});

export const politySchema = z.strictObject({
  ...named,
  text,
  /** In the singular. */
  currency: name,
  faction: id,
  /** Its schools too. */
  careers: ids,
  /** The career with no Entry roll that never closes. */
  fallback: id,
  barredClasses: ids,
  /** Classes that here need a career that opens them. */
  careerClasses: ids,
  growth: z.strictObject({ dice, rows: z.array(rangedSchema).min(1) }),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Ranged = z.infer<typeof rangedSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Qualification = z.infer<typeof qualificationSchema>;
export type School = z.infer<typeof schoolSchema>;
export type Career = z.infer<typeof careerSchema>;
export type Polity = z.infer<typeof politySchema>;

/** Where a term can be spent. */
export type Calling = School | Career;
