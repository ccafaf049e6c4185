import { describe, expect, it } from 'vitest';
import { roll } from '@/lib/engine/prompts/roll';
import { Choice, fromTraits, Score } from '@/lib/kit';
import { simulate } from '@/lib/lab/simulate';
import { align } from '@/lib/lab/simulate/align';
import { compare } from '@/lib/lab/simulate/compare';
import { bandOf } from '@/lib/lab/simulate/survey';
import { pin } from '@/lib/engine/system';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { toy } from '../engine/support/toy';

const byId = (items, id) => items.find((item) => item.id === id);
const countsOf = (survey, id) => byId(survey.features, id).options.map(({ count }) => count);

/** Within 4.5 standard errors, which a fair count misses once in 150,000 times. */
function expectShare(had, count, chance) {
  expect(Math.abs(had - count * chance)).toBeLessThanOrEqual(4.5 * Math.sqrt(count * chance * (1 - chance)));
}

function edited(id, edit, houseRules = {}) {
  const system = findSystem(id);
  const pack = structuredClone(system.pack);
  edit(pack.tables);
  return pin(system, houseRules, pack);
}

/** A game of one score, one d100 on a table of 100 homes, and money that is now and then a fortune. */
const gameOf = (dice, bonus = 0) =>
  pin({
    ...toy,
    *procedure(life) {
      life.begin(toy.chapters[0]);
      const total = (step, dice) => roll({ step, title: step, dice, rows: [] });
      life.set('score', (yield* total('score', dice)) + bonus);
      life.set('home', `${yield* total('home', [100])}`);
      life.set('money', (yield* total('money', [100])) === 100 ? 100_000 : 10);
    },
    ...fromTraits([
      new Score({ id: 'score', name: 'Score', lab: { group: '' } }),
      new Score({ id: 'money', name: 'Money', lab: { group: '', banded: true } }),
      new Choice({
        id: 'home',
        lab: 'Home',
        rows: () => Array.from({ length: 100 }, (_, n) => ({ id: `${n + 1}`, name: `World ${n + 1}` })),
      }),
    ]),
  });

describe('the figures agree with exact odds', () => {
  it('for the sum of 3d6', () => {
    const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    const score = byId(simulate(gameOf([6, 6, 6]), 'odds', 20_000).scales, 'score');
    expect(score.spread.map(({ value }) => value)).toEqual(ways.map((_, n) => n + 3));
    score.spread.forEach(({ count }, n) => expectShare(count, 20_000, ways[n] / 216));
    expect(score).toMatchObject({ least: 3, most: 18 });
    expect(Math.abs(score.mean - 10.5)).toBeLessThan(0.1);
    expect(Math.abs(score.deviation - Math.sqrt(35 / 4))).toBeLessThan(0.07);
  });

  it('for HardNova’s species, its d6 of events with one face rolled again, and its ability points', () => {
    const game = edited(
      'hardnova',
      ({ events, species }) => {
        for (const row of events.rows) row.barredBackgrounds = [];
        events.rows[0].off = species.rows[0].off = true;
      },
      { events: 'required', 'max-detriments': 0 },
    );
    const survey = simulate(game, 'odds', 3_000);
    countsOf(survey, 'species').forEach((had, n) => expectShare(had, 3_000, n === 0 ? 0 : 1 / 12));
    countsOf(survey, 'event-category').forEach((had, n) => expectShare(had, 3_000, n === 0 ? 0 : 1 / 5));

    const giftless = (tables) => tables.gimmicks.rows.forEach((row) => (row.off = true));
    const total = (points) =>
      simulate(edited('hardnova', giftless, { 'heroic-abilities': points }), 'odds', 100)
        .scales.filter(({ group }) => group === 'Abilities')
        .reduce((sum, { mean }) => sum + mean, 0);
    expect(total(3) - total(0)).toBeCloseTo(3, 9);
  });

  it.each(['choose', 'roll'])('for Micronauts dice, with assignment=%s and no limitations', (assignment) => {
    const game = edited(
      'micronauts',
      ({ species }) => species.rows.forEach((row) => (row.limitations = [])),
      {
        assignment,
      },
    );
    const batch = game.rules.pack.tables.dice.rows.map(({ sides }) => sides);
    const { scales } = simulate(game, 'odds', 600);
    expect(scales).toHaveLength(15);
    for (const { spread } of scales) {
      expect(spread.map(({ value }) => value)).toEqual([...new Set(batch)].sort((a, b) => a - b));
      for (const { value, count } of spread)
        expectShare(count, 600, batch.filter((sides) => sides === value).length / 5);
    }
  });
});

