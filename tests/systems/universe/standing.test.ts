import { expect, test } from 'vitest';
import { habitat, play, potentials, totalling } from './play';

// These cells add −6, −2 and +3 to the roll.
const LOW = { ...potentials(2, 2, 2, 0.5), ...habitat(2, 2) };
const MIDDLE = potentials(2, 2, 2, 3);
const HIGH = { ...potentials(2, 2, 2, 4), ...habitat(10, 5) };

test.each([
  [[-4, -1], LOW, 'orphan', 1, 3],
  [[0], LOW, 'minority', 10, 0],
  [[1, 2], LOW, 'poor-colonist', 10, 1],
  [[3], LOW, 'hard-times', 100, 1],
  [[4], LOW, 'communal', 10, 2],
  [[5, 7], MIDDLE, 'lower-middle', 100, 0],
  [[8, 10], MIDDLE, 'skilled-tech', 1000, 1],
  [[11, 13], MIDDLE, 'establishment', 1000, -1],
  [[14, 15], HIGH, 'trading', 10_000, 2],
  [[16, 17], HIGH, 'corporation', 10_000, -1],
  [[18], HIGH, 'planet', 100_000, -2],
  [[19], HIGH, 'star-system', 100_000, -2],
  [[20], HIGH, 'federation', 200_000, -3],
  [[21], HIGH, 'dilettante', 200_000, -4],
])('a standing roll of %j', (totals, origin, standing, unit, modifier) => {
  for (const total of totals) {
    const { values, asked } = play({ ...origin, standing: totalling(total), wealth: 7 });
    expect(values).toMatchObject({ standing, 'initial-wealth': 7 * unit, wealth: 7 * unit });
    expect(asked['initial-points'].modifiers.map(({ value }) => value)).toEqual([modifier]);
  }
});

test('the roll is d10 + twice social background + urban − the environ level before any trade', () => {
  // 5 + 2 × 2 + 1 − 3 is 7; after the trade it would be 9.
  expect(play({ standing: 5, 'gravity-trade': '2' }).values.standing).toBe('lower-middle');
  expect(play({ standing: 6 }).values.standing).toBe('skilled-tech');
  expect(play({ ...LOW, standing: 5 }).values.standing).toBe('minority');
});

test('initial skill points', () => {
  const points = (face) => play({ 'initial-points': face }).values['initial-points'];
  expect([1, 3, 4, 6, 7, 9, 10].map(points)).toEqual([2, 2, 3, 3, 4, 4, 5]);
  expect(play({ ...HIGH, standing: 10, 'initial-points': 4 }).values['initial-points']).toBe(1);
});
