import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { quickMovesOf } from '@/lib/engine/play/condition';
import { PARTY } from '@/lib/engine/play/move';
import { Refusal } from '@/lib/refusal';
import { novarion } from '@/lib/systems/novarion';
import { gearOf } from '@/lib/systems/novarion/rules/gear';
import { partyInPlay } from '../../engine/support/party-in-play';
import { BENCH, edited, paying, rowOf } from './bench';
import { play } from './play';

const { tables } = BENCH;
/** Scores of 10, so room for 5 readied and 10 stowed. No gear, and 200 credits. */
const PLAIN = play().values;
/** A combat rifle, a knife and woven body armor readied; 80 rounds, a backpack and a compad stowed; 100 credits. */
const SOLDIER = play({ outfit: 'package.soldier' }).values;

const party = (ada = {}, bo = {}) =>
  partyInPlay(novarion, {
    ada: { values: SOLDIER, tables, ...ada },
    bo: { values: PLAIN, tables, ...bo },
  });
const thing = (id, more) => ({ thing: `item/${id}`, ...more });
const cash = (amount, more) => ({ thing: 'cash', amount, ...more });
const labels = (items) => items.map(({ label }) => label);
const UNDER_WAY = { 'some-other-total': 1 };

test('until play moves it, gear is as creation packed it, whatever the package', () => {
  for (const { id } of tables.packages.rows) {
    for (const str of [3, 10, 18]) {
      const { values } = play({ 'attribute/str': str, outfit: `package.${id}` });
      expect(gearOf({ values, tables, play: UNDER_WAY }).values).toEqual(values);
    }
  }
});

describe('the shop', () => {
  test('takes the list price, and what is bought is stowed', () => {
    const game = party();
    game.make('bo', 'buy', { basket: ['revolver*1', 'rations-1-day*4'] });
    expect(game.cash('bo')).toBe(200 - 50 - 4 * 5);
    expect(game.facts('bo')).toMatchObject({ Readied: '0 of 5', Stowed: '3 of 10' });
    expect(labels(game.section('bo', 'Gear'))).toEqual(['Revolver', 'Rations, 1 day ×4']);
    expect(labels(game.section('bo', 'Attacks'))).toEqual(['Revolver', 'Unarmed']);
    expect(game.section('bo', 'Benefits')[0]).toMatchObject({ label: 'Cash', value: '130 credits' });
  });

  test.each([
    [['combat-rifle*1'], 'That costs 300 credits, and you have 200 credits.'],
    [['deflector-array*1'], 'nothing above TL 4 is on sale'],
    [['stiletto-charge*1'], 'cannot be bought at any price'],
    [['moon*1'], 'is not on sale'],
    [['compad*-1'], 'whole number'],
    [['compad'], 'whole number'],
    [['compad*1', 'compad*1'], 'each ware once'],
    ['compad*1', 'A basket is a list'],
    [['glowbug*101'], 'at most 100'],
  ])('refuses %j', (basket, why) => {
    expect(() => party().make('bo', 'buy', { basket })).toThrow(why);
  });

  test('sells TL 5 under that house rule, and loot is free at any level', () => {
    const game = party({}, { house: { 'max-tech-level': 5 } });
    game.make('bo', 'gain', cash(800));
    game.make('bo', 'buy', { basket: ['brainwave*1'] });
    game.make('ada', 'find', { basket: ['stiletto-charge*1'] });
    expect([game.cash('bo'), game.counts('bo')]).toEqual([0, { Brainwave: 1 }]);
    expect([game.cash('ada'), game.counts('ada')['Stiletto charge']]).toEqual([100, 1]);
  });
});