it('reads Universe’s environs, gravities and urban as levels, and not as skills that nobody has', () => {
  const { measures, pack } = findSystem('universe');
  const { scales, features } = measures(pack.tables);
  const values = { 'environ.in': 5, 'environ.sf': 4, 'gravity.hy': 1, 'gravity.nw': -3, urban: 2 };
  expect(['best-environ', 'best-gravity', 'urban'].map((id) => byId(scales, id).read(values))).toEqual([
    5, 1, 2,
  ]);
  expect(byId(byId(features, 'skills').options, 'environ')).toBeUndefined();
});

it('counts money in bands', () => {
  expect([0, 0.3, 1, 1.99, 2, 4.9, 5, 99, 100, 1000, 27_500].map(bandOf)).toEqual([
    0, 0.2, 1, 1, 2, 2, 5, 50, 100, 1000, 20_000,
  ]);
});

describe('comparing', () => {
  it('finds nothing between the same rules on other seeds, among over a hundred figures', () => {
    const surveys = Array.from({ length: 40 }, (_, seed) => simulate(gameOf([6, 6, 6]), `${seed}`, 1_000));
    const pairs = surveys.flatMap((a, n) => surveys.slice(n + 1).map((b) => compare(a, b)));
    expect(pairs).toHaveLength(780);
    expect(pairs.filter((found) => found.length > 0).length).toBeLessThanOrEqual(2);
  });

  it('finds a bonus of 1, and only that', () => {
    const found = compare(
      simulate(gameOf([6, 6, 6]), 'a', 2_000),
      simulate(gameOf([6, 6, 6], 1), 'b', 2_000),
    );
    expect(found).toEqual([
      {
        measure: 'score',
        sentence: expect.stringMatching(
          /^Score is higher under B: 11\.\d+ on average, against 10\.\d+ under A\.$/,
        ),
      },
    ]);
  });

  it('finds another spread about the same mean', () => {
    const found = compare(simulate(gameOf([6, 6, 6]), 'a', 2_000), simulate(gameOf([20]), 'b', 2_000));
    expect(found.map(({ sentence }) => sentence)).toEqual([
      expect.stringMatching(/^Score is spread differently/),
    ]);
  });

  it('finds a row that only one pack has', () => {
    const without = edited('micronauts', ({ species }) => species.rows.shift());
    const [{ id, name }] = without.system.pack.tables.species.rows;
    expect(compare(simulate(pin(without.system), 'a', 500), simulate(without, 'b', 500))).toContainEqual({
      measure: 'species',
      row: id,
      sentence: expect.stringContaining(`${name} (species): 0% of characters under B`),
    });
  });

  it('says nothing of a handful', () => {
    expect(compare(simulate(gameOf([6]), 'a', 99), simulate(gameOf([6], 50), 'b', 99))).toEqual([]);
  });
});

describe.each(SYSTEMS)('$name', (system) => {
  const game = pin(system, system.id === 'universe' ? system.presets.at(-1).values : {});

  it('gives the same figures for a seed, and others for another', () => {
    expect(simulate(game, 'x', 20)).toEqual(simulate(game, 'x', 20));
    expect(simulate(game, 'x', 20)).not.toEqual(simulate(game, 'y', 20));
  });

  it('is played with variety: every species and career comes up, and no number is always the same', () => {
    const { scales, features } = simulate(game, 'variety', 1_500);
    const chosen = features.filter(({ id }) =>
      /^(species|sectors|profession|careers|calling|fate|origin)$/.test(id),
    );
    expect(chosen.length).toBeGreaterThan(0);
    expect(chosen.flatMap(({ options }) => options).filter(({ count }) => count === 0)).toEqual([]);
    // Debts come only with the house rule for mishaps, and weeks of training only after approval.
    expect(scales.filter(({ least, most }) => !(least < most)).map(({ id }) => id)).toEqual(
      system.id === 'cepheus' ? ['debt', 'weeks-saved'] : [],
    );
  });
});

it('shows no number that is 0 in every life of every side', () => {
  const cepheus = SYSTEMS.find(({ id }) => id === 'cepheus');
  const [book, kind] = [{}, { mishaps: true }].map((house) => simulate(pin(cepheus, house), 'debts', 60));
  const shown = (...surveys) => align(surveys).scales.map(({ id }) => id);
  expect(shown(book)).toContain('age');
  expect(shown(book)).not.toContain('debt');
  expect(shown(book, kind)).toContain('debt');
});
