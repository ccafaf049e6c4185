import { describe, expect, test } from 'vitest';
import { planMove } from '@/lib/engine/play/make';
import { novarion } from '@/lib/systems/novarion';
import { oddsOfAtLeast } from '@/lib/systems/novarion/play/best-two';
import { BENCH, paying } from './bench';
import { play, scores } from './play';

const movesOf = ({ values }, totals = {}) =>
  novarion.play.sheetMoves(
    { id: 'me', name: 'Ada', values, tables: BENCH.tables, texts: {}, play: totals },
    [],
  );
const planOf = (life, move, choices = {}, totals = {}) => planMove(movesOf(life, totals), move, choices).plan;
const chances = (plan) => plan.figures()[0].rows.map(({ value }) => value);

describe('a skill check', () => {
  const plain = play(scores({ int: 14, cha: 7 }));
  const check = (life, skill, more = {}) => planOf(life, 'skill-check', { skill, attribute: 'str', ...more });

  test('is 2d6 with the skill and a modifier, and passes on the difficulty', () => {
    const plan = check(play({ ...scores({ int: 14 }), hobby: 'administer' }), 'administer', {
      attribute: 'int',
      difficulty: 9,
    });
    expect([plan.title, plan.dice, chances(plan)]).toEqual(['INT/Administer check', [6, 6], ['58%']]);
    expect(plan.read([3, 4])).toEqual({
      result: 'Passed, 9 against 9',
      tone: 'good',
      details: ['Rolled 4 and 3, Administer +1, INT +1.'],
      dropped: [],
    });
    expect(plan.read([3, 3])).toMatchObject({ result: 'Failed, 8 against 9', tone: 'bad' });
  });

  test('is at −1 untrained, takes the GM’s modifier, and without a difficulty gives the total', () => {
    const reading = check(plain, 'pilot', { attribute: 'cha', modifier: 3 }).read([5, 2]);
    expect([reading.result, reading.tone]).toEqual(['8', undefined]);
    expect(chances(check(plain, 'perform'))).toEqual(['72%', '42%', '17%', '3%', '0%']);
  });

  test('cannot be of a discipline that is not held', () => {
    expect(() => check(plain, 'telepathy')).toThrow('not one of the options for Skill');
  });

  test('keeps the best two of a focus’s dice, for that skill alone', () => {
    const healer = play({ 'inherent-focus': 'healer' });
    const plan = check(healer, 'heal', { difficulty: 8 });
    expect([plan.dice, chances(plan), check(healer, 'fix').dice]).toEqual([[6, 6, 6], ['68%'], [6, 6]]);
    expect(plan.read([6, 2, 3])).toMatchObject({ result: 'Passed, 9 against 8', dropped: [1] });
  });

  test('has four dice for a Specialist of level 2', () => {
    const specialist = play({
      'inherent-focus': 'specialist',
      'inherent-focus/subject': 'fix',
      'focus/non-combat': 'specialist',
      'focus/non-combat/subject': 'fix',
    });
    const plan = check(specialist, 'fix');
    expect(plan.dice).toEqual([6, 6, 6, 6]);
    expect(plan.read([4, 1, 4, 4])).toMatchObject({ result: '8', dropped: [1, 3] });
  });

  test('gives a conditional focus’s dice only when it is ticked, and only for its skill', () => {
    const hacker = play({ 'inherent-focus': 'hacker' });
    const perks = ['hacker'];
    expect([check(hacker, 'program').dice.length, check(hacker, 'program', { perks }).dice.length]).toEqual([
      2, 3,
    ]);
    expect(() => check(hacker, 'fix', { perks })).toThrow('Hacker applies only to Program checks.');
    expect(() => check(plain, 'program', { perks })).toThrow('does not ask for "perks"');
  });

  test.each([
    [[2, 3, 6, 6], '5', [2, 3]],
    [[1, 3, 5, 6], '8', [0, 3]],
    [[3, 1, 6, 1], '4', [1, 2]],
    [[1, 1, 4, 2], '6', [0, 1]],
  ])('counts a Diplomat’s spare die only in place of a 1: %j', (faces, result, dropped) => {
    const plan = check(play({ 'inherent-focus': 'diplomat' }), 'talk', { perks: ['diplomat'] });
    expect(plan.dice).toEqual([6, 6, 6, 6]);
    expect(plan.read(faces)).toMatchObject({ result, dropped });
  });

  test.each([
    [2, false],
    [3, false],
    [4, false],
    [2, true],
    [3, true],
  ])('has exact odds with %i dice, rerolling 1s: %s', (size, rerollOnes) => {
    const count = rerollOnes ? 2 * size : size;
    const totals = Array.from({ length: 6 ** count }, (_, n) => {
      const face = (place) => (Math.floor(n / 6 ** place) % 6) + 1;
      const ends = Array.from({ length: size }, (_, die) =>
        rerollOnes && face(die) === 1 ? face(size + die) : face(die),
      ).sort();
      return ends.at(-1) + ends.at(-2);
    });
    for (let least = 1; least <= 13; least++) {
      const { ways, outOf } = oddsOfAtLeast({ size, rerollOnes }, least);
      expect(ways * BigInt(totals.length)).toBe(
        BigInt(totals.filter((total) => total >= least).length) * outOf,
      );
    }
  });
});

