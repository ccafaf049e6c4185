import { counted } from '@/lib/words';
import { GIVEN_BASE, percentile, saying, tens, upTo } from './percentile';
import { count, given, score, squared, type Tasks } from './task';

const TECHNICAL = [
  'compu-robot-tech',
  'construction',
  'electro-tech',
  'energy-tech',
  'psion-tech',
  'spaceship-tech',
  'suit-tech',
  'vehicle-tech',
  'weapon-tech',
];

const repair = percentile(
  { digits: upTo(2), timed: true, adds: (attempt, level) => [squared(score(attempt, 'in')), squared(level)] },
  ['superficial', 'repair superficial damage', 50],
  ['light', 'repair light damage', 20],
  ['heavy', 'repair heavy damage', -10, { skilledOnly: true }],
  ['destroyed', 'repair partial destruction', -40, { skilledOnly: true }],
);

const mining = percentile(
  {
    by: 'in',
    digits: upTo(2),
    timed: true,
    outcome: (_, margin) =>
      saying(margin < 0 && margin > -20 && `It still yields ${100 + 5 * margin}% of the ore.`),
  },
  ['dig', 'dig ore', 25],
  ['refine', 'refine ore', 0],
);

const BEST_ENVIRON = count('best-environ', 'The party’s best environ level here', 20, 0, -20);

const survival = percentile(
  {
    digits: upTo(2),
    timed: true,
    asks: [BEST_ENVIRON],
    adds: (attempt, { value }) => [
      score(attempt, 'in'),
      squared({ label: 'Level and environ', value: Math.max(0, value + given(attempt, BEST_ENVIRON)) }),
    ],
    outcome: (_, margin) =>
      saying(margin > 0 && `Keeps ${counted(tens(margin), 'person', 'people')} for a day.`),
  },
  ['game', 'with game or food plants', 90],
  ['arable', 'on arable land', 60],
  ['plants', 'with any plants', 30],
  ['water', 'with only water', -50],
  ['none', 'with no water', -150],
);

export const work: Tasks = {
  ...Object.fromEntries(TECHNICAL.map((id) => [id, repair])),
  agriculture: percentile({ by: 'in', digits: upTo(2), ...GIVEN_BASE }, ['grow', 'grow a crop', 0]),
  mining,
  'asteroid-mining': mining,
  survival,
};
