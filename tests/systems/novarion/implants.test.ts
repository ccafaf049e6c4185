import { expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { BENCH, paying } from './bench';
import { attacks, play, scores } from './play';

const fitted = (implant, script = {}) => play(script, paying({ type: 'cyberware', implant }));

test('every implant says on the sheet what it does', () => {
  for (const { id, name } of BENCH.tables.cyberware.rows) {
    const [{ label, value }] = fitted(id).items('Implants and benefits explained');
    expect([label, value]).toEqual([name, expect.stringMatching(/^[A-Z].+\.$/)]);
  }
});

test('Dermal Armor is a base armour class of 16, which lesser armour does not add to', () => {
  expect(fitted('dermal-armor').values['armour-class']).toBe(16);
  const soldier = fitted('dermal-armor', { ...scores({ dex: 14 }), outfit: 'package.soldier' });
  expect(soldier.values['armour-class']).toBe(17);
});

test('a Body Arsenal Array fights as a medium advanced weapon and a laser rifle, and weighs nothing', () => {
  const armed = fitted('body-arsenal-array', { hobby: 'shoot' });
  expect(attacks(armed)).toMatchObject({
    'Body Arsenal blade': '−2 to hit, 1d8+1; Shock 2/AC 13',
    'Body Arsenal laser': '+1 to hit, 1d10; 300/500 m',
  });
  expect(armed.values).toMatchObject({ 'load.readied': 0, 'load.stowed': 0 });
});

test('no other implant changes a number but strain', () => {
  const numbers = (life) => {
    const { cyberware, 'strain.permanent': strain, ...values } = life.values;
    return JSON.stringify([values, attacks(life)]);
  };
  const changing = BENCH.tables.cyberware.rows.filter(({ id }) => numbers(fitted(id)) !== numbers(play()));
  expect(changing.map(({ id }) => id)).toEqual(['body-arsenal-array', 'dermal-armor']);
});

test('a Foundry actor has the implant’s words and weapons', () => {
  const { values } = fitted('body-arsenal-array');
  const { items } = novarion.foundry({
    name: 'Ada',
    values,
    tables: BENCH.tables,
    biography: '',
    html: String,
  });
  const arsenal = items.filter(({ name }) => name.startsWith('Body Arsenal'));
  expect(arsenal.map(({ system }) => system.damage ?? system.description)).toEqual([
    '1d8+1',
    '1d10',
    expect.stringContaining('laser rifle'),
  ]);
});
