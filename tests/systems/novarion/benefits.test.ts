import { describe, expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { BENCH, paying } from './bench';
import { play, staying, STOP, under } from './play';

const twice = (effects, house = {}, script = {}) =>
  play({ ...staying(2), ...script }, { ...paying(...effects), house });
const shown = (items) =>
  items.map(({ label, value, note }) => [label, value, note].filter(Boolean).join(' | '));
const reputation = (amount, faction = undefined) => ({
  type: 'reputation',
  amount,
  ...(faction && { faction }),
});

describe('the other benefits', () => {
  test('cash and items add up, and a loss stops at nothing', () => {
    const effects = [
      { type: 'cash', amount: 150 },
      { type: 'item', ware: 'lift', count: 2 },
      { type: 'possession', name: 'A hat' },
    ];
    expect(twice(effects).values).toMatchObject({
      credits: 500,
      'item.lift': 4,
      possessions: ['A hat', 'A hat'],
    });
    expect(twice([{ type: 'cash', amount: -150 }], {}, { outfit: STOP }).values.credits).toBe(0);
  });

  test.each([
    ['favor', { 'contact.law': 1, 'favor.law': 1 }, 'Law | owes 1 Favor'],
    ['contact', { 'contact.law': 2 }, 'Law ×2'],
  ])('ruling 14: a second Contact in a field may be a %s', (answer, expected, words) => {
    const { values, items, steps } = twice(
      [{ type: 'contact', field: 'law' }],
      {},
      { 'term/2/benefit/contact': answer },
    );
    expect(values).toMatchObject(expected);
    expect(shown(items('Contacts'))).toEqual([words]);
    expect(steps).not.toContain('term/1/benefit/contact');
  });

  test.each(['far-trader-share', 'megacorp-share'])('each %s keeps its own principal', (type) => {
    const { values } = twice([
      { type, principal: 500 },
      { type, principal: 70 },
    ]);
    expect(under(values, `${type}.`)).toEqual({ 1: 500, 2: 70, 3: 500, 4: 70 });
  });

  test('ruling 15: the pack has the dice of a Far Trader Share’s month', () => {
    const dice = BENCH.tables.figures.rows.filter(({ id }) => /^share-.*-die$/.test(id));
    expect(dice.map(({ value }) => value)).toEqual([20, 10]);
  });

  test('pensions add up, by the month, in the money of the origin polity', () => {
    expect(shown(twice([{ type: 'pension', amount: 60 }]).items('Benefits'))).toContain(
      'Pension | 120 home coins a month',
    );
  });

  test('ruling 14: Reputation is held to -3..+3 for each faction', () => {
    const { values } = twice([reputation(2), reputation(-2, 'red-wake'), reputation(1, 'quiet-hand')]);
    expect(under(values, 'reputation.')).toEqual({ 'verrane-throne': 3, 'red-wake': -3, 'quiet-hand': 2 });
  });

  test('ruling 14: each Ship Share pays 10% of the loan, up to all of it', () => {
    const paid = (count) => shown(twice(Array(count).fill({ type: 'ship-share' })).items('Benefits'));
    expect(paid(1)).toContain('Ship Shares | 2 | 20% of the ship’s loan');
    expect(paid(6)).toContain('Ship Shares | 10 | 100% of the ship’s loan');
  });

  test('Rumors are counted', () => expect(twice([{ type: 'rumor' }]).values.rumors).toBe(2));

  test.each([
    ['ship-share', 'ship-shares', 'starting-ship', 'interstellar-trade'],
    ['ship-weapon-license', 'ship-weapon-licenses', 'starting-ship', 'interstellar-trade'],
    ['trade-information', 'trade-information', 'interstellar-trade', 'starting-ship'],
  ])('%s counts in %s, or is a 100-credit Far Trader Share with %s off', (type, id, rule, other) => {
    expect(twice([{ type }], { [other]: false }).values[id]).toBe(2);
    const { values, life } = twice([{ type }], { [rule]: false });
    expect([values[id], under(values, 'far-trader-share.')]).toEqual([undefined, { 1: 100, 2: 100 }]);
    expect(life.credits).toContainEqual({ id: 'far-trader-share.2', houseRule: rule });
  });
});

describe('the party', () => {
  const totals = (members) => {
    const crew = Object.entries(members).map(([name, values]) => ({
      name,
      values: { polity: 'home', ...values },
      tables: BENCH.tables,
    }));
    return novarion.party(crew).map(({ items }) => shown(items));
  };

  test('adds up Ship Shares, to 100% at most, and weapon licences', () => {
    expect(
      totals({
        Ada: { 'ship-shares': 2, 'ship-weapon-licenses': 1 },
        Bo: { 'ship-shares': 3, 'ship-weapon-licenses': 2 },
      })[0],
    ).toEqual([
      'Ship Shares | 5, paying 50% of the loan | Ada 2, Bo 3',
      'Ship Weapon Licenses | 3 | Ada 1, Bo 2',
    ]);
    expect(totals({ Ada: { 'ship-shares': 7 }, Bo: { 'ship-shares': 6 } })[0]).toEqual([
      'Ship Shares | 13, paying 100% of the loan | Ada 7, Bo 6',
    ]);
  });

  test('adds up pensions in each polity’s money', () => {
    expect(
      totals({ Ada: { pension: 50 }, Bo: { pension: 75 }, Cy: { polity: 'away', pension: 40 }, Di: {} })[1],
    ).toEqual(['Home | 125 home coins a month | Ada 50, Bo 75', 'Away | 40 away coins a month | Cy 40']);
  });

  test('ruling 14: holds the sum of each Reputation to -3..+3', () => {
    const standing = (wake, hand, vigil) => ({
      'reputation.red-wake': wake,
      'reputation.quiet-hand': hand,
      'reputation.dawn-vigil': vigil,
    });
    expect(totals({ Ada: standing(3, -2, 3), Bo: standing(2, -2, 3), Cy: standing(0, 0, -3) })[2]).toEqual([
      'Red Wake | +3 | Ada +3, Bo +2',
      'Quiet Hand | −3 | Ada −2, Bo −2',
      'Dawn Vigil | +3 | Ada +3, Bo +3, Cy −3',
    ]);
  });

  test('has nothing to list for members with nothing', () =>
    expect(totals({ Ada: {} })).toEqual([[], [], [], [], []]));

  test('explains each kind that it holds, once', () => {
    const explained = totals({ Ada: { 'ship-shares': 2, pension: 50 }, Bo: { 'ship-shares': 1 } })[4];
    expect(explained).toEqual([expect.stringMatching(/^Pension/), expect.stringMatching(/^Ship Share.*10%/)]);
  });
});
