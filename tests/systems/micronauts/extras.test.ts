import { expect, test } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { micronauts } from '@/lib/systems/micronauts';
import { marked } from './play';

const { extras } = micronauts.play;
const { tables } = micronauts.pack;

const rolled = (rank, number, choices = {}) =>
  planMove(extras.moves({ rank, number }, tables), 'group', choices);

test('the ranks run from one small die to two large ones', () => {
  expect(extras.ranks(tables).map(({ detail }) => detail)).toEqual([
    'D4',
    'D6',
    'D8',
    'D8 + D6',
    'D10 + D8',
    'D12 + D10',
  ]);
});

test('one extra makes a Task Roll of its rank, and is asked nothing', () => {
  const { move, plan } = rolled('veteran', 1);
  expect([move.fields, plan.title, plan.dice]).toEqual([[], 'Veteran', [8, 6]]);
  expect(plan.read([2, 5])).toEqual({ result: 'Task Roll of 5', dropped: [0] });
});

test('each extra of a group makes its own Task Roll', () => {
  const { plan } = rolled('veteran', 3);
  expect([plan.title, marked(plan.notation), plan.dice]).toEqual([
    'Veteran × 3',
    'D8 + D6 each',
    [8, 6, 8, 6, 8, 6],
  ]);
  expect(plan.read([2, 5, 7, 1, 5, 5])).toEqual({
    result: 'Best Task Roll of 7',
    details: ['1 extra rolled 7.', '2 extras rolled 5.'],
    dropped: [0, 3, 5],
  });
});

test('the odds are those of one extra', () => {
  const [{ rows }] = rolled('rabble', 20).plan.figures();
  expect(rows.map(({ detail }) => detail)).toEqual(['3/4', '1/2', '1/4']);
});

test('part of a group can act, but no more than there are', () => {
  expect(rolled('trooper', 5, { number: 2 }).plan.dice).toEqual([8, 8]);
  for (const number of [0, 6]) expect(() => rolled('trooper', 5, { number })).toThrow('from 1 to 5');
});

test('a horde rolls 100 dice at a time', () => {
  expect(rolled('rabble', 500).choices).toEqual({ number: 100 });
  expect(rolled('champion', 500).plan.dice).toHaveLength(100);
  expect(() => rolled('champion', 500, { number: 51 })).toThrow('from 1 to 50');
});

test('a rank that has left the pack is refused in a sentence', () => {
  expect(() => rolled('admiral', 2)).toThrow('This group’s rank is no longer in the pack.');
});
