import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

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
