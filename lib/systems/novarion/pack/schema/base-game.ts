import { z } from 'zod';
import { barrable, nameSchema as name } from '@/lib/packs/schema';
import { choiceOf } from '@/lib/packs/hints';
import { amount, flag, listOf, money } from '@/lib/packs/fields';
import { anyClass, attributes, damage, effects, perks, shock, skill, skillChoice, text, ware } from './parts';

export const focusSchema = z.strictObject({
  ...barrable,
  use: choiceOf({
    combat: 'Combat',
    'non-combat': 'Non-combat',
    either: 'Combat or non-combat',
    psychic: 'Psychic',
    free: 'With the GM',
    origin: 'Origin',
  }).meta({ title: 'Kind', description: 'The last three can only be the Inherent Focus.' }),
  skills: skillChoice.optional().meta({ title: 'Bonus skill', aliases: ['Skill'] }),
  perSkill: flag.meta({ title: 'May be taken again for another skill' }),
  needsClass: anyClass.optional(),
  barsClass: anyClass.optional(),
  levels: z.array(z.strictObject({ text, perks, effects })).min(1).max(2),
});

export const classSchema = z.strictObject({
  ...barrable,
  text,
  partials: listOf(anyClass).length(2).optional().meta({
    title: 'Halves',
    description: 'Makes it one of the Adventurer’s pairings, under the gates of both classes.',
  }),
  needsCareer: z.boolean().meta({ title: 'Needs a career that opens it' }),
  hitPoints: amount,
  attackBonus: amount,
  focusPicks: z
    .array(z.enum(['combat', 'non-combat', 'either']))
    .max(3)
    .meta({ distinct: true }),
  disciplines: z
    .int()
    .min(0)
    .max(6)
    .meta({ description: 'With just one, the character is held to a single discipline.' }),
  skills: listOf(skill).meta({ distinct: true }),
  sacredSkill: skill
    .optional()
    .meta({ description: 'Gives a sacred weapon and a pool of Effort, both on this skill.' }),
});

const effortCost = choiceOf({
  active: 'While active',
  scene: 'For the scene',
  day: 'For the day',
  none: 'No Effort',
});

export const techniqueSchema = z.strictObject({
  ...barrable,
  text,
  discipline: skill.meta({ where: { kind: 'psychic' } }),
  level: z.int().min(0).max(4).meta({
    description:
      'Level 0 is the discipline’s core. The book’s techniques of levels 2 to 4 are built in: a row of the same name replaces one.',
  }),
  effort: effortCost.optional().meta({ title: 'Effort', description: 'With none, the book’s cost.' }),
  standsAlone: z.boolean(),
  needsSkill: listOf(skill)
    .min(1)
    .optional()
    .meta({ title: 'Needs one of these skills', distinct: true, joiner: 'or' }),
  perks: z
    .array(z.strictObject({ level: amount, perks }))
    .max(10)
    .optional(),
  activeArmour: amount
    .optional()
    .meta({ description: 'The base armour class while it is active, before the discipline’s level.' }),
});

const techLevel = amount.meta({ aliases: ['TL'] });
const armourClass = amount.meta({ aliases: ['AC'] });

const goods = {
  ...barrable,
  cost: money
    .optional()
    .meta({ description: 'With none, it is not for sale.', aliases: ['Price', 'Credits'] }),
  load: amount.meta({ title: 'Encumbrance', aliases: ['Enc'] }),
  techLevel,
};

const attack = {
  kind: z.enum(['melee', 'ranged', 'unarmed']).meta({ aliases: ['Type'] }),
  damage,
  attributes: attributes.min(1).meta({ description: 'The best of them counts.', aliases: ['Attr'] }),
  shock: shock.optional(),
  range: z
    .strictObject({ normal: money, long: money })
    .meta({ phrases: ['{normal}/{long}'] })
    .optional(),
};

export const weaponSchema = z.strictObject({
  ...goods,
  skill,
  magazine: money.optional().meta({ aliases: ['Mag'] }),
  traits: z.array(z.enum(['burst', 'energy', 'slow-reload', 'non-lethal'])).max(4),
  note: text.optional().meta({ title: 'Note' }),
  ...attack,
});

export const sacredWeaponSchema = z.strictObject({ ...barrable, hitBonus: amount, ...attack });

export const armourSchema = z.strictObject({
  ...goods,
  kind: z.enum(['primitive', 'street', 'combat', 'powered']).meta({ aliases: ['Type'] }),
  shield: z.boolean(),
  armourClass,
  carryBonus: amount.optional().meta({ description: 'Added to the Strength score for carrying.' }),
});

export const gearSchema = z.strictObject({
  ...goods,
  group: name.meta({ title: 'Shelf', aliases: ['Category'], start: 'Other gear' }),
  bundle: amount.min(1).optional().meta({ title: 'Bundles by' }),
});

export const cyberwareSchema = z.strictObject({
  ...barrable,
  cost: money.meta({ aliases: ['Price'] }),
  strain: amount.meta({ aliases: ['System Strain'] }),
  techLevel,
  repeatable: flag,
  text: text.optional(),
  perks: perks.optional(),
});

export const packageSchema = z.strictObject({
  ...barrable,
  credits: money,
  items: z
    .array(
      z
        .strictObject({
          ware,
          count: amount.min(1).meta({ start: 1 }),
          name: name.optional().meta({ title: 'Listed as' }),
        })
        .meta({
          phrases: [
            '{ware}',
            '{ware} ×{count}',
            '{count}× {ware}',
            '{name}: {ware}',
            '{name}: {ware} ×{count}',
          ],
        }),
    )
    .max(100),
});

export type Focus = z.infer<typeof focusSchema>;
export type CharacterClass = z.infer<typeof classSchema>;
export type EffortCost = z.infer<typeof effortCost>;
export type Technique = z.infer<typeof techniqueSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Armour = z.infer<typeof armourSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type Goods = Weapon | Armour | Gear;
