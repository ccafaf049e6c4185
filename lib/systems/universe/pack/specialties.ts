import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

const under = (skill: string, names: string[]): Row<'subskills'>[] =>
  names.map((name) => ({ ...named(name), skill }));

export const subskills: Tables['subskills'] = {
  title: 'Vehicle sub-skills',
  source: 'published',
  rows: [
    ...under('air-vehicles', ['Direct lift', 'Glider', 'Helicopter', 'Jet plane', 'Propeller plane']),
    { ...named('Shuttle'), skill: 'air-vehicles', fromSkill: 'pilot' },
    { ...named('All-terrain vehicle'), skill: 'ground-vehicles', fromSubskill: 'armed-all-terrain-vehicle' },
    ...under('ground-vehicles', ['Animal drawn', 'Automobile', 'Sled', 'Tractor', 'Truck']),
    ...under('marine-vehicles', ['Motorboat', 'Oar boat', 'Sailing ship', 'Submarine', 'Supervessel']),
    ...under('military-vehicles', [
      'Armed all-terrain vehicle',
      'Armored personnel carrier',
      'Half track',
      'Self-propelled artillery',
      'Tank',
    ]),
  ],
};

export const subskillPoints: Tables['subskill-points'] = {
  title: 'Sub-skill points',
  source: 'published',
  note: 'The specialist’s points are from WAROW.',
  rows: [
    { level: 1, points: 1, specialistPoints: 1 },
    { level: 2, points: 3, specialistPoints: 3 },
    { level: 3, points: 6, specialistPoints: 6 },
    { level: 4, points: 10, specialistPoints: 10 },
    { level: 5, points: 15, specialistPoints: 15 },
    { level: 6, points: 21, specialistPoints: 19 },
    { level: 7, points: 28, specialistPoints: 22 },
    { level: 8, points: 36, specialistPoints: 24 },
    { level: 9, points: 45, specialistPoints: 25 },
  ],
};

const atLevel = (level: number, names: string): Row<'languages'>[] =>
  names.split(' ').map((name) => ({ ...named(name), level }));

export const languages: Tables['languages'] = {
  title: 'Languages',
  source: 'reconstructed',
  note: 'The list is the book’s. Which of them need level 3, for a non-Roman script, is a ruling.',
  rows: [
    ...atLevel(0, 'Universal'),
    ...atLevel(1, 'Afrikaans Arctican Danish Dutch French German Italian Portuguese Spanish Swedish'),
    ...atLevel(3, 'Arabic Chinese Greek Hindustani Japanese Russian'),
  ],
};
