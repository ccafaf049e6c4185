import { expect, test } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { micronauts } from '@/lib/systems/micronauts';

const GUARDS = { id: 'a', name: 'Guards', rank: 'veteran', number: 2 };
const MOB = { id: 'b', name: 'The mob', rank: 'rabble', number: 3 };

const pool = (extras, choices = {}) =>
  planMove(micronauts.play.gmRolls({ party: [], extras, tables: micronauts.pack.tables }), 'foes', choices)
    .plan;

test('all the foes are one pool, of which every die counts', () => {
  const plan = pool([GUARDS, MOB]);
  expect(plan.dice).toEqual([8, 6, 8, 6, 4, 4, 4]);
  expect(plan.read([2, 5, 7, 1, 3, 4, 1])).toEqual({
    result: '7 dice, the highest 7',
    details: ['Veteran × 2: 7, 5, 2, 1.', 'Rabble × 3: 4, 3, 1.', expect.stringContaining('is not known')],
  });
});

test('the odds are those of the whole pool: 37 ways in 64 for a 4 on three D4', () => {
  expect(pool([MOB]).figures()[0].rows.at(-1).detail).toBe('37/64');
});

test('some may stay out, and a named foe’s dice or a wound pool’s can be given', () => {
  expect(pool([GUARDS, MOB], { a: 0, b: 1, others: 'D12 + 2d10' }).dice).toEqual([4, 12, 10, 10]);
  expect(pool([], { others: '2d8' }).dice).toEqual([8, 8]);
});

test('a group whose rank has left the pack is left out', () => {
  expect(pool([{ ...GUARDS, rank: 'gone' }, MOB]).dice).toEqual([4, 4, 4]);
});

test.each([
  [[MOB], { b: 0 }, 'The pool is empty'],
  [[MOB], { b: 4 }, 'from 0 to 3'],
  [[MOB], { others: 'd8+1' }, 'plain dice'],
  [[MOB], { others: '3d8kh1' }, 'plain dice'],
  [[{ ...GUARDS, number: 51 }], {}, 'That is 102 dice, and a roll has at most 100'],
])('%j with %j is refused', (extras, choices, words) => {
  expect(() => pool(extras, choices)).toThrow(words);
});
