import { z } from 'zod';
import { amount, idsIn, kind, listOf, money, shift } from '@/lib/packs/fields';
import { idIn, nameSchema as name } from '@/lib/packs/schema';
import { choiceOf } from '@/lib/packs/hints';

export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

export const ATTRIBUTE_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

/** These stand for several skills, wherever a list offers a choice of skills. */
const SKILL_GROUPS = {
  'any-skill': 'Any Skill',
  'any-combat': 'Any Combat',
  'any-non-combat': 'Any Non-combat',
  'any-psychic': 'Any Psychic',
};

export const skill = idIn('skills');
export const ware = idIn('armour', 'weapons', 'gear').meta({ title: 'Item' });
export const calling = idIn('careers', 'schools');
export const anyClass = idIn('classes', 'sunblade-classes', 'sector-classes');

export const text = z
  .string()
  .min(1)
  .max(500)
  .meta({ title: 'Description', aliases: ['Text', 'Story', 'Event', 'What happened'] });
export const attribute = choiceOf(ATTRIBUTE_NAMES);
export const attributes = z
  .array(attribute)
  .max(ATTRIBUTES.length)
  .meta({
    distinct: true,
    joiner: 'or',
    sets: {
      Physical: ['str', 'dex', 'con'],
      Mental: ['int', 'wis', 'cha'],
      'Any Attribute': ATTRIBUTES,
      'Any Stat': ATTRIBUTES,
      Any: ATTRIBUTES,
    },
  });
export const skillChoice = listOf(skill.meta({ labels: SKILL_GROUPS }))
  .min(1)
  .meta({ joiner: 'or' });
export const damage = z
  .string()
  .regex(/^\d{1,2}d\d{1,3}([+-]\d{1,2})?$/)
  .meta({ description: 'Write dice such as 1d8+1.', aliases: ['Dmg'] });
export const shock = z.strictObject({ points: amount, armourClass: amount }).meta({
  phrases: ['{points}/AC {armourClass}', '{points} points/AC {armourClass}', '{points}/{armourClass}'],
});

const change = shift.meta({ signed: true, start: 1 });

/** What happens to a character once. Where a list has several entries, the player picks one. */
export const effectSchema = z.discriminatedUnion('type', [
  kind('skill', { skills: skillChoice }, 'Skill', '{skills}', 'Skill: {skills}', 'Gain {skills}'),
  kind(
    'attribute',
    { amount: change, attributes: attributes.min(1) },
    'Attribute score',
    '{amount} {attributes}',
    '{amount} to {attributes}',
    '{attributes} {amount}',
    '{amount} {attributes} stat',
    '{amount} {attributes} attribute',
  ),
  kind(
    'modifier',
    { attributes: attributes.min(1), cap: amount.meta({ title: 'Up to', start: 2 }) },
    '+1 to a modifier',
    '+1 {attributes} modifier',
    '+1 {attributes} modifier up to {cap}',
  ),
  kind(
    'cash',
    { amount: z.int().min(-1e9).max(1e9) },
    'Credits',
    '{amount} credits',
    '{amount} cr',
    'Cr {amount}',
    'Lose {-amount} credits',
    'Cash: {amount}',
  ),
  kind(
    'item',
    { ware, count: amount.min(1).meta({ start: 1 }) },
    'Item',
    '{ware}',
    '{ware} ×{count}',
    '{count}× {ware}',
    '{count} {ware}',
    'Item: {ware}',
  ),
  kind('possession', { name }, 'Possession that is on no price list', 'Possession: {name}', 'Owns: {name}'),
  kind('injury', { name }, 'Injury', 'Injury: {name}'),
  kind(
    'cyberware',
    { implant: idIn('cyberware') },
    'Cyberware',
    'Cyberware: {implant}',
    'Implant: {implant}',
    '{implant}',
  ),
  kind(
    'years',
    { amount: amount.meta({ title: 'Years' }) },
    'Years lost',
    'Years lost: {amount}',
    '{amount} years lost',
    'Lose {amount} years',
    '{amount} years',
  ),
  kind('contact', { field: idIn('contact-fields') }, 'Contact', 'Contact ({field})', '{field} contact'),
  kind(
    'far-trader-share',
    { principal: money },
    'Far Trader Share',
    'Far Trader Share ({principal})',
    'Far Trader Share ({principal} credits)',
  ),
  kind(
    'megacorp-share',
    { principal: money },
    'Megacorp Share',
    'Megacorp Share ({principal})',
    'Megacorp Share ({principal} credits)',
  ),
  kind(
    'pension',
    { amount: money.meta({ title: 'Credits a month' }) },
    'Pension',
    'Pension ({amount})',
    'Pension ({amount} credits)',
    'Pension ({amount} credits a month)',
  ),
  kind(
    'reputation',
    {
      amount: change,
      faction: idIn('factions').optional().meta({ description: 'With none, that of the origin polity.' }),
    },
    'Reputation',
    '{amount} Reputation',
    '{amount} Reputation ({faction})',
    '{amount} Reputation with {faction}',
    'Reputation {amount}',
    '{amount} Rep',
  ),
  kind('rumor', {}, 'Rumor', 'Rumor', 'Rumour'),
  kind('ship-weapon-license', {}, 'Ship Weapon License', 'Ship Weapon License', 'Ship Weapon Licence'),
  kind('ship-share', {}, 'Ship Share'),
  kind('trade-information', {}, 'Trade Table Information'),
]);

