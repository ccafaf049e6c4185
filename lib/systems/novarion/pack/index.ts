import { armour } from './armour';
import { aging, array, languages, modifiers, movement, schedules, skills } from './basics';
import { careers } from './careers';
import { classes, sacredWeapons, sectorClasses, sunbladeClasses } from './classes';
import { cyberware } from './cyberware';
import { figures } from './figures';
import { foci } from './foci';
import { gear } from './gear';
import { packages } from './packages';
import { contactFields, factions, polities } from './polities';
import type { NovarionPack } from './schema';
import { schools } from './schools';
import { species, vehicles } from './species';
import { techniques } from './techniques';
import { weapons } from './weapons';

export const pack: NovarionPack = {
  format: 'muster-pack',
  version: 1,
  system: 'novarion',
  revision: 2,
  tables: {
    figures,
    array,
    modifiers,
    schedules,
    aging,
    movement,
    languages,
    skills,
    foci,
    species,
    vehicles,
    classes,
    'sunblade-classes': sunbladeClasses,
    'sector-classes': sectorClasses,
    'sacred-weapons': sacredWeapons,
    techniques,
    armour,
    weapons,
    gear,
    cyberware,
    packages,
    factions,
    'contact-fields': contactFields,
    polities,
    schools,
    careers,
  },
};