describe('a save', () => {
  test('is a d20 that passes on the number', () => {
    const plan = planOf(play(scores({ con: 18 })), 'save', { save: 'physical' });
    expect([plan.title, plan.dice, chances(plan)]).toEqual(['Physical save', [20], ['13 or more', '40%']]);
    expect([plan.read([13]).result, plan.read([12]).result]).toEqual([
      'Passed, 13 against 13',
      'Failed, 12 against 13',
    ]);
  });

  test('passes on a natural 20 whatever the total', () => {
    const plan = planOf(play(scores({ con: 18 })), 'save', { save: 'physical', modifier: -10 });
    expect(chances(plan)).toEqual(['20', '5%']);
    expect(plan.read([20])).toMatchObject({ result: 'Passed on a natural 20', tone: 'good' });
    expect(plan.read([19])).toMatchObject({ result: 'Failed, 9 against 13', tone: 'bad' });
  });

  test('fails on a natural 1 whatever the total', () => {
    const adept = play({
      ...scores({ wis: 18 }),
      'inherent-focus': 'wild-psychic-talent',
      'inherent-focus/power': 'psychic-refinement',
    });
    const plan = planOf(adept, 'save', { save: 'mental', perks: ['psychic-refinement'], modifier: 10 });
    expect(chances(plan)).toEqual(['2 or more', '95%']);
    expect(plan.read([1])).toMatchObject({ result: 'Failed on a natural 1', tone: 'bad' });
    expect(plan.read([2])).toMatchObject({ result: 'Passed, 14 against 13', tone: 'good' });
  });

  test('takes a conditional bonus only when it is ticked', () => {
    const adept = play({
      'inherent-focus': 'wild-psychic-talent',
      'inherent-focus/power': 'psychic-refinement',
    });
    const read = (more) => planOf(adept, 'save', { save: 'mental', ...more }).read([13]).result;
    expect(read({})).toBe('Failed, 13 against 15');
    expect(read({ perks: ['psychic-refinement'] })).toBe('Passed, 15 against 15');
    expect(read({ perks: ['psychic-refinement'], modifier: -4 })).toBe('Failed, 11 against 15');
  });
});

describe('ruling 15: Far Trader Shares', () => {
  const share = (principal) => ({ type: 'far-trader-share', principal });
  const holder = play({}, paying(share(1000), share(250)));
  const OWED = { 'months-owed': 1 };
  const returns = (life, totals) => movesOf(life, totals).find(({ id }) => id === 'share-returns');
  const amounts = ({ changes }) => Object.fromEntries(changes.map(({ id, amount }) => [id, amount]));

  test('a new month has no dice, counts for everyone, and names nobody', () => {
    const party = [
      { id: 'a', name: 'Ada' },
      { id: 'b', name: 'Bo' },
    ].map((member) => ({ ...member, values: holder.values, tables: BENCH.tables }));
    const { plan } = planMove(novarion.play.partyMoves(party), 'new-month', {});
    expect(plan.dice).toEqual([]);
    expect(plan.read([]).changes).toEqual(
      party.map(({ id }) => ({ character: id, id: 'months-owed', amount: 1 })),
    );
    expect(JSON.stringify([plan.title, plan.read([])])).not.toMatch(/Ada|Bo/);
    expect(() => planMove(novarion.play.partyMoves([]), 'new-month', {})).toThrow(
      'No character has been approved',
    );
  });

  test('returns are due only from a holder with a month to roll', () => {
    expect(returns(holder, OWED).due).toBe(true);
    expect(returns(play(), OWED)).toBeUndefined();
    for (const owed of [0, -1]) {
      expect(returns(holder, { 'months-owed': owed }).due).toBe(false);
      expect(() => planOf(holder, 'share-returns', {}, { 'months-owed': owed })).toThrow(
        'until the GM calls a new month',
      );
    }
  });

  test('each share pays or loses d20 − d10 percent, to the nearest credit', () => {
    const plan = planOf(holder, 'share-returns', {}, OWED);
    const reading = plan.read([15, 3, 2, 9]);
    expect(plan.dice).toEqual([20, 10, 20, 10]);
    expect(reading.result).toBe('Paid 120 credits, lost 18 credits of principal');
    expect(amounts(reading)).toEqual({ 'months-owed': -1, 'share-paid/1': 120, 'share-lost/2': 18 });
    expect(amounts(plan.read([4, 4, 10, 10]))).toEqual({ 'months-owed': -1 });
  });

  test('a later month is on the principal that is left', () => {
    const plan = planOf(holder, 'share-returns', {}, { ...OWED, 'share-lost/1': 90, 'share-paid/1': 500 });
    expect(amounts(plan.read([11, 1, 1, 1]))).toEqual({ 'months-owed': -1, 'share-paid/1': 91 });
  });

  test('the sheet and the party show each principal as it stands, and what it has paid', () => {
    const { values } = holder;
    const totals = { 'share-lost/1': 90, 'share-paid/1': 35 };
    const shown = (sections) =>
      sections
        .flatMap(({ items }) => items)
        .filter(({ id }) => id.startsWith('far-trader-share.'))
        .map(({ label, value, note }) => [label, value, note]);
    const first = ['910 credits', 'down from 1,000 credits, has paid 35 credits'];
    expect(shown(novarion.sheet(values, BENCH.tables, { texts: {}, play: totals }).sections)).toEqual([
      ['Far Trader Share #1', ...first],
      ['Far Trader Share #2', '250 credits', undefined],
    ]);
    expect(shown(novarion.party([{ name: 'Ada', values, tables: BENCH.tables, play: totals }]))[0]).toEqual([
      'Ada #1',
      ...first,
    ]);
  });
});
