import seedrandom from 'seedrandom';
import { beforeAll, describe, expect, test } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { open, perform, toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { universe } from '@/lib/systems/universe';
import { OPENING, PLAYER } from '@/tests/engine/support/ledger';
import { backgroundOf, CHARACTERISTICS, hasStudied, isWithin, PROFESSIONS, scoreFor, WAIVER } from './book';
import { playAtRandom, under } from './play';

const RULES = [
  'reassign-potentials',
  'adjacent-habitat',
  'prodigy',
  'family-influence',
  'civilian-years',
  'specialist',
];

const COMBINATIONS = Array.from({ length: 64 }, (_, bits) =>
  Object.fromEntries(RULES.map((id, place) => [id, Boolean((bits >> place) & 1)])),
);

const sum = (amounts = {}) => Object.values(amounts).reduce((total, amount) => total + amount, 0);

test('the switches and the presets', () => {
  const [book, warow] = universe.presets.map(({ values }) => pin(universe, values).rules.houseRules);
  expect(universe.presets.map(({ id }) => id)).toEqual(['book', 'warow']);
  expect([book, warow]).toEqual(
    [COMBINATIONS[0], COMBINATIONS[63]].map((rules) => ({ ...rules, connections: false })),
  );
});

describe('automatic play under all 64 combinations', () => {
  let all;
  beforeAll(() => {
    const random = seedrandom('combinations');
    all = COMBINATIONS.flatMap((house) =>
      Array.from({ length: 40 }, () => ({ house, ...playAtRandom(random, house) })),
    );
  });

  test('reaches every profession and benefit level', () => {
    const used = (id) => new Set(all.map(({ values }) => values[id]));
    expect(used('profession')).toEqual(new Set(PROFESSIONS.map(({ id }) => id)));
    expect(used('benefit-level')).toEqual(new Set('ABCDEF'));
    expect(used('habitat')).toContain('deep-space');
    expect(used('navigator')).toContain(true);
  });

  test('uses every house rule, and none that is off', () => {
    const uses = all.flatMap(({ house, life }) =>
      life.credits.map(({ houseRule }) => `${houseRule} ${house[houseRule]}`),
    );
    expect(new Set(uses)).toEqual(new Set(RULES.map((id) => `${id} true`)));
  });

  test('enters a profession only by its prerequisites, the waiver or family influence', () => {
    const intruders = all.filter(({ values, replies }) => {
      const profession = PROFESSIONS.find(({ id }) => id === values.profession);
      const four = ['physique', 'coordination', 'intellect', 'social'].map((id) => values[`potential.${id}`]);
      const young = Object.fromEntries(
        CHARACTERISTICS.map((id) => [id, scoreFor(id, replies[`characteristic/${id}`], four, values.fields)]),
      );
      const traits = {
        ...backgroundOf(values),
        ...young,
        urban: values.urban - (replies.skills?.urban ?? 0),
      };
      const qualified = hasStudied(profession, values.fields) && isWithin(profession, traits);
      if (values.navigator) return !(WAIVER.includes(profession.id) && young.mp >= 5);
      return qualified === values['family-influence'];
    });
    expect(intruders.map(({ values }) => values)).toEqual([]);
  });

  test('spends every point, with at most one skill past the cap', () => {
    const wasteful = all.filter(({ values, replies, house }) => {
      const { 'initial-skills': initial, skills } = replies;
      const shift = values.age - 20 - values['declared-years'];
      const years = values.years - ('rank' in values ? 0 : shift);
      const past = Object.values(under(values, 'skill.')).filter(
        (level) => level > (years < 8 ? 3 : years < 16 ? 4 : 5),
      );
      return (
        values.fields.length + values.fields.filter((id) => id === 'mind').length !==
          values['study-points'] ||
        sum(initial) !== values['initial-points'] ||
        (skills && sum(skills) !== values['skill-points']) ||
        past.length > Number(house.specialist)
      );
    });
    expect(wasteful.map(({ values }) => values)).toEqual([]);
  });
});

test.each(universe.presets)('a character played through a real ledger under $id verifies', ({ values }) => {
  for (const seed of ['one', 'two', 'three']) {
    const file = JSON.parse(JSON.stringify(toFile(autoplay(pin(universe, values), seed, PLAYER), {})));
    expect(verify(file, [universe]).result).toBe('verified');
    expect(file.values).toHaveProperty('benefit-level');
  }
});

test.each([
  ['potentials', 'Reassign potentials'],
  ['habitat/cell', 'Adjacent habitat'],
])('an answer to %s is refused in the name of %s while that is off', (step, name) => {
  const character = open(pin(universe), OPENING, PLAYER);
  expect(() => perform(character, { kind: 'answer', step, value: 'any' }, PLAYER)).toThrow(
    `the house rule ${name}, which is off`,
  );
});
