import { expect, test } from 'vitest';
import { turnOf } from '@/lib/views/turn';
import { gifted, HEIR, openIn, play, seated, studied } from './play';

const ON = { 'family-influence': true };

const rolledAgain = (table, step, face) => table.reject(step).act({ kind: 'set-roll', step, faces: [face] });

// An Astroguard needs Aggression 5, which with Military is a face of 10.
const SOLDIER = { ...HEIR, ...studied('military') };

test('a profession that would now have to be bought is asked again, and nothing is paid', () => {
  const table = rolledAgain(seated({ ...SOLDIER, profession: 'astroguard' }, ON), 'characteristic/ag', 9);
  expect([table.step, table.voids, table.values.wealth]).toEqual([
    'profession',
    ['profession illegal'],
    50_000,
  ]);
  expect(openIn(table.now.prompt)).toEqual(
    expect.arrayContaining(['astroguard/family-influence', 'colonist']),
  );
});

test('so is one that was bought and would now be free', () => {
  const script = { ...SOLDIER, 'characteristic/ag': 9, profession: 'astroguard/family-influence' };
  expect(rolledAgain(seated(script, ON), 'characteristic/ag', 10).step).toBe('profession');
});

test('so is one that would now be open only to a navigator', () => {
  const table = seated({ ...gifted('mind', 'applied'), profession: 'scout' });
  expect(rolledAgain(table, 'characteristic/em', 1).step).toBe('profession');
  expect(openIn(table.now.prompt)).toContain('scout/navigator');
});

test('a way in that is still open is kept', () => {
  const table = rolledAgain(seated({ ...SOLDIER, profession: 'astroguard' }, ON), 'characteristic/ag', 10);
  expect([table.step, table.voids]).toEqual([undefined, []]);
});

test.each([
  ['doctor', 'Doctor needs study of'],
  ['astroguard/family-influence', 'Family influence has nothing to buy'],
  ['spy/family-influence', 'Family influence cannot open it'],
  ['scout/navigator', 'needs a mental power of 5'],
  ['doctor/navigator', 'takes no psionic navigators'],
  ['doctor/bribe', 'is not one of the options'],
])('%s is refused with its reason', (profession, words) => {
  expect(() => play({ ...SOLDIER, profession }, ON)).toThrow(words);
});

test('the page is told why the kept choice fell, in plain data', () => {
  const table = rolledAgain(seated({ ...SOLDIER, profession: 'astroguard' }, ON), 'characteristic/ag', 9);
  expect(structuredClone(turnOf(table.character)).previous).toEqual({
    value: 'astroguard',
    problem: 'Astroguard needs Aggression 5 (you have 4).',
  });
});
