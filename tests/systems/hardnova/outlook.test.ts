import { expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { born, DONE, edited, play, rowOf, SOLDIER, trades } from './play';

const factsOf = (figure) => Object.fromEntries(figure.rows.map(({ label, value }) => [label, value]));

test('a species shows its limits and required gimmicks before it is chosen', () => {
  const pack = edited((tables) => {
    const limits = rowOf(tables['species-limits'], 'tarkosian');
    Object.assign(limits.abilities[0], { min: 4, max: 6 });
    Object.assign(limits.abilities[1], { min: 2, max: 2 });
    limits.gimmicks = ['toughness', 'clumsy'];
  });
  const { detail } = play({}, { pack }).next.options.find(({ id }) => id === 'tarkosian');
  expect(detail).toContain('Fitness 4 to 6, Awareness 2, other abilities 1 to 5.');
  expect(detail).toContain('Born with Toughness and Clumsy (a drawback).');
});

test('a background shows the schooling, work and events that it leads to', () => {
  const outlook = (id, house) => factsOf(previewOf(play(born(undefined), { house }).next, id)[0]);
  expect(outlook('military')).toMatchObject({ Schooling: 'Spacer, Soldier, Pilot' });
  expect(outlook('military')['Sectors to work in']).toMatch(/^Private, Military/);
  expect(outlook('military')['Skills at 1 point a level']).toContain('Firearms');
  expect(outlook('military')).not.toHaveProperty('Life events ruled out');
  expect(outlook('criminal')).toHaveProperty('Life events ruled out');
  expect(outlook('criminal', { events: 'off' })).not.toHaveProperty('Life events ruled out');
});

test('tempting fate shows what may come of it', () => {
  const { next } = play({ ...SOLDIER, ...trades([DONE]) });
  expect(previewOf(next, 'roll').flatMap(({ rows }) => rows.map(({ value }) => value))).toContain(
    'Lose 5 skill levels',
  );
  expect(previewOf(next, 'skip')).toEqual([]);
});
