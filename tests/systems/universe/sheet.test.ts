import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { autoAnswer, previewOf } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { universe } from '@/lib/systems/universe';
import { gifted, habitat, play, sectionOf, served, skills } from './play';

const { tables } = universe.pack;
const textOf = ({ rows }) =>
  rows.map(({ label, cells }) => `${label} ${cells.map((cell) => cell?.text ?? '.').join(' ')}`);

test('the environs are a shaded grid, with the home box marked', () => {
  const { figure } = sectionOf(play(habitat(2, 10)).sheet, 'Environs');
  expect(figure.columns.join(' ')).toBe('VO CR BN LV WD FT JU MA IC');
  expect(textOf(figure)).toEqual([
    'PK −5 −4 −3 −2 −1 0 . . .',
    'MN −4 −3 −2 −1 0 1 2 . .',
    'HL −3 −2 −1 0 1 2 3 2 1',
    'FL . −1 0 1 2 3 4 3 2',
    'IN . . . . . . . 2 .',
    'SF . . . . . . . 1 .',
    'SB . . . . . . . 0 .',
  ]);
  expect(figure.rows[3].cells[6]).toEqual({ text: '4', shade: 10 / 12, mark: 'home' });
});

test('the builder shows the grid that a trade would give', () => {
  const [environs, gravity] = previewOf(play(habitat(2, 10)).asked['gravity-trade'], '1');
  expect(textOf(environs)[3]).toBe('FL . −2 −1 0 1 2 3 2 1');
  expect(textOf(gravity)).toEqual(['Level 0 2 0 −2']);
});

test('ruling 19: pilot stands in for shuttle, and the armed ATV for the unarmed, on the sheet alone', () => {
  const levels = ({ sheet }) =>
    sectionOf(sheet, 'Vehicle sub-skills').items.map(({ label, value }) => `${label} ${value}`);
  const pilot = play({ ...gifted('military'), ...served('astroguard', 8), skills: skills({ pilot: 3 }) });
  expect([levels(pilot), pilot.subskills]).toEqual([['Shuttle 3'], {}]);
  const ranger = play({
    ...gifted('military', 'body'),
    ...served('ranger', 8),
    skills: skills({ 'military-vehicles': 2 }),
    'subskills/military-vehicles': { 'armed-all-terrain-vehicle': 3 },
  });
  expect(levels(ranger)).toEqual(['All-terrain vehicle 3', 'Armed all-terrain vehicle 3']);
});

test('a veteran’s headline and means', () => {
  const { sheet } = play({ ...gifted('military', 'body'), ...served('star-sailor', 20), benefits: 10 });
  expect(sheet.headline).toBe('Star Sailor, Admiral, age 40');
  expect(sectionOf(sheet, 'Means').items.map(({ value }) => value)).toEqual([
    '81 Trans',
    'F',
    '10 Trans a year',
    'unlimited',
  ]);
});

test('a Space Pirate is told of the shopping', () => {
  const { sheet } = play({ ...gifted(), profession: 'space-pirate' });
  expect(sectionOf(sheet, 'Means').items[0].note).toContain('Civ Level 6');
});

test('every prompt, preview, effect and half-made sheet can be drawn, and every credit has its item', () => {
  const random = seedrandom('drawing');
  const game = pin(universe, universe.presets[1].values);
  for (let count = 0; count < 40; count++) {
    const drawn = [];
    const { life } = run(game, (prompt) => {
      expect(prompt.help).toBeTruthy();
      if (prompt.kind === 'roll') return [1 + Math.floor(random() * prompt.dice[0])];
      const answer = autoAnswer(prompt, random);
      drawn.push({ ...prompt, tables: [] }, previewOf(prompt, answer));
      return answer;
    });
    const values = {};
    for (const [index, change] of life.changes.entries()) {
      if (change.step !== life.changes[index - 1]?.step) drawn.push(universe.sheet(values, tables));
      if (change.to === undefined) delete values[change.id];
      else values[change.id] = change.to;
      drawn.push(universe.effect(change, tables));
    }
    expect(JSON.stringify([drawn, life.story])).not.toMatch(/undefined|NaN|Infinity/);
    const shown = universe
      .sheet(life.values, tables)
      .sections.flatMap(({ items }) => items.map(({ id }) => id));
    expect(shown).toEqual(expect.arrayContaining(life.credits.map(({ id }) => id)));
  }
});

test('a party is never said to lack Environ, Gravity or Urban, which are levels of their own', () => {
  const ids = universe.skills(play().values, tables).map(({ id }) => id);
  expect(ids).toContain('pilot');
  expect(ids.filter((id) => ['environ', 'gravity', 'urban'].includes(id))).toEqual([]);
});