describe('load, armour class and attacks', () => {
  test('armour counts only while it is worn, and another suit takes its place', () => {
    const game = party();
    expect(game.facts('ada')).toEqual({ AC: '15', Readied: '5 of 5', Stowed: '3 of 10', Move: '10 m' });
    game.make('ada', 'stow', thing('woven-body-armor'));
    expect(game.facts('ada')).toMatchObject({ AC: '10', Readied: '3 of 5', Stowed: '5 of 10' });
    game.make('ada', 'ready', thing('woven-body-armor'));
    game.make('ada', 'find', { basket: ['secure-clothing*1', 'shield*1'] });
    game.make('ada', 'ready', thing('secure-clothing'));
    expect(game.facts('ada')).toMatchObject({ AC: '13', Readied: '4 of 5', Stowed: '7 of 10' });
    game.make('ada', 'ready', thing('shield'));
    expect(game.facts('ada')).toMatchObject({ AC: '14', Readied: '6 of 5', Move: '7 m' });
    expect(game.section('ada', 'Combat').find(({ label }) => label === 'AC').value).toBe(14);
  });

  test.each([
    [10, '10 m'],
    [14, '7 m'],
    [18, '5 m'],
    [19, '0 m'],
  ])('things of one’s own weigh: %i stowed leaves %s', (amount, Move) => {
    const game = party();
    game.make('bo', 'add-thing', { amount, load: 1 }, 'Ingot');
    expect(game.facts('bo')).toMatchObject({ Stowed: `${amount} of 10`, Move });
    expect(labels(game.section('bo', 'Gear'))).toEqual([`Ingot ×${amount}`]);
  });

  test('a weapon that is dropped attacks no more, and is stowed when it is found again', () => {
    const game = party();
    game.make('ada', 'drop', thing('combat-rifle'));
    expect(labels(game.section('ada', 'Attacks'))).toEqual(['Knife', 'Unarmed']);
    game.make('ada', 'find', { basket: ['combat-rifle*1'] });
    expect(game.facts('ada')).toMatchObject({ Readied: '3 of 5', Stowed: '5 of 10' });
  });

  test('what is built in weighs nothing, and cannot be parted with, even by an undo', () => {
    const game = party({ values: { ...PLAIN, 'item.medkit': 1, 'built-in.medkit': 1 } });
    expect(game.facts('ada').Stowed).toBe('0 of 10');
    const found = game.make('ada', 'find', { basket: ['medkit*1'] });
    game.make('ada', 'give', thing('medkit', { to: 'bo' }));
    expect(() => game.make('ada', 'drop', thing('medkit'))).toThrow('Medkit is built in');
    expect(() => game.undo(found)).toThrow('Medkit has been used or passed on.');
  });
});

describe('a gift', () => {
  test('of more than one has is refused', () => {
    const game = party();
    expect(() => game.make('ada', 'give', cash(101))).toThrow(
      'That takes 101 credits. You have 100 credits.',
    );
    expect(() => game.make('ada', 'give', thing('compad', { amount: 2 }))).toThrow('You have 1.');
    expect(() => game.make('bo', 'give', thing('compad'))).toThrow('You no longer have that.');
    expect(() => game.make('bo', 'take', cash(1))).toThrow('The purse holds 0 credits.');
    expect(() => game.make('ada', 'give', cash(1, { to: 'ada' }))).toThrow('another character');
  });

  test('does not reload a weapon, by hand or through the stash', () => {
    const game = party();
    game.make('ada', 'lower', { track: 'magazine/combat-rifle', amount: 12 });
    game.make('ada', 'give', thing('combat-rifle', { to: 'bo' }));
    expect(game.track('bo', 'Combat Rifle')).toBe(18);
    game.make('bo', 'lower', { track: 'magazine/combat-rifle', amount: 3 });
    game.make('bo', 'give', thing('combat-rifle', { to: PARTY }));
    game.make('ada', 'take', thing('combat-rifle'));
    expect(game.track('ada', 'Combat Rifle')).toBe(15);
    game.make('ada', 'reload/combat-rifle');
    expect(game.track('ada', 'Combat Rifle')).toBe(30);
    expect(game.counts('ada')).toMatchObject({ 'Ammo, 20 rounds': 3, 'Loose rounds': 5 });
    game.make('bo', 'find', { basket: ['combat-rifle*1'] });
    expect(game.track('bo', 'Combat Rifle')).toBe(30);
  });

  test('that the other pack lacks keeps its name and load, and is itself again when it comes back', () => {
    const { tables: own } = edited(({ weapons }) => {
      weapons.rows.push({ ...rowOf(weapons, 'rifle'), id: 'harpoon', name: 'Гарпун & co/2?', load: 3 });
      rowOf(weapons, 'combat-rifle').name = 'Carbine';
    }, BENCH);
    const game = party({ tables: own });
    game.make('ada', 'find', { basket: ['harpoon*1'] });
    for (const id of ['harpoon', 'combat-rifle']) game.make('ada', 'give', thing(id, { to: 'bo' }));
    expect(game.counts('bo')).toEqual({ 'Гарпун & co/2?': 1, 'Combat Rifle': 1 });
    expect(game.facts('bo').Stowed).toBe('5 of 10');
    expect(game.section('bo', 'Gear')[0].note).toBe('from other rules');
    game.make('bo', 'give', thing('harpoon', { to: PARTY }));
    game.make('ada', 'take', thing('harpoon'));
    expect(labels(game.section('ada', 'Attacks'))).toContain('Гарпун & co/2?');
    expect(game.counts('bo')).toEqual({ 'Combat Rifle': 1 });
  });

  test('is never lost or doubled, through gifts, takings and undos in any order', () => {
    const random = seedrandom('gifts');
    const pick = (list) => list[Math.floor(random() * list.length)];
    const game = party({ values: { ...SOLDIER, possessions: ['A medal', 'A medal'] } });
    game.make('bo', 'add-thing', { amount: 3 }, 'Idol');
    const holdings = (id) => [{ id: 'cash', count: game.cash(id) }, ...game.belongings(id).things];
    function inAll() {
      const totals = {};
      for (const { id, count } of ['ada', 'bo', PARTY].flatMap(holdings))
        totals[id] = (totals[id] ?? 0) + count;
      return totals;
    }
    const [start, made, outcomes] = [inAll(), [], new Set()];
    for (let turn = 0; turn < 150; turn++) {
      const [who, move] = [pick(['ada', 'bo']), pick(['give', 'give', 'take', 'undo'])];
      const { id, count } = pick(holdings(move === 'take' ? PARTY : who));
      const choices = { thing: id, amount: 1 + Math.floor(random() * count * 1.2) };
      if (move === 'give') choices.to = pick([PARTY, who === 'ada' ? 'bo' : 'ada']);
      try {
        if (move !== 'undo') made.push(game.make(who, move, choices));
        else game.undo(made.splice(random() * made.length, 1)[0] ?? []);
        outcomes.add(move);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add(`no ${move}`);
      }
      expect(inAll()).toEqual(start);
      expect(Math.min(...['ada', 'bo', PARTY].map(game.cash))).toBeGreaterThanOrEqual(0);
    }
    expect(outcomes.size).toBe(6);
  });
});

