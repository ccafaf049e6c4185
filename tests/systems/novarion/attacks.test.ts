import { describe, expect, test } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { novarion } from '@/lib/systems/novarion';
import { BENCH } from './bench';
import { play, scores } from './play';

/** An Expert with STR +0, DEX +1, an attack bonus of 0, Shoot-1, Stab-1 and no Punch. */
const BASE = { ...play(scores({ dex: 14 })).values, 'skill.shoot': 1, 'skill.stab': 1 };
delete BASE['skill.punch'];

const focus = (id, level) => ({ foci: [id], [`focus.${id}`]: level });

function attack(weapon, choices = {}, more = {}, totals = {}, system = novarion) {
  const owned =
    weapon === 'unarmed' || weapon.includes('/') ? {} : { [`item.${weapon}`]: 2, readied: [weapon] };
  const values = { ...BASE, ...owned, ...more };
  const { tables } = system === novarion ? BENCH : system.pack;
  const moves = system.play.sheetMoves({ id: 'me', values, tables, texts: {}, play: totals }, []);
  return planMove(moves, 'attack', { weapon, ...choices }).plan;
}
const at = (armourClass, more) => ({ 'armour-class': armourClass, ...more });
const resultOf = (plan, ...faces) => plan.read(faces).result;
const chances = (plan) => plan.figures()[0].rows.map(({ value }) => value);

const KNIFE = 'small-primitive-weapon';

describe('to hit', () => {
  test('is a d20, the attack bonus, the skill and the attribute, and meeting the armour class hits', () => {
    const plan = attack('revolver', at(15), { 'attack-bonus': 3 });
    expect([plan.title, plan.dice, chances(plan)]).toEqual(['Revolver attack', [20, 8], ['55%']]);
    expect(plan.read([10, 4])).toMatchObject({ result: 'Hit, 5 damage', tone: 'good', dropped: [] });
    expect(plan.read([9, 4])).toMatchObject({ result: 'Missed', tone: 'bad', dropped: [1] });
  });

  test('gives both totals where the armour class is not known, with odds for several', () => {
    const plan = attack('rifle');
    expect(resultOf(plan, 11, 6)).toBe('13 to hit, 9 damage');
    expect(chances(plan)).toEqual(['65%', '50%', '40%', '35%', '25%']);
  });

  test('has no natural 1 or 20', () => {
    expect(resultOf(attack('revolver', at(3)), 1, 1)).toBe('Hit, 2 damage');
    expect(resultOf(attack('revolver', at(23)), 20, 1)).toBe('Missed');
  });

  test.each([
    ['−2 untrained', 'unarmed', {}, '9 to hit, 3 damage'],
    ['+1 with an energy weapon', 'laser-pistol', {}, '13 to hit, 3 damage'],
    ['−2 at long range', 'revolver', { perks: ['long-range'] }, '10 to hit, 3 damage'],
    [
      'moved by the GM’s modifier, which leaves damage alone',
      'revolver',
      { modifier: -4 },
      '8 to hit, 3 damage',
    ],
  ])('is %s', (_, weapon, choices, result) => {
    expect(resultOf(attack(weapon, choices), 10, 2)).toBe(result);
  });

  test('never does less than no damage', () => {
    expect(resultOf(attack('revolver', {}, { 'attribute.dex': 3, 'modifier.dex': -2 }), 10, 1)).toBe(
      '9 to hit, 0 damage',
    );
  });
});

describe('Shock', () => {
  test('is done on a miss up to its armour class, with the attribute', () => {
    expect(resultOf(attack(KNIFE, at(15)), 2, 4)).toBe('Missed, 2 damage');
    expect(resultOf(attack(KNIFE, at(16)), 2, 4)).toBe('Missed');
    expect(attack(KNIFE).read([2, 4]).details).toContain(
      'Shock: at least 2 against AC 15 or less, hit or miss.',
    );
  });

  test('reaches any armour with Shocking Assault, and a hit does no less', () => {
    const plan = attack(KNIFE, at(18), focus('shocking-assault', 2));
    expect([resultOf(plan, 2, 1), resultOf(plan, 20, 1), resultOf(plan, 20, 4)]).toEqual([
      'Missed, 4 damage',
      'Hit, 4 damage',
      'Hit, 5 damage',
    ]);
  });
});

