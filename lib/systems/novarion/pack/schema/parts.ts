import { z } from 'zod';
import { idSchema as id, nameSchema as name } from '@/lib/engine/pack';

export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

/** These stand for several skills, wherever a list offers a choice of skills. */
export const SKILL_GROUPS = ['any-skill', 'any-combat', 'any-non-combat', 'any-psychic'] as const;

export const ids = z.array(id).max(100);
export const named = { id, name };
export const text = z.string().min(1).max(500);
export const amount = z.int().min(0).max(100);
export const money = z.int().min(0).max(1e9);
export const attribute = z.enum(ATTRIBUTES);
export const attributes = z.array(attribute).max(ATTRIBUTES.length);
export const skillChoice = ids.min(1);
export const damage = z.string().regex(/^\d{1,2}d\d{1,3}([+-]\d{1,2})?$/, 'expected dice such as 1d8+1');
export const shock = z.strictObject({ points: amount, armourClass: amount });

const shift = z.int().min(-100).max(100);

/** What happens to a character once. Where a list has several entries, the player picks one. */
export const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('skill'), skills: skillChoice }),
  z.strictObject({ type: z.literal('attribute'), attributes: attributes.min(1), amount: shift }),
  /** +1 to a modifier and not to its score. */
  z.strictObject({ type: z.literal('modifier'), attributes: attributes.min(1), cap: amount }),
  z.strictObject({ type: z.literal('cash'), amount: z.int().min(-1e9).max(1e9) }),
  z.strictObject({ type: z.literal('item'), ware: id, count: amount.min(1) }),
  /** A thing that is on no price list. */
  z.strictObject({ type: z.literal('possession'), name }),
  z.strictObject({ type: z.literal('injury'), name }),
  z.strictObject({ type: z.literal('cyberware'), implant: id }),
  z.strictObject({ type: z.literal('years'), amount }),
  z.strictObject({ type: z.literal('contact'), field: id }),
  z.strictObject({ type: z.literal('far-trader-share'), principal: money }),
  z.strictObject({ type: z.literal('megacorp-share'), principal: money }),
  z.strictObject({ type: z.literal('pension'), amount: money }),
  /** Without a faction, it is with that of the origin polity. */
  z.strictObject({ type: z.literal('reputation'), faction: id.optional(), amount: shift }),
  z.strictObject({ type: z.literal('rumor') }),
  z.strictObject({ type: z.literal('ship-weapon-license') }),
  z.strictObject({ type: z.literal('ship-share') }),
  z.strictObject({ type: z.literal('trade-information') }),
]);

export const effects = z.array(effectSchema).max(10);

/** What a focus or a discipline does to the numbers for as long as it is held. */
export const perkSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hit-points'), amount }),
  z.strictObject({ type: z.literal('full-hit-die') }),
  z.strictObject({ type: z.literal('attack-bonus'), amount }),
  z.strictObject({ type: z.literal('armour-class'), base: amount }),
  z.strictObject({ type: z.literal('effort'), amount }),
  z.strictObject({ type: z.literal('save-bonus'), amount, when: name }),
  /** So many d6, of which the best two count. Without a skill, it is the one that the focus was taken for. */
  z.strictObject({
    type: z.literal('check-dice'),
    skill: id.optional(),
    dice: z.int().min(3).max(10),
    when: name.optional(),
  }),
  z.strictObject({ type: z.literal('reroll-ones'), skill: id, when: name }),
  /** The skill's level is added to the damage and Shock of that kind of weapon. */
  z.strictObject({ type: z.literal('skill-damage'), skill: id, weapons: z.enum(['melee', 'ranged']) }),
  z.strictObject({ type: z.literal('shock'), amount }),
  z.strictObject({ type: z.literal('shock-any-armour') }),
  /** Replaces the unarmed attack, from this level of its skill. */
  z.strictObject({ type: z.literal('unarmed'), level: amount, damage, shock: shock.optional() }),
  z.strictObject({ type: z.literal('natural-weapon'), name, weapon: id }),
  /** One technique with Effort of its own. Without a list, any that stands alone. */
  z.strictObject({ type: z.literal('power'), effort: amount, techniques: ids.min(1).optional() }),
  z.strictObject({ type: z.literal('vehicle') }),
  /** Takes no cyberware, and may have gear built in. */
  z.strictObject({ type: z.literal('machine') }),
]);

export const perks = z.array(perkSchema).max(10);

export type Attribute = z.infer<typeof attribute>;
export type Effect = z.infer<typeof effectSchema>;
export type Perk = z.infer<typeof perkSchema>;
export type EffectOf<Type> = Extract<Effect, { type: Type }>;
