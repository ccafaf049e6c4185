import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import { barrable, nameSchema as name, tableOf } from '@/lib/packs/schema';
import { amount, figuresLike, flag, idAndName, listOf, table } from '@/lib/packs/fields';
import { figures } from '../figures';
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
import { ATTRIBUTES, attributes } from './parts';
import { careerSchema, politySchema, schoolSchema } from './setting';

export type * from './base-game';
export type * from './parts';
export type * from './setting';

const terms = listOf(amount.meta({ title: 'Term' }));

export const tablesSchema = z.strictObject({
  figures: figuresLike(figures, z.int().min(0).max(1000)),
  array: table({ score: amount }, { length: ATTRIBUTES.length }),
  modifiers: table(
    { from: amount, modifier: z.int().min(-10).max(10) },
    { description: 'Each row holds from its score up to the next row’s.' },
  ),
  schedules: table(
    { id: z.enum(['standard', 'schooled']), name, learning: terms, freeSkill: terms },
    { each: ['id'] },
  ),
  aging: table({ afterTerm: amount, attributes: attributes.meta({ joiner: 'and' }), loss: amount }),
  movement: table(
    { readied: amount, stowed: amount, metres: amount },
    { description: 'The first row whose allowances over the two limits are both kept gives the speed.' },
  ),
  languages: table(
    { level: amount, languages: amount },
    { description: 'Extra languages, by the best level among the skills that teach them.' },
  ),
  skills: table(
    { ...barrable, kind: z.enum(['combat', 'non-combat', 'psychic', 'class']), teachesLanguages: flag },
    { description: 'Where the dice give a barred skill, the player picks another.' },
  ),
  foci: tableOf(focusSchema),
  species: tableOf(focusSchema),
  vehicles: table({ ...barrable, armour: amount, hitPoints: amount }),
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
  factions: table(idAndName),
  'contact-fields': table(idAndName),
  polities: tableOf(politySchema),
  schools: tableOf(schoolSchema),
  careers: tableOf(careerSchema),
});

export type Tables = z.infer<typeof tablesSchema>;
export type NovarionPack = Pack<Tables>;
export type Row<Id extends keyof Tables> = Tables[Id]['rows'][number];
