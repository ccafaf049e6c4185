import { describe, expect, test } from 'vitest';
import { promptCaveats } from '@/lib/packs/marks';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import {
  ABILITIES,
  born,
  DONE,
  edited,
  fated,
  itemsOf,
  openIn,
  play,
  rowOf,
  schooled,
  SOLDIER,
  SOLDIER_SKILLS,
  trades,
  withFigure,
} from './play';

const limitsOf = (tables, species) => rowOf(tables['species-limits'], species);

describe('a species with its own limits and gimmicks', () => {
  const pack = edited((tables) => {
    const limits = limitsOf(tables, 'tarkosian');
    Object.assign(limits.abilities[0], { min: 4, max: 6 });
    Object.assign(limits.abilities[1], { max: 3 });
    limits.gimmicks = ['toughness', 'clumsy'];
  });
  const divide = (species, change) => play({ species, abilities: { ...ABILITIES, ...change } }, { pack });
  const trade = (list, house = {}) =>
    play({ ...SOLDIER, species: 'tarkosian', ...trades(...list) }, { pack, house });

  test('is held to them in step 2', () => {
    expect(divide('tarkosian', { fitness: 6, awareness: 2 }).abilities.fitness).toBe(6);
    expect(() => divide('tarkosian', { fitness: 3, reasoning: 4 })).toThrow('Fitness cannot be below 4.');
    expect(() => divide('tarkosian', { fitness: 4, awareness: 4 })).toThrow('Awareness cannot be above 3.');
  });

  test('leaves the other species as they were', () => {
    expect(() => divide('human', { fitness: 6, awareness: 2 })).toThrow('Fitness cannot be above 5.');
    expect(play(SOLDIER, { pack }).values.gimmicks).toEqual([]);
  });

  test('is held to them when trading gimmicks', () => {
    const buy = (id) => [id, { cost: 'ability.fitness' }];
    expect(() => trade([buy('fame'), buy('elite')])).toThrow('Fitness cannot be below 4.');
    expect(() => trade([['weak', { gain: 'ability.awareness' }]])).toThrow('Awareness cannot be above 3.');
    expect(trade([['weak', { gain: 'ability.fitness' }]]).abilities.fitness).toBe(6);
  });

  test('ruling 7: gets its required gimmicks, which neither cost nor give', () => {
    const { values, abilities, skills } = trade([[DONE]]);
    expect([values.gimmicks, abilities, skills]).toEqual([
      ['toughness', 'clumsy'],
      ABILITIES,
      SOLDIER_SKILLS,
    ]);
  });

  test('cannot take a required detriment again for points', () => {
    expect(() => trade([['clumsy']])).toThrow('You already have Clumsy.');
  });

  test('does not count a required detriment against max-detriments', () => {
    expect(openIn(trade([], { 'max-detriments': 1 }).next)).toContain('weak');
  });
});

test('ability points that the maximums cannot take are lost', () => {
  const pack = edited((tables) => limitsOf(tables, 'human').abilities.forEach((limit) => (limit.max = 2)));
  const abilities = { fitness: 2, awareness: 2, creativity: 2, reasoning: 2, influence: 2 };
  expect(play({ species: 'human', abilities }, { pack }).next.step).toBe('background');
});

test('an added ability may stay at 0, even one whose id every object inherits', () => {
  const pack = edited((tables) => {
    tables.abilities.rows.push({ id: 'constructor', name: 'Constructor' });
    for (const row of tables['species-limits'].rows)
      row.abilities.push({ id: 'constructor', min: 0, max: 5 });
  });
  expect(play(born('military'), { pack }).values['ability.constructor']).toBe(0);
});

test('a gimmick that the GM adds is traded like the others', () => {
  const pack = edited((tables) =>
    tables.gimmicks.rows.push({ id: 'hunted', name: 'Hunted', kind: 'detrimental' }),
  );
  const { values, abilities } = play(
    { ...SOLDIER, ...trades(['hunted', { gain: 'ability.influence' }]) },
    { pack },
  );
  expect([values.gimmicks, abilities.influence]).toEqual([['hunted'], 2]);
});

test('a sex with no background is closed', () => {
  const pack = edited((tables) => (rowOf(tables.species, 'gillie').backgrounds[0].sex = 'female'));
  expect(openIn(play(born(undefined, { species: 'gillie' }), { pack }).next)).toEqual(['female']);
});

test.each([false, true])('a species with no jobs goes on to training (one-sector: %s)', (on) => {
  const pack = edited((tables) => (rowOf(tables.species, 'human').maxEmploymentRolls = 0));
  const { values, next } = play(
    { ...schooled('military'), 'employment/count': 6 },
    { pack, house: { 'one-sector': on } },
  );
  expect([values.sectors, next.step]).toEqual([[], 'training']);
});

test('the prices of skills and gimmicks are the pack’s', () => {
  const { asked } = play(SOLDIER, { pack: withFigure('unlisted-skill-cost', 3) });
  expect(rowOf(asked.training, 'medicine').cost).toBe(3);
  const buy = (cost, pack) => play({ ...SOLDIER, ...trades(['fame', { cost }]) }, { pack });
  expect(buy('ability.fitness', withFigure('gimmick-ability-points', 2)).abilities.fitness).toBe(3);
  expect(buy('skill.athletics', withFigure('gimmick-skill-points', 5)).skills.athletics).toBe(3);
});

test('the sheet names the right event where two categories share an id', () => {
  const pack = edited((tables) => {
    for (const category of ['war', 'crime']) rowOf(tables.events, category).results[0].id = 'first';
  });
  expect(itemsOf(play(fated(2, 1), { pack }).sheet, 'History').at(-1).value).toBe('Falsely accused');
});

test.each([
  ['figures', ['abilities', 'training', 'gimmick/1']],
  ['species', ['species', 'background', 'employment/count']],
  ['events', ['event/category', 'event/result']],
])('a house table of %s is named by the prompts that draw on it', (id, steps) => {
  const pack = edited((tables) => Object.assign(tables[id], { title: 'Ours', source: 'house' }));
  const naming = Object.values(play(fated(1, 1), { pack }).asked).filter(({ tables = [] }) =>
    promptCaveats(pin(hardnova, {}, pack), tables).some(({ title }) => title === 'Ours'),
  );
  expect(naming.map(({ step }) => step)).toEqual(steps);
});
