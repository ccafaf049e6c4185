import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

export const figures: Tables['figures'] = {
  title: 'Figures',
  source: 'published',
  rows: [
    { id: 'starting-age', name: 'Age at the first term', value: 18 },
    { id: 'years-die', name: 'The die for a term’s years', value: 4 },
    { id: 'lowest-score', name: 'Lowest attribute score', value: 3 },
    { id: 'highest-score', name: 'Highest attribute score', value: 18 },
    { id: 'swap-score', name: 'What one rolled score may become', value: 14 },
    { id: 'highest-skill', name: 'Highest skill level at creation', value: 1 },
    { id: 'entry-penalty', name: 'Penalty for each failed Entry', value: 1 },
    { id: 'credits-multiplier', name: 'Starting credits for each pip of 2d6', value: 100 },
    { id: 'fallback-share', name: 'Far Trader Share that stands for an unused benefit', value: 100 },
    { id: 'ship-share-percent', name: 'Percent of the loan that a Ship Share pays', value: 10 },
    { id: 'reputation-limit', name: 'Furthest that Reputation goes either way', value: 3 },
    { id: 'share-gain-die', name: 'The die added for a Far Trader Share’s month', value: 20 },
    { id: 'share-loss-die', name: 'The die taken off for a Far Trader Share’s month', value: 10 },
    { id: 'hit-die', name: 'The hit die', value: 6 },
    { id: 'save-base', name: 'Saving throw before modifiers', value: 15 },
    { id: 'base-armour-class', name: 'Armour class without armour', value: 10 },
    { id: 'shield-bonus', name: 'What a shield adds to equal or better armour', value: 1 },
    { id: 'untrained-check-penalty', name: 'Penalty on untrained skill checks in play', value: 1 },
    { id: 'untrained-attack-penalty', name: 'Penalty on untrained attacks', value: 2 },
    { id: 'energy-hit-bonus', name: 'Bonus to hit with an energy weapon', value: 1 },
    { id: 'base-effort', name: 'Effort before skill and modifier', value: 1 },
  ],
};

export const array: Tables['array'] = {
  title: 'The array',
  source: 'published',
  rows: [14, 12, 11, 10, 9, 7].map((score) => ({ score })),
};

export const modifiers: Tables['modifiers'] = {
  title: 'Attribute modifiers',
  source: 'published',
  rows: [
    { from: 3, modifier: -2 },
    { from: 4, modifier: -1 },
    { from: 8, modifier: 0 },
    { from: 14, modifier: 1 },
    { from: 18, modifier: 2 },
  ],
};

export const schedules: Tables['schedules'] = {
  title: 'Terms that teach a skill',
  source: 'published',
  rows: [
    { id: 'standard', name: 'Without a school', learning: [1, 2, 4], freeSkill: [2] },
    { id: 'schooled', name: 'After a school', learning: [2, 3, 5], freeSkill: [3] },
  ],
};

export const aging: Tables['aging'] = {
  title: 'Aging',
  source: 'published',
  rows: [
    { afterTerm: 4, attributes: ['str', 'con', 'cha'], loss: 1 },
    { afterTerm: 6, attributes: ['dex', 'int'], loss: 1 },
  ],
};

export const movement: Tables['movement'] = {
  title: 'Movement under load',
  source: 'published',
  rows: [
    { readied: 0, stowed: 0, metres: 10 },
    { readied: 2, stowed: 4, metres: 7 },
    { readied: 4, stowed: 8, metres: 5 },
  ],
};

export const languages: Tables['languages'] = {
  title: 'Extra languages',
  source: 'published',
  rows: [
    { level: 0, languages: 1 },
    { level: 1, languages: 3 },
  ],
};

const ofKind = (kind: Row<'skills'>['kind'], names: string): Row<'skills'>[] =>
  names.split(' ').map((name) => ({
    ...named(name),
    kind,
    ...(['Connect', 'Know'].includes(name) && { teachesLanguages: true }),
  }));

export const skills: Tables['skills'] = {
  title: 'Skills',
  source: 'published',
  rows: [
    ...ofKind('combat', 'Punch Shoot Stab'),
    ...ofKind('non-combat', 'Administer Connect Exert Fix Heal Know Lead Notice'),
    ...ofKind('non-combat', 'Perform Pilot Program Sneak Survive Talk Trade Work'),
    ...ofKind('psychic', 'Biopsionics Metapsionics Precognition Telekinesis Telepathy Teleportation'),
    ...ofKind('class', 'Sunblade'),
  ],
};
