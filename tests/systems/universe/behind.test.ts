import { expect, test } from 'vitest';
import { behind } from '@/tests/engine/support/behind';
import { gifted, seated, served, skills } from './play';

const pilot = seated({
  ...gifted('military'),
  'gravity-trade': '1',
  ...served('astroguard', 8),
  skills: skills({ pilot: 3 }),
});

test('a characteristic opens its potentials, the fields, its die and aging', () => {
  expect(behind(seated({ 'declared-years': '12' }), 'Endurance')).toEqual([
    ['Physique 2', 'potential/1'],
    ['Fields of study', 'fields'],
    ['Endurance 5', 'characteristic/en'],
    ['Endurance 5 → 4', 'aging'],
  ]);
});

test.each([
  ['Cratered flats', 'Cratered flats 2'],
  ['Heavy', 'Heavy 0'],
])('%s opens both habitat dice and the trade', (label, change) => {
  expect(behind(pilot, label)).toEqual([
    ['Habitat', 'habitat/column', 'habitat/row'],
    [change, 'gravity-trade'],
  ]);
});

test('a sub-skill that pilot stands in for opens the pilot skill', () => {
  expect(behind(pilot, 'Shuttle')).toEqual([['Pilot 0 → 3', 'skills']]);
});

test('a civilian’s age is put down to the years declared, and a soldier’s to the Employment roll too', () => {
  const doctor = seated({ ...gifted('theoretical', 'applied'), ...served('doctor', 16), employment: 3 });
  expect(behind(doctor, 'Age')).toEqual([['Age 36', 'declared-years']]);
  expect(behind(pilot, 'Age')).toEqual([
    ['8 years declared', 'declared-years'],
    ['Age 28', 'employment'],
  ]);
});

test('wealth opens the family, the wealth die and the benefits', () => {
  expect(behind(pilot, 'Wealth').map(([, step]) => step)).toEqual(['standing', 'wealth', 'benefits']);
});

test('no roll or choice is behind Universal', () => {
  expect(behind(pilot, 'Universal')).toEqual([['Universal']]);
});