describe('income', () => {
  test('a Megacorp Share sells once, for its principal', () => {
    const { values } = play({}, paying({ type: 'megacorp-share', principal: 2000 }));
    const game = party({ values });
    const sale = game.make('ada', 'sell-share', { share: '1' });
    expect([game.cash('ada'), labels(game.section('ada', 'Benefits'))]).toEqual([2200, ['Cash']]);
    expect(() => game.make('ada', 'sell-share', { share: '1' })).toThrow('sold all your Megacorp Shares');
    const spent = game.make('ada', 'drop', cash(201));
    expect(() => game.undo(sale)).toThrow('The money has been spent or passed on.');
    for (const changes of [spent, sale]) game.undo(changes);
    expect(labels(game.section('ada', 'Benefits'))).toEqual(['Cash', 'Megacorp Share #1']);
  });

  test('one who has died or retired can still sell a share, to pass the money on', () => {
    const { values } = play({}, paying({ type: 'megacorp-share', principal: 2000 }));
    const moves = quickMovesOf(novarion.play, { id: 'ada', values, tables, texts: {}, play: {} }, []);
    expect(moves.filter(({ afterPlay }) => afterPlay).map(({ id }) => id)).toEqual([
      'sell-share',
      'drop',
      'give',
    ]);
  });

  test('a Megacorp Share sells once, whatever total a file brought with it', () => {
    const game = party(play({}, paying({ type: 'megacorp-share', principal: 2000 })));
    game.apply([{ character: 'ada', id: 'share-sold/1', amount: -5 }]);
    game.make('ada', 'sell-share', { share: '1' });
    expect(() => game.make('ada', 'sell-share', { share: '1' })).toThrow('sold all your Megacorp Shares');
  });

  test('returns that the released version recorded are in cash, once', () => {
    const game = party(play({}, paying({ type: 'far-trader-share', principal: 1000 })));
    const returns = game.apply([{ character: 'ada', id: 'share-paid/1', amount: 120 }]);
    expect(game.cash('ada')).toBe(320);
    game.make('ada', 'drop', cash(300));
    expect(() => game.undo(returns)).toThrow('The money has been spent or passed on.');
  });
});
