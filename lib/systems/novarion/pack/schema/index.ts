import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, nameSchema as name, tableOf } from '@/lib/packs/schema';
import {
  armourSchema,
  classSchema,
  cyberwareSchema,
  focusSchema,
  gearSchema,
  packageSchema,
  sacredWeaponSchema,
  techniqueSchema,
  weaponSchema,
} from './base-game';
import { amount, ATTRIBUTES, attributes, named } from './parts';
import { careerSchema, politySchema, schoolSchema } from './setting';

export type * from './base-game';
export type * from './parts';
export type * from './setting';

const figureIds = z.enum([
  'starting-age',
  'years-die',
  'lowest-score',
  'highest-score',
  'swap-score',
  'highest-skill',
  'entry-penalty',
  'credits-multiplier',
  'fallback-share',
  'ship-share-percent',
  'reputation-limit',
  'share-gain-die',
  'share-loss-die',
  'hit-die',
  'save-base',
  'base-armour-class',
  'shield-bonus',
  'untrained-check-penalty',
  'untrained-attack-penalty',
  'energy-hit-bonus',
  'base-effort',
]);

const terms = z.array(amount.meta({ title: 'Term' })).max(100);

export const tablesSchema = z.strictObject({
  figures: tableOf(z.strictObject({ id: figureIds, name, value: z.int().min(0).max(1000) }), {
    each: ['id'],
  }),
  array: tableOf(z.strictObject({ score: amount }), { length: ATTRIBUTES.length }),
  modifiers: tableOf(z.strictObject({ from: amount, modifier: z.int().min(-10).max(10) }), {
    description: 'Each row holds from its score up to the next row’s.',
  }),
  schedules: tableOf(
    z.strictObject({ id: z.enum(['standard', 'schooled']), name, learning: terms, freeSkill: terms }),
    { each: ['id'] },
  ),
  aging: tableOf(
    z.strictObject({ afterTerm: amount, attributes: attributes.meta({ joiner: 'and' }), loss: amount }),
  ),
  movement: tableOf(z.strictObject({ readied: amount, stowed: amount, metres: amount }), {
    description: 'The first row whose allowances over the two limits are both kept gives the speed.',
  }),
  languages: tableOf(z.strictObject({ level: amount, languages: amount }), {
    description: 'Extra languages, by the best level among the skills that teach them.',
  }),
  skills: tableOf(
    z.strictObject({
      ...barrable,
      kind: z.enum(['combat', 'non-combat', 'psychic', 'class']),
      teachesLanguages: z.boolean().optional(),
    }),
    { description: 'Where the dice give a barred skill, the player picks another.' },
  ),
  foci: tableOf(focusSchema),
  species: tableOf(focusSchema),
  vehicles: tableOf(z.strictObject({ ...barrable, armour: amount, hitPoints: amount })),
  classes: tableOf(classSchema),
  'sunblade-classes': tableOf(classSchema),
  'sector-classes': tableOf(classSchema),
  'sacred-weapons': tableOf(sacredWeaponSchema),
  techniques: tableOf(techniqueSchema),
  armour: tableOf(armourSchema),
  weapons: tableOf(weaponSchema),
  gear: tableOf(gearSchema),
  cyberware: tableOf(cyberwareSchema),
  packages: tableOf(packageSchema),
  factions: tableOf(z.strictObject(named)),
  'contact-fields': tableOf(z.strictObject(named)),
  polities: tableOf(politySchema),
  schools: tableOf(schoolSchema),
  careers: tableOf(careerSchema),
});

export type Tables = z.infer<typeof tablesSchema>;
export type NovarionPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
