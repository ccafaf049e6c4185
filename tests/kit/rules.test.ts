import { describe, expect, it } from 'vitest';
import { pick } from '@/lib/engine/prompts/pick';
import { atLeast, atMost, Effects, houseRulesOf, named, whyTooLow, whyUnqualified } from '@/lib/kit';
import { drive, lifeWith, TABLES } from './support';

it.each([
  ['Piloting (Ground)', 'piloting-ground'],
  ['Laser/stun pistol', 'laser-stun-pistol'],
  ['Kt’Sorii', 'ktsorii'],
  ['Ammo, 20 rounds', 'ammo-20-rounds'],
  ['Zero-G', 'zero-g'],
])('%s has the id %s', (name, id) => {
  expect(named(name)).toEqual({ id, name });
});

describe('prerequisites', () => {
  const lacks = (strength, commissioned) => [atLeast('STR', 13, strength), !commissioned && 'a Commission'];

  it.each([
    ['all', 13, true, undefined],
    ['all', 12, true, 'Army needs STR 13 (you have 12).'],
    ['all', 9, false, 'Army needs STR 13 (you have 9) and a Commission.'],
    ['any', 9, true, undefined],
    ['any', 9, false, 'Army needs STR 13 (you have 9) or a Commission.'],
  ])('of which %s must be met, at STR %i and commissioned %s', (needs, strength, commissioned, reason) => {
    expect(whyUnqualified('Army', lacks(strength, commissioned), needs)).toBe(reason);
  });

  it('that are none close nothing', () => {
    expect(whyUnqualified('Army', [], 'any')).toBeUndefined();
  });

  it('are met on the limit', () => {
    expect([atMost('AG', 6, 6), atMost('AG', 6, 7)]).toEqual([false, 'AG 6 or less (you have 7)']);
    const greek = (level) => whyTooLow('Greek', 3, level, (least) => `Linguistics ${least}`);
    expect([greek(3), greek(2)]).toEqual([undefined, 'Greek needs Linguistics 3; you have 2.']);
  });
});

describe('an effect', () => {
  const effects = new Effects({
    cash: {
      inWords: ({ amount }) => `${amount} credits`,
      apply: (life, { amount }) => life.add('cash', amount),
    },
    move: {
      inWords: (_, tables) => `One of ${tables.homes.rows.length} homes`,
      *apply(life, _, origin) {
        life.set('home', yield* pick({ ...origin, options: [{ id: 'io', label: 'Io' }] }));
      },
    },
  });
  const ORIGIN = { step: 'event', title: 'Event' };

  it('is put in words by the rule for its type', () => {
    expect(effects.inWords({ type: 'cash', amount: 5 }, TABLES)).toBe('5 credits');
    expect(effects.inWords({ type: 'move' }, TABLES)).toBe('One of 3 homes');
  });

  it('applies at once, or asks at the step that it comes from', () => {
    const life = lifeWith({ cash: 2 });
    expect(drive(effects.apply(life, { type: 'cash', amount: 5 }, ORIGIN)).asked).toEqual([]);
    expect(drive(effects.apply(life, { type: 'move' }, ORIGIN), 'io').asked).toMatchObject([ORIGIN]);
    expect({ ...life.values }).toEqual({ cash: 7, home: 'io' });
  });
});

it('a house rule takes its id from its key, its type from its default, and its choices from their meanings', () => {
  const rules = houseRulesOf({
    ship: { default: true, means: { on: 'A ship.', off: 'No ship.' } },
    scores: { default: 'array', means: { roll: 'Roll.', array: 'Place.' } },
    terms: { default: null, min: 2, max: 9, off: null, means: { 'no limit': 'Any.', other: '{n} terms.' } },
  });
  expect(rules.map(({ id, type, choices }) => [id, type, choices])).toEqual([
    ['ship', 'switch', undefined],
    ['scores', 'choice', ['roll', 'array']],
    ['terms', 'number', undefined],
  ]);
});
