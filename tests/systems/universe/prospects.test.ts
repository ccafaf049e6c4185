import { expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { prospectsOf } from '@/lib/systems/universe/prospects';
import { fieldsOf } from '@/lib/systems/universe/traits';
import {
  backgroundOf,
  CHARACTERISTICS,
  countOf,
  hasStudied,
  isWithin,
  PROFESSIONS,
  scoreFor,
  WAIVER,
} from './book';
import { habitat, HEIR, play, potentials, studied } from './play';

const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

/** Tries every combination of the scores that a profession looks at, weighted by the faces that give them. */
function bruteForce(profession, four, values) {
  const waiver = WAIVER.includes(profession.id);
  const learned = hasStudied(profession, values.fields);
  const traits = backgroundOf(values);
  const spreads = CHARACTERISTICS.filter(
    (id) => id === 'mp' || profession.bounds.some(({ trait }) => trait === id),
  ).map((id) => {
    const scores = FACES.map((face) => scoreFor(id, face, four, values.fields));
    return { id, spread: [...new Set(scores)].map((score) => [score, countOf(scores, score)]) };
  });
  function waysFrom(depth) {
    if (depth === spreads.length)
      return Number((waiver && traits.mp >= 5) || (learned && isWithin(profession, traits)));
    let ways = 0;
    for (const [score, faces] of spreads[depth].spread) {
      traits[spreads[depth].id] = score;
      ways += faces * waysFrom(depth + 1);
    }
    return ways;
  }
  return { ways: BigInt(waysFrom(0)), outOf: 100n ** BigInt(spreads.length) };
}

test.each([
  [[0.5, 1, 4, 1], ['mind', 'applied', 'humanities', 'body'], { ...habitat(5, 5), standing: 8, wealth: 2 }],
  [
    [1, 0.5, 4, 1],
    ['theoretical', 'theoretical', 'business', 'military', 'body'],
    { ...habitat(5, 3), standing: 8 },
  ],
  [
    [0.5, 0.5, 3, 0.5],
    ['applied', 'applied', 'business', 'humanities', 'theoretical'],
    { ...habitat(6, 7), standing: 10 },
  ],
])('the odds of every profession are exact for potentials %j and fields %j', (four, fields, origin) => {
  const { life, values } = play({ ...potentials(...four), ...origin, ...studied(...fields) });
  const prospects = prospectsOf(life, fieldsOf(life));
  for (const profession of PROFESSIONS) {
    const { odds } = prospects.find((prospect) => prospect.profession.id === profession.id);
    const { ways, outOf } = bruteForce(profession, four, values);
    expect(odds.ways * outOf, profession.id).toBe(ways * odds.outOf);
  }
  expect(prospects.filter(({ odds }) => odds.ways > 0n && odds.ways < odds.outOf).length).toBeGreaterThan(7);
});

function barOf(script, house, fields, label) {
  const [bars] = previewOf(play(script, house).asked.fields, fields);
  return bars.rows.find((row) => row.label === label);
}

test('the chart follows the fields being considered', () => {
  // An Astroguard needs AG 5, a total of 35, and Military adds 25.
  expect(barOf({}, {}, { military: 1 }, 'Astroguard')).toMatchObject({ share: 0.91, value: '91%' });
  expect(barOf({}, {}, { military: 2 }, 'Astroguard')).toMatchObject({ share: 1, value: '100%' });
  expect(barOf({}, {}, {}, 'Astroguard')).toMatchObject({ value: '0%', detail: 'Needs study of Military.' });
});

test('the chart says what family influence can buy', () => {
  const ON = { 'family-influence': true };
  expect(barOf(HEIR, ON, {}, 'Doctor').detail).toContain('Family influence');
  expect(barOf(HEIR, ON, {}, 'Spy').detail).not.toContain('Family influence');
  expect(barOf(HEIR, {}, {}, 'Doctor').detail).not.toContain('Family influence');
});
