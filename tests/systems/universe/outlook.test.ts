import { expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { gifted, habitat, offerIn, play, potentials, served } from './play';

test('a profession says what it binds to and gives, before it is entered', () => {
  const { profession } = play(gifted('military', 'body')).asked;
  expect(offerIn(profession, 'spacetrooper').detail).toMatch(/You must buy Body armor to level 1\./i);
  expect(offerIn(profession, 'spacetrooper').detail).toContain('gravity rises to');
  expect(offerIn(profession, 'colonist').detail).toContain('You work every year that you declare.');
});

test('the outlook of a declaration allows for Civilian years', () => {
  const outlook = (house) =>
    offerIn(
      play({ ...gifted(), ...served('colonist', 8), employment: undefined }, house).asked['declared-years'],
      '8',
    )
      .facts.slice(0, 2)
      .map(({ value }) => value);
  expect(outlook({})).toEqual(['8', '28']);
  expect(outlook({ 'civilian-years': true })).toEqual(['6–10', '26–30']);
});

test('a habitat says which professions its gravity closes', () => {
  // Column 4, row 5 is heavy, and row 6 light.
  const { asked } = play({ ...potentials(0.5, 2, 2, 2), ...habitat(4, 7) }, { 'adjacent-habitat': true });
  const closed = (id) => previewOf(asked['habitat/cell'], id).slice(2);
  expect(closed('column-4-row-5')).toMatchObject([
    { rows: [{ label: 'Heavy home gravity', value: 'Freefaller' }] },
  ]);
  expect(closed('column-4-row-6')).toEqual([]);
});
