import { z } from 'zod';
import { idSchema as id, nameSchema as name } from '@/lib/engine/pack';
import {
  amount,
  attributes,
  damage,
  effects,
  ids,
  money,
  named,
  perks,
  shock,
  skillChoice,
  text,
} from './parts';

export const focusSchema = z.strictObject({
  ...named,
  /** A class's picks take `combat`, `non-combat` and `either`. The rest can only be the Inherent Focus. */
  use: z.enum(['combat', 'non-combat', 'either', 'psychic', 'free', 'origin']),
  /** The bonus skill. */
  skills: skillChoice.optional(),
  /** It is held for its bonus skill, and may be taken again for another. */
  perSkill: z.boolean().optional(),
  needsClass: id.optional(),
  barsClass: id.optional(),
  levels: z.array(z.strictObject({ text, perks, effects })).min(1).max(2),
});

export const classSchema = z.strictObject({
  ...named,
  text,
  /** Makes it one of the Adventurer's pairings, under the gates of both classes. */
  partials: ids.length(2).optional(),
  /** In every polity it needs a career that opens it. */
  needsCareer: z.boolean(),
  hitPoints: amount,
  attackBonus: amount,
  focusPicks: z.array(z.enum(['combat', 'non-combat', 'either'])).max(3),
  /** With just one, the character is held to a single discipline. */
  disciplines: z.int().min(0).max(6),
  skills: ids,
  /** Gives a sacred weapon and a pool of Effort, both on this skill. */
  sacredSkill: id.optional(),
});

export const techniqueSchema = z.strictObject({
  ...named,
  text,
  discipline: id,
  /** Level 0 is the discipline's core. */
  level: z.int().min(0).max(1),
  standsAlone: z.boolean(),
  perks: z
    .array(z.strictObject({ level: amount, perks }))
    .max(10)
    .optional(),
  /** The base armour class while it is active, to which the discipline's level is added. */
  activeArmour: amount.optional(),
});

/** A thing without a cost is not for sale. */
const ware = { ...named, cost: money.optional(), load: amount, techLevel: amount };

const attack = {
  kind: z.enum(['melee', 'ranged', 'unarmed']),
  damage,
  shock: shock.optional(),
  /** The best of them counts. */
  attributes: attributes.min(1),
  range: z.strictObject({ normal: money, long: money }).optional(),
};

export const weaponSchema = z.strictObject({
  ...ware,
  ...attack,
  skill: id,
  magazine: money.optional(),
  traits: z.array(z.enum(['burst', 'energy', 'slow-reload', 'non-lethal'])).max(4),
  note: text.optional(),
});

export const sacredWeaponSchema = z.strictObject({ ...named, ...attack, hitBonus: amount });

export const armourSchema = z.strictObject({
  ...ware,
  kind: z.enum(['primitive', 'street', 'combat', 'powered']),
  shield: z.boolean(),
  armourClass: amount,
  /** Added to the Strength score for carrying. */
  carryBonus: amount.optional(),
});

export const gearSchema = z.strictObject({ ...ware, group: name, bundle: amount.min(1).optional() });

export const cyberwareSchema = z.strictObject({
  ...named,
  cost: money,
  strain: amount,
  techLevel: amount,
  repeatable: z.boolean().optional(),
});

export const packageSchema = z.strictObject({
  ...named,
  credits: money,
  items: z.array(z.strictObject({ ware: id, count: amount.min(1), name: name.optional() })).max(100),
});

export type Focus = z.infer<typeof focusSchema>;
export type CharacterClass = z.infer<typeof classSchema>;
export type Technique = z.infer<typeof techniqueSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Armour = z.infer<typeof armourSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type Goods = Weapon | Armour | Gear;