describe('a focus', () => {
  test('Armsman adds Stab to damage and Shock, and at level 2 a d4 to a miss', () => {
    expect(resultOf(attack(KNIFE, at(15), focus('armsman', 1)), 2, 4)).toBe('Missed, 3 damage');
    const plan = attack(KNIFE, at(15), focus('armsman', 2));
    expect(plan.read([2, 1, 4])).toMatchObject({ result: 'Missed, 7 damage', dropped: [1] });
    expect(plan.read([20, 3, 4])).toMatchObject({ result: 'Hit, 5 damage', dropped: [2] });
    expect(attack('revolver', {}, focus('armsman', 2)).dice).toEqual([20, 8]);
  });

  test('Gunslinger adds Shoot to damage, and at level 2 does a d4 on a miss', () => {
    const plan = attack('revolver', at(15), focus('gunslinger', 2));
    expect([plan.dice, resultOf(plan, 20, 3, 4), resultOf(plan, 2, 3, 4)]).toEqual([
      [20, 8, 4],
      'Hit, 5 damage',
      'Missed, 4 damage',
    ]);
  });

  test.each([
    ['now', novarion],
    ['under the first revision', novarion.previous],
  ])('Unarmed Combatant’s die grows with Punch, and level 2 does a d6 on a miss, %s', (_, system) => {
    const plan = attack(
      'unarmed',
      at(16),
      { ...focus('unarmed-combatant', 2), 'skill.punch': 2 },
      {},
      system,
    );
    expect([plan.dice, resultOf(plan, 20, 5, 6), resultOf(plan, 1, 5, 6)]).toEqual([
      [20, 10, 6],
      'Hit, 8 damage',
      'Missed, 6 damage',
    ]);
  });

  test('Apex Predator adds half the level, rounded up, to damage and Shock against a beast', () => {
    const plan = attack(KNIFE, at(13, { perks: ['beast'] }), { ...focus('apex-predator', 1), level: 5 });
    expect([resultOf(plan, 20, 2), resultOf(plan, 1, 2)]).toEqual(['Hit, 6 damage', 'Missed, 5 damage']);
    expect(() => attack(KNIFE, { perks: ['beast'] })).toThrow('does not ask for "perks"');
  });
});

describe('ammunition', () => {
  const spent = (plan) => plan.read(plan.dice.map(() => 1)).changes;

  test('goes down by one, hit or miss, and a blade takes none', () => {
    expect(spent(attack('revolver', at(30)))).toEqual([
      { character: 'me', id: 'magazine/revolver', amount: -1 },
    ]);
    expect(spent(attack(KNIFE))).toEqual([]);
  });

  test('goes down by three in a burst, for +2 to hit and damage', () => {
    const plan = attack('combat-rifle', { perks: ['burst'] });
    expect([resultOf(plan, 10, 5), spent(plan)[0].amount]).toEqual(['14 to hit, 8 damage', -3]);
    expect(() => attack('revolver', { perks: ['burst'] }, { 'item.combat-rifle': 1 })).toThrow(
      'Burst does not apply to Revolver.',
    );
  });

  test('must be in the magazine', () => {
    expect(() => attack('revolver', {}, {}, { 'magazine/revolver': -6 })).toThrow('Reload it first');
    const low = { 'magazine/combat-rifle': -28 };
    expect(() => attack('combat-rifle', { perks: ['burst'] }, {}, low)).toThrow('too few shots');
    expect(spent(attack('combat-rifle', {}, {}, low))).toHaveLength(1);
  });

  test('is not taken from a carried rifle by an implant that fights as one', () => {
    const armed = { cyberware: ['body-arsenal-array'], 'item.laser-rifle': 1 };
    expect(spent(attack('body-arsenal-array/laser-rifle', {}, armed))).toEqual([]);
  });

  test('a grenade is thrown at AC 10, explodes hit or miss, and is used up', () => {
    const plan = attack('grenade', at(18));
    expect([resultOf(plan, 8, 3, 4), resultOf(plan, 7, 3, 4)]).toEqual([
      'Hit, 8 damage',
      'Off target, 8 damage',
    ]);
    expect(spent(plan)).toEqual([{ character: 'me', id: 'item/grenade', amount: -1 }]);
  });
});

test('a Thunder Gun adds a d10 on a natural 16 or more', () => {
  const plan = attack('thunder-gun', at(10));
  expect(plan.read([16, 2, 3, 9])).toMatchObject({ result: 'Hit, 15 damage', dropped: [] });
  expect(plan.read([15, 2, 3, 9])).toMatchObject({ result: 'Hit, 6 damage', dropped: [3] });
});

test('the weapons are those that play has left', () => {
  expect(() => attack('revolver', {}, {}, { 'item/revolver': -2 })).toThrow(
    'You no longer have that weapon.',
  );
  const bought = attack('rifle', {}, { 'item.rifle': 0, readied: [] }, { 'item/rifle': 1 });
  expect(bought.read([1, 1]).details).toContain('It is stowed, and has to be readied first.');
  expect(attack('rifle').read([1, 1]).details.join()).not.toContain('stowed');
});
