import { expect, test } from 'vitest';
import { adjust, adjustableIn } from '@/lib/engine/adjust';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { adjustmentInWords } from '@/lib/views/adjustments';
import { interventionsOf } from '@/lib/views/sheet';
import { behind } from '@/tests/engine/support/behind';
import { check } from '@/tests/engine/support/forge';
import { Table } from '@/tests/engine/support/table';
import { BENCH, paying } from './bench';
import { playOn, VETERAN } from './ledger';
import { play, scores } from './play';

const game = pin(novarion, {}, BENCH);

/** The values of a scripted life after the GM has set these, in order. */
function after(settings, script = {}, options = {}) {
  const { life } = play(script, options);
  const entries = Object.entries(settings).map(([id, value]) => ({ id, value }));
  expect(adjust(game, life, entries)).toHaveLength(entries.length);
  return life.values;
}

test('Dexterity carries its modifier, Evasion and armour class', () => {
  expect(after({ 'attribute.dex': 18 })).toMatchObject({
    'modifier.dex': 2,
    'save.evasion': 13,
    'armour-class': 12,
  });
});

test('Strength carries the load and the pace', () => {
  const laden = { credits: 12, shop: { 'pressure-tent': 2 } };
  expect(play(laden).values).toMatchObject({ 'load.stowed': 8, movement: 10 });
  expect(after({ 'attribute.str': 5 }, laden)).toMatchObject({
    'load-limit.readied': 2,
    'load-limit.stowed': 5,
    movement: 7,
  });
});

test('Constitution carries strain, the Physical save and hit points, with their floor', () => {
  expect(after({ 'attribute.con': 18 }, { 'hit-points': 4 })).toMatchObject({
    'hit-points': 6,
    'strain.maximum': 18,
    'save.physical': 13,
  });
  const frail = { ...scores({ con: 3 }), 'hit-points': 1 };
  expect([play(frail).values['hit-points'], after({ 'attribute.con': 14 }, frail)['hit-points']]).toEqual([
    1, 2,
  ]);
});

test('hit points that the GM has set move by the difference, and otherwise stand', () => {
  expect(after({ 'hit-points': 20, 'attribute.con': 14, age: 50 })).toMatchObject({
    'hit-points': 21,
    age: 50,
  });
});

test('a skill goes past 1 or back to untrained, and languages follow', () => {
  const values = after({ 'skill.know': 3, 'skill.perform': -1 });
  expect([values['skill.know'], values['extra-languages'], 'skill.perform' in values]).toEqual([3, 3, false]);
});

test('Effort follows a discipline and Wisdom, and only a discipline that is held is offered', () => {
  const psychic = { class: 'psychic', 'discipline/1': 'telepathy', 'discipline/2': 'biopsionics' };
  expect(after({ 'skill.telepathy': 2, 'attribute.wis': 14 }, psychic).effort).toBe(4);
  const offers = adjustableIn(game, play(psychic).life);
  expect(offers.find(({ id }) => id === 'skill.telepathy').min).toBe(0);
  expect(offers.map(({ id }) => id)).not.toContain('skill.telekinesis');
});

test('cash and benefits can be given and taken away', () => {
  const values = after({ 'credits-left': 5000, pension: 40, rumors: 0 }, {}, paying({ type: 'rumor' }));
  expect([values['credits-left'], values.pension, 'rumors' in values]).toEqual([5000, 40, false]);
});

test.each(['min', 'max'])(
  'the sheet and the changes can be put in words with everything at its %s',
  (end) => {
    const { life } = play({}, paying({ type: 'far-trader-share', principal: 100 }));
    const offers = adjustableIn(game, life);
    adjust(
      game,
      life,
      offers.map((offer) => ({ id: offer.id, value: offer[end] })),
    );
    const words = [
      novarion.sheet(life.values, life.tables),
      life.changes.map((change) => novarion.effect(change, life.tables)),
    ];
    expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|Infinity/);
    expect(life.values['save.mental']).toBe(end === 'min' ? 17 : 13);
  },
);

test.each([
  [2, '2'],
  [-1, 'untrained'],
])('a skill that the GM sets to %i is said to be %s', (value, words) => {
  const table = playOn(new Table(pin(novarion)), VETERAN);
  const { character } = table.act({ kind: 'adjust', id: 'skill.shoot', value });
  expect(adjustmentInWords(character, character.entries.at(-1))).toBe(`Shoot to ${words}`);
  expect(interventionsOf(character)).toEqual([`GM’s adjustment: Shoot set to ${words}.`]);
});

test('an adjusted character verifies, and a number that followed opens the adjustment', () => {
  const table = playOn(new Table(pin(novarion)), VETERAN).act({
    kind: 'adjust',
    id: 'attribute.dex',
    value: 18,
  });
  expect(check(table.file).result).toBe('verified');
  expect(behind(table, 'AC').at(-1)).toEqual(['DEX 14 → 18 · AC 16 → 17', 'adjust']);
  expect(() => table.act({ kind: 'adjust', id: 'attribute.dex', value: 19 })).toThrow('from 3 to 18');
});
