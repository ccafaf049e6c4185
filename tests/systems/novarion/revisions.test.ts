import { describe, expect, test } from 'vitest';
import { parsePack } from '@/lib/packs/inspect';
import { importDraft, upgradePack } from '@/lib/packs/upgrade';
import { pin } from '@/lib/engine/system';
import { impactOf } from '@/lib/views/impact';
import { novarion } from '@/lib/systems/novarion';
import { check } from '@/tests/engine/support/forge';
import { Table } from '@/tests/engine/support/table';
import halfMade from '@/tests/fixtures/characters/novarion-1-half-made.json';
import { rowOf } from './bench';
import { playOn, VETERAN } from './ledger';
import { attacks, play } from './play';

const released = novarion.previous;

function releasedPack(edit) {
  const pack = structuredClone(halfMade.rules.pack);
  edit(pack.tables);
  return pack;
}

const itemsOn = (system, values, tables = system.pack.tables) => {
  const { sections } = system.sheet(values, tables);
  return { items: (title) => sections.find((section) => section.title === title).items };
};

describe.each([
  [1, released],
  [2, novarion],
])('the sheet of revision %i', (_, system) => {
  const { values } = playOn(new Table(pin(system)), { ...VETERAN, 'inherent-focus': 'unarmed-combatant' });
  const boxer = (punch) => ({
    ...values,
    'attack-bonus': 0,
    'modifier.str': 1,
    'modifier.dex': 0,
    'skill.punch': punch,
  });

  test.each([
    [0, '+1 to hit, 1d6+1'],
    [1, '+2 to hit, 1d8+2; Shock 2/AC 15'],
    [2, '+3 to hit, 1d10+3; Shock 3/AC 15'],
    [3, '+4 to hit, 1d12+4; Shock 4/AC 15'],
    [4, '+5 to hit, 1d12+6; Shock 5/AC 15'],
  ])('gives an Unarmed Combatant with STR +1 and Punch-%i %s', (punch, attack) =>
    expect(attacks(itemsOn(system, boxer(punch))).Unarmed).toBe(attack),
  );

  test('leaves Foundry to add Punch to Shock, once', () => {
    const source = { name: 'Ada', values: boxer(2), tables: system.pack.tables, biography: '', html: String };
    expect(system.foundry(source).items.find(({ name }) => name === 'Unarmed').system).toMatchObject({
      damage: '1d10',
      shock: { dmg: '0', ac: 15 },
      skillBoostsShock: true,
    });
  });

  test.each([
    ['alert', /surprise.*Execution Attack.*initiative/],
    ['apex-predator', /Morale.*half your level/],
    ['dealmaker', /3d6.*Friction.*Five minutes/],
  ])('has every clause of %s', (id, clauses) => {
    const { items } = itemsOn(system, { ...values, foci: [id], [`focus.${id}`]: 1 });
    expect(items('Foci and class')[0].note).toMatch(clauses);
  });

  test('arms and explains a Body Arsenal Array', () => {
    const sheet = itemsOn(system, { ...values, cyberware: ['body-arsenal-array'] });
    expect(attacks(sheet)).toHaveProperty('Body Arsenal laser');
    expect(sheet.items('Implants and benefits explained')[0].label).toBe('Body Arsenal Array');
  });
});

test('Apex Predator has a second level', () => {
  const { values, items } = play({ 'inherent-focus': 'apex-predator', 'focus/non-combat': 'apex-predator' });
  expect(values['focus.apex-predator']).toBe(2);
  expect(items('Foci and class')[0].note).toMatch(/Physical save.*maximum hit points/);
});

describe('revision 1', () => {
  test('has a term limit of 8, which cannot be turned off', () => {
    expect(pin(released).rules.houseRules['max-terms']).toBe(8);
    expect(() => pin(released, { 'max-terms': null })).toThrow('must be 2 to 12');
  });

  test('takes no field that revision 2 added', () => {
    const pack = releasedPack(({ cyberware }) => (cyberware.rows[0].perks = []));
    expect(() => parsePack(released.packSchema, pack)).toThrow('perks');
  });

  test('has a pack file that imports as the corrected pack', () =>
    expect(importDraft(novarion, halfMade.rules.pack)).toEqual(novarion.pack));

  test('has a pack that takes the other corrections, if it lacks a weapon that an implant now names', () => {
    const pack = JSON.parse(JSON.stringify(halfMade.rules.pack).replaceAll('"laser-rifle"', '"las-carbine"'));
    const { tables } = parsePack(novarion.packSchema, upgradePack(novarion, pack));
    expect(tables.foci).toEqual(novarion.pack.tables.foci);
    expect(rowOf(tables.weapons, 'las-carbine').name).toBe('Laser Rifle');
    expect(rowOf(tables.cyberware, 'body-arsenal-array').perks).toBeUndefined();
  });
});

describe('a character of revision 1 that is moved to revision 2', () => {
  const moved = (table, pack = released.pack) => {
    const after = table.fork().repin(pin(novarion, { 'max-terms': 8 }, upgradePack(novarion, pack)));
    return { after, stakes: impactOf(table.character, after.character) };
  };

  test('goes on from where its released file stopped, and verifies', () => {
    const table = new Table(undefined, check(halfMade).character);
    const { after, stakes } = moved(table);
    expect([stakes.lost, after.step]).toEqual([[], table.step]);
    const { result, problem } = check(playOn(after, {}).submit().file);
    expect(result, problem).toBe('verified');
  });

  test('gains the armour class of its Dermal Armor only then, as the preview says', () => {
    const pack = releasedPack(({ careers }) => {
      for (const row of rowOf(careers, 'army').benefits.rows)
        row.effects = [{ type: 'cyberware', implant: 'dermal-armor' }];
    });
    const table = playOn(new Table(pin(released, {}, pack)), { ...VETERAN, shop: {} });
    const dex = table.values['modifier.dex'];
    const { after, stakes } = moved(table, pack);
    expect([table.values['armour-class'], after.values['armour-class']]).toEqual([15 + dex, 16 + dex]);
    expect(stakes.sheet).toContainEqual({
      section: 'Combat',
      label: 'AC',
      before: `${15 + dex}`,
      after: `${16 + dex}`,
    });
  });

  test('must choose again a technique that it lacks the skill for, as the preview says', () => {
    const pack = releasedPack(({ polities }) => (rowOf(polities, 'verrane').careerClasses = []));
    const table = playOn(new Table(pin(released, {}, pack)), {
      ...VETERAN,
      class: 'psychic',
      'discipline/1': 'metapsionics',
      'discipline/2': 'metapsionics',
      'technique/metapsionics': 'synthetic-adaptation',
    });
    const { after, stakes } = moved(table, pack);
    expect(table.values.techniques).toContain('synthetic-adaptation');
    expect([stakes.resumesAt, after.voids]).toEqual([
      'Metapsionics technique',
      ['technique/metapsionics illegal'],
    ]);
  });
});
