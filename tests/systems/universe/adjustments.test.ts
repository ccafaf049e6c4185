import { expect, test } from 'vitest';
import { adjust, adjustableIn } from '@/lib/engine/adjust';
import { pin } from '@/lib/engine/system';
import { universe } from '@/lib/systems/universe';
import { itemsAt } from '@/tests/engine/support/behind';
import { check } from '@/tests/engine/support/forge';
import { gifted, play, seated, skills } from './play';

const SAILOR = {
  ...gifted('humanities'),
  'declared-years': '8',
  skills: skills({ 'marine-vehicles': 3, linguistics: 2 }),
  'subskills/marine-vehicles': { motorboat: 4, submarine: 2 },
  languages: { dutch: 1, french: 1 },
};
const sailor = seated(SAILOR);
const game = pin(universe);
const offers = adjustableIn(game, sailor.now.life);

const adjusted = (...changes) =>
  changes.reduce((table, [id, value]) => table.act({ kind: 'adjust', id, value }), sailor.fork());
const itemOf = (table, id) => itemsAt(table).find((item) => item.id === id);

test.each([
  ['characteristic.ay', 1, 12],
  ['characteristic.mp', 0, 6],
  ['skill.pilot', 0, 9],
  ['skill.streetwise', 0, 4],
  ['subskill.oar-boat', 0, 9],
  ['environ.sb', -6, 6],
  ['gravity.ex', -5, 5],
  ['urban', 0, 6],
])('%s runs from %i to %i', (id, min, max) => {
  for (const value of [min - 1, max + 1])
    expect(() => adjusted([id, value])).toThrow(`from ${min} to ${max}`);
});

test.each(['min', 'max'])('every number can stand at its %s, and the sheet is still drawn', (end) => {
  const { life } = play(SAILOR);
  for (const offer of offers.toReversed()) {
    const [{ changes }] = adjust(game, life, [{ id: offer.id, value: offer[end] }]);
    expect(life.values[offer.id] ?? 0).toBe(offer[end]);
    const effects = changes.map((change) => universe.effect(change, life.tables));
    expect(JSON.stringify([universe.sheet(life.values, life.tables), effects])).not.toMatch(/undefined|NaN/);
  }
});

test('age and money show on the sheet, and the file verifies', () => {
  const table = adjusted(['age', 55], ['wealth', 0], ['pension', 1500]);
  expect(['age', 'wealth', 'pension'].map((id) => itemOf(table, id).value)).toEqual([
    55,
    '0 Mils',
    '1.5 Trans a year',
  ]);
  expect(check(table.file).result).toBe('verified');
});

test('a lower characteristic lowers no skill', () => {
  expect(adjusted(['characteristic.in', 1]).values['skill.linguistics']).toBe(2);
});

test('a skill is familiar while it is not held, if the life offered it', () => {
  const familiar = (...changes) => adjusted(...changes).values.familiar;
  expect(familiar(['skill.law', 1])).not.toContain('law');
  expect(familiar(['skill.law', 1], ['skill.law', 0])).toContain('law');
  expect(familiar(['skill.linguistics', 0])).toContain('linguistics');
  expect(familiar(['skill.pilot', 1], ['skill.pilot', 0])).not.toContain('pilot');
});

test('a skill at 0 takes its sub-skills or languages with it', () => {
  const { values } = adjusted(['skill.marine-vehicles', 0], ['skill.linguistics', 0]);
  expect(Object.keys(values).filter((id) => /^(sub)?skill\./.test(id))).toEqual([]);
  expect(values.languages).toEqual(['universal']);
});

test('a lowered skill is flagged for what it no longer pays for', () => {
  const lowered = [
    ['skill.marine-vehicles', 2],
    ['skill.linguistics', 1],
  ];
  const flags = (table) => lowered.map(([id]) => itemOf(table, id).flag);
  expect(flags(sailor)).toEqual([undefined, undefined]);
  expect(flags(adjusted(...lowered))).toEqual(['3 sub-skill points too many', '1 language too many']);
  expect(flags(adjusted(...lowered, ['subskill.motorboat', 1]))[0]).toBeUndefined();
});

test('a sub-skill can be set once its skill is held', () => {
  expect(() => adjusted(['subskill.tank', 1])).toThrow('not a number that can be adjusted');
  expect(adjusted(['skill.military-vehicles', 1], ['subskill.tank', 1]).values['subskill.tank']).toBe(1);
});
