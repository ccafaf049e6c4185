import { z } from 'zod';
import { TABLE_DICE, tableDiceProblem } from '@/lib/dice/table-dice';
import { barrable, idIn, nameSchema as name } from '@/lib/packs/schema';
import { choiceOf } from '@/lib/packs/hints';
import { amount, idsIn, kind, listOf } from '@/lib/packs/fields';
import { anyClass, attribute, attributes, calling, effects, skill, skillChoice, text } from './parts';

/** Step 5: a career's rolls are on these dice unless noted. */
export const TWO_D6 = [6, 6] as const;

/** Term steps 4 and 5. */
export const LEARNING_DIE = 8;
export const GROWTH_DIE = { ordinary: 10, commissioned: 20 };

const outcome = { text, effects };
const total = z.int().min(0).max(1000);
const ranged = { from: total, to: total, ...outcome };

const sides = z.array(z.int().min(2).max(TABLE_DICE.sides)).min(1).max(TABLE_DICE.summed);
const notation = z.string().refine((text) => !tableDiceProblem(text), 'expected dice such as d66');

/** All that revision 1 takes. */
export const summedDice = sides.optional().meta({ dice: true, description: '2d6, if left empty.' });
const anyDice = z.union([sides, notation]).optional().meta({
  dice: true,
  readings: true,
  description: '2d6, if left empty. A d66 is tens and units.',
});
const covers = { dice: TWO_D6 };

const outcomeSchema = z.strictObject(outcome);
const rangedSchema = z.strictObject(ranged);
const rangedRows = listOf(rangedSchema).min(1);
const checkSchema = z.strictObject({
  target: amount.meta({ start: 7 }),
  attributes,
  skills: listOf(skill).meta({ distinct: true, joiner: 'or' }),
});
const ranks = z
  .array(name.meta({ title: 'Rank' }))
  .min(1)
  .max(20)
  .meta({ description: 'From the lowest up.' });

const qualificationSchema = z
  .discriminatedUnion('type', [
    kind(
      'attribute',
      { attribute, score: amount },
      'Attribute score',
      '{attribute} {score}+',
      '{attribute} {score}',
    ),
    kind('skill', { skill, level: amount }, 'Skill level', '{skill}-{level}', '{skill} {level}'),
    kind('focus', { focus: idIn('foci', 'species') }, 'Focus', 'Focus: {focus}', '{focus}'),
    /** A term in that career, or at that school without being expelled. */
    kind('career', { career: calling }, 'Earlier career or school', 'A term in {career}', '{career}'),
    kind('terms', { terms: amount }, 'Terms served', '{terms} terms'),
    kind('commissioned', {}, 'A Commission', 'Commissioned'),
  ])
  .meta({ title: 'Qualification' });

/** What schools and careers have in common. */
const admission = {
  ...barrable,
  text,
  qualifications: z.array(qualificationSchema).max(20),
  needs: choiceOf({ all: 'All of them', any: 'Any one' }).meta({ title: 'Qualifications needed' }),
  next: idsIn('careers')
    .optional()
    .meta({ title: 'Careers that may come next', description: 'Any, unless you list them.' }),
  opensClasses: listOf(anyClass).meta({ title: 'Classes that it opens' }),
};

const entry = checkSchema.optional().meta({ title: 'Entry roll', aliases: ['Entry'] });
const mishap = checkSchema.meta({ title: 'Mishap roll', aliases: ['Mishap'] });
const exits = z
  .boolean()
  .meta({ title: 'Forced out', aliases: ['Out', 'Exit', 'Expelled', 'Leave the career', 'Ends the career'] });
const mishaps = z.strictObject({
  dice: anyDice,
  rows: listOf(z.strictObject({ ...ranged, exits }))
    .min(1)
    .meta({ covers }),
});

export const schoolSchema = z.strictObject({
  ...admission,
  commissions: z.boolean().meta({ title: 'Gives a Commission' }),
  entry,
  mishap,
  growth: z.array(outcomeSchema).length(GROWTH_DIE.ordinary).meta({ faces: true }),
  mishaps,
});

export const careerSchema = z.strictObject({
  ...admission,
  military: z.boolean(),
  ranks,
  freeSkill: skillChoice.meta({ title: 'Free Skill' }),
  entry,
  promotion: checkSchema.meta({ title: 'Promotion roll', aliases: ['Promotion'] }),
  mishap,
  commission: z
    .strictObject({
      name: name.meta({ start: 'Commission' }),
      check: checkSchema.meta({ title: 'Roll' }),
      ranks,
    })
    .optional(),
  learning: z
    .array(z.strictObject({ skills: skillChoice }))
    .length(LEARNING_DIE)
    .meta({ faces: true }),
  growth: z
    .array(outcomeSchema)
    .length(GROWTH_DIE.commissioned)
    .meta({ faces: true, description: 'Only those with a Commission roll above 10.' }),
  benefits: z
    .strictObject({
      dice: anyDice,
      perRank: amount.meta({ title: 'Added for each rank' }),
      officerBonus: amount.meta({ title: 'Added for an officer' }),
      rows: rangedRows.meta({ covers: { ...covers, plus: 'perRank', maybe: 'officerBonus' } }),
    })
    .meta({ description: 'The last row also takes every higher total. A table of one row is not rolled.' }),
  mishaps,
});

export const politySchema = z.strictObject({
  ...barrable,
  text,
  currency: name.meta({ description: 'In the singular.' }),
  faction: idIn('factions'),
  careers: listOf(calling).meta({
    title: 'Careers and schools',
    distinct: true,
    backlink: 'Offered in these polities',
    unlisted: 'No polity offers it, so nobody can enter it.',
  }),
  fallback: idIn('careers').meta({ description: 'The career with no Entry roll that never closes.' }),
  barredClasses: listOf(anyClass),
  careerClasses: listOf(anyClass).meta({ title: 'Classes that need a career here' }),
  growth: z.strictObject({ dice: anyDice, rows: rangedRows.meta({ covers }) }),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Ranged = z.infer<typeof rangedSchema>;
export type CareerCheck = z.infer<typeof checkSchema>;
export type Qualification = z.infer<typeof qualificationSchema>;
export type School = z.infer<typeof schoolSchema>;
export type Career = z.infer<typeof careerSchema>;
export type Polity = z.infer<typeof politySchema>;

/** Where a term can be spent. */
export type Calling = School | Career;
