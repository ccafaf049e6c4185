import { abilities } from './base-game';
import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

type Backgrounds = Row<'species'>['backgrounds'];

const ANY = 'technical political military financial criminal artistry primitive';

const open = (ids: string): Backgrounds => ids.split(' ').map((id) => ({ id }));

const bySex = (male: string, female: string): Backgrounds => [
  ...open(male).map(({ id }) => ({ id, sex: 'male' as const })),
  ...open(female).map(({ id }) => ({ id, sex: 'female' as const })),
];

const row = (name: string, maxEmploymentRolls: number, backgrounds: Backgrounds): Row<'species'> => ({
  ...named(name),
  maxEmploymentRolls,
  backgrounds,
});

export const species: Tables['species'] = {
  title: 'Species',
  source: 'published',
  rows: [
    row('Human', 6, open(ANY)),
    row('Centaurian', 6, open(ANY)),
    row('Kt’Sorii', 6, bySex('technical military criminal', 'political financial criminal')),
    row(
      'Digronian',
      5,
      bySex('technical political military financial artistry primitive', 'criminal technical artistry'),
    ),
    row('Migado', 6, open('technical political financial criminal artistry')),
    row('Tarkosian', 4, open('technical political military financial criminal primitive')),
    row('Kinosian', 2, open('technical political financial artistry primitive')),
    row('X-an', 6, open('technical military')),
    row('Gillie', 1, open('primitive')),
    row('Dashi', 5, open('technical financial criminal')),
    row('Sligg', 4, open('technical political financial criminal primitive')),
    row('Ul-Marian', 4, open('technical political financial criminal')),
    row('Sikatai', 5, open(ANY)),
  ],
};

export const speciesLimits: Tables['species-limits'] = {
  title: 'Species limits',
  source: 'stand-in',
  note: 'The book gives each species its own ability limits and required gimmicks. Here every species has 1 to 5, and none.',
  rows: species.rows.map(({ id }) => ({
    id,
    abilities: abilities.rows.map((ability) => ({ id: ability.id, min: 1, max: 5 })),
    gimmicks: [],
  })),
};