export const effects = z
  .array(
    effectSchema.meta({
      title: 'Effect',
      samples: ['+2 Physical', 'Any Combat', '300 credits', 'Contact (Law)'],
    }),
  )
  .max(10)
  .meta({ aliases: ['Gain', 'Benefit', 'Reward'] });

const when = name.meta({ title: 'When' });

/** What a focus, a discipline or an implant does to the numbers for as long as it is held. */
export const perkSchema = z.discriminatedUnion('type', [
  kind('hit-points', { amount }, 'Hit points', '+{amount} hit points'),
  kind('full-hit-die', {}, 'A full hit die'),
  kind('attack-bonus', { amount }, 'Attack bonus', '+{amount} attack bonus'),
  kind('armour-class', { base: amount }, 'Base armour class', 'Base armour class {base}'),
  kind('effort', { amount }, 'Effort', '+{amount} Effort'),
  kind('save-bonus', { amount, when }, 'Bonus to saves', '+{amount} to saves: {when}'),
  kind(
    'check-dice',
    {
      skill: skill.optional().meta({ description: 'With none, the skill that the focus was taken for.' }),
      dice: z.int().min(3).max(10).meta({ title: 'Dice, of which two count' }),
      when: when.optional(),
    },
    'More dice on checks',
    'Best two of {dice} dice',
    'Best two of {dice} dice on {skill}',
    'Best two of {dice} dice on {skill} checks: {when}',
  ),
  kind('reroll-ones', { skill, when }, 'Reroll ones', 'Reroll ones on {skill} checks: {when}'),
  kind(
    'skill-damage',
    { skill, weapons: z.enum(['melee', 'ranged']) },
    'Skill adds to damage and Shock',
    '{skill} adds to {weapons} damage',
  ),
  kind('shock', { amount }, 'More Shock', '+{amount} Shock'),
  kind('shock-any-armour', {}, 'Shock against any armour'),
  kind(
    'unarmed',
    { level: amount.meta({ title: 'From level' }), damage, shock: shock.optional() },
    'Better unarmed attack',
    'Unarmed {damage} from level {level}',
    'Unarmed {damage} from level {level} with Shock {shock}',
  ),
  kind(
    'natural-weapon',
    { name, weapon: idIn('weapons').meta({ title: 'Fights as' }) },
    'Natural weapon',
    'Natural weapon: {name} as {weapon}',
  ),
  kind(
    'power',
    {
      effort: amount,
      techniques: idsIn('techniques')
        .min(1)
        .optional()
        .meta({ description: 'With none, any that stands alone.', joiner: 'or' }),
    },
    'One technique, with Effort of its own',
    'One technique with {effort} Effort',
    '{techniques} with {effort} Effort',
  ),
  kind('vehicle', {}, 'A vehicle for a body'),
  kind('machine', {}, 'A machine: no cyberware, but built-in gear'),
]);

export const perks = z.array(perkSchema.meta({ title: 'Perk' })).max(10);

export type Attribute = z.infer<typeof attribute>;
export type Effect = z.infer<typeof effectSchema>;
export type Perk = z.infer<typeof perkSchema>;
export type EffectOf<Type> = Extract<Effect, { type: Type }>;
export type PerkOf<Type> = Extract<Perk, { type: Type }>;
