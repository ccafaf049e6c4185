import { describe, expect, it } from 'vitest';
import { checkGame } from '@/lib/language/check';
import { Hero } from './in-play';
import { problemsOf, systemOf, textOf } from './support';

const GAME = {
  dice: '2d6',
  traits: {
    Stats: { each: ['Grit', 'Wits'], start: 2 },
    Luck: 3,
    Coins: { start: 50, show: '{score} gp' },
    Health: '4 + Grit',
    Bag: { 'list of': 'Kit' },
  },
  'house rules': { Gritty: 'Wounds are worse.' },
  tables: {
    Kit: [
      { name: 'Axe', price: 10, weight: 1.5, harm: '1d8+1' },
      { name: 'Rope', price: 2, weight: 0.1 },
    ],
    Fates: [
      { roll: '6 or less', name: 'Miss', tone: 'disaster' },
      { roll: '7-9', name: 'Mixed', about: 'It comes at a cost.' },
      { roll: '10+', name: 'Hit' },
    ],
  },
  steps: [{ let: { mood: 1 } }, { shop: 'Market', from: 'Kit', 'pay with': 'Coins', coin: 'coin' }],
};

const VALUES = { 'stats.grit': 2, 'stats.wits': 1, luck: 3, coins: 50, bag: ['axe'] };

const heroOf = (sections, houseRules = {}) =>
  new Hero(systemOf({ ...GAME, ...sections }), VALUES, houseRules);
const playing = (play, houseRules) => heroOf({ play }, houseRules);
const lineOf = (game, words) =>
  textOf({ ...GAME, ...game })
    .split('\n')
    .findLastIndex((line) => line.includes(words)) + 1;

describe('tracks', () => {
  it('wear down a derived number, a number or each score, or have a max of their own', () => {
    const tracks = {
      Health: null,
      Luck: { max: 6 },
      Stats: null,
      Stress: { max: 'Wits + 4', better: 'lower' },
      Ammo: 8,
    };
    expect(playing({ tracks }).tracks).toEqual({ Health: 6, Luck: 3, Grit: 2, Wits: 1, Stress: 0, Ammo: 8 });
  });

  it('give formulas their present values, while a maximum and full(…) read the sheet', () => {
    const hero = playing({
      tracks: ['Health', 'Grit'],
      states: {
        Hurt: { when: 'Health < full(Health)', about: '{Health} of {full(Health)}, at Grit {Grit}.' },
      },
    });
    hero.change('lower', { track: 'track/grit', amount: 2 });
    expect([hero.tracks.Health, hero.states]).toEqual([6, []]);
    hero.change('lower', { track: 'track/health', amount: 1 });
    expect(hero.states).toMatchObject([{ name: 'Hurt', note: '5 of 6, at Grit 0.' }]);
  });

  it('leave a score below 0 as it is', () => {
    const hero = playing({ tracks: 'Wits' });
    hero.actor.values = { 'stats.wits': -1 };
    expect(hero.tracks).toEqual({ Wits: -1 });
  });

  it('follow the house rules', () => {
    const play = { tracks: { Wounds: 'if(Gritty, 2, 5)' } };
    expect([playing(play), playing(play, { gritty: true })].map(({ tracks }) => tracks.Wounds)).toEqual([
      5, 2,
    ]);
  });

  it('are moved in turn by a change, or all the way if it has no amount', () => {
    const hero = playing({
      tracks: ['Health', 'Grit'],
      changes: {
        Hit: { ask: { Harm: 1 }, lower: ['Health', 'Grit'], by: 'Harm - 1' },
        Rest: { raise: ['Health', 'Grit'] },
      },
    });
    expect(hero.change('change/hit')).toBe('No change');
    expect(hero.change('change/hit', { harm: 8 })).toBe('Health 6 → 0, Grit 2 → 1');
    expect(hero.change('change/rest')).toBe('Health 0 → 6, Grit 1 → 2');
  });
});

describe('money and gear', () => {
  const play = {
    money: 'Coins',
    gear: 'Bag',
    shop: 'Market',
    states: { Broke: 'Coins < 5', Roped: 'has(Rope)' },
  };

  it('are seen as they are now, by the sheet and by formulas', () => {
    const hero = playing(play);
    expect(hero.change('buy', { basket: ['axe*4', 'rope*3'] })).toBe('Axe ×4 · Rope ×3, for 46 gp');
    expect(hero.states.map(({ name }) => name)).toEqual(['Broke', 'Roped']);
    expect([hero.item('Coins').value, !!hero.item('Axe ×5')]).toEqual(['4 gp', true]);
    expect(hero.belongings.facts).toEqual([{ label: 'Load', value: '7.8' }]);
    expect(() => hero.change('buy', { basket: ['axe*1'] })).toThrow(
      'That costs 10 coins, and you have 4 coins.',
    );
  });

  it.each([
    ['Gold', 'That costs 10 gold, and you have 1 gold.'],
    ['Crowns', 'That costs 10 crowns, and you have 1 crown.'],
  ])('go by the name of the trait %s, if no coin is named', (money, refusal) => {
    const system = systemOf({
      ...GAME,
      traits: { ...GAME.traits, [money]: 1 },
      steps: [{ shop: 'Market', from: 'Kit', 'pay with': money }],
      play: { money, gear: 'Bag', shop: 'Market' },
    });
    const hero = new Hero(system, { ...VALUES, [money.toLowerCase()]: 1 }, {});
    expect(() => hero.change('buy', { basket: ['axe*1'] })).toThrow(refusal);
  });

  it.each([play, {}])('include things of one’s own, whatever the game says', (given) => {
    const [hero, id] = [playing(given), `@${'a'.repeat(20)}`];
    hero.change('add-thing', { amount: 2 }, id);
    hero.actor.names = { [id]: 'Map' };
    expect(hero.item('Map ×2')).toBeDefined();
  });
});

describe('a roll', () => {
  const rolling = (roll) => playing({ gear: 'Bag', rolls: { Try: roll } });
  const result = (roll, faces, choices) => rolling(roll).roll('roll/try', choices, faces).result;

  it.each([
    [{ plus: 'Wits' }, [3, 4], {}, '8'],
    [{ target: 'Grit 9+' }, [3, 4], {}, 'Passed, 9 against 9'],
    [{ target: 'Grit 9+' }, [3, 4], { modifier: -1 }, 'Failed, 8 against 9'],
    [{ ask: { Stat: 'Stats' }, under: 'Stat + 5', as: 'Edge' }, [2, 2], { stat: 'wits' }, 'Passed, Edge +2'],
    [{ ask: { Aim: 10 }, dice: 'd20', target: 'Aim' }, [9], {}, 'Failed, 9 against 10'],
    [{ ask: { Helped: 'no' }, dice: '{if(Helped, "3d6kh2", "2d6")}' }, [1, 5, 6], { helped: 'yes' }, '11'],
    [{ dice: 'd20', target: '2+', plus: 5, 'fails on': 1, as: 'Edge' }, [1], {}, 'Failed, Edge −1'],
    [
      { dice: 'd20', target: '30+', 'critical on': 20, damage: 'd4' },
      [20, 3],
      {},
      'Critical, 20 against 30, 3 damage',
    ],
    [{ ask: { Stat: 'Stats' }, plus: 'Stat', results: 'Fates' }, [3, 4], {}, 'Mixed, 9'],
    [{ ask: { Arm: 'Bag' }, damage: '{Arm.harm}' }, [1, 1, 8], {}, '2, 9 damage'],
  ])('%j of %j with %j is %s', (roll, faces, choices, wanted) => {
    expect(result(roll, faces, choices)).toBe(wanted);
  });

  it('has the odds, the words and the tone of its table of results', () => {
    const hero = rolling({ results: 'Fates' });
    expect(
      Object.entries(hero.odds('roll/try')).map(([name, share]) => [name, Math.round(share * 36)]),
    ).toEqual([
      ['Hit', 6],
      ['Mixed', 15],
      ['Miss', 15],
    ]);
    expect(hero.roll('roll/try', {}, [4, 4]).details).toContain('It comes at a cost.');
    expect(hero.roll('roll/try', {}, [1, 1]).tone).toBe('bad');
  });

  it('suggests answers that follow from the first, on its form and in a tap', () => {
    const hero = rolling({ ask: { Stat: 'Stats', Stake: { usual: 'Stat * 10' } }, target: 'Stat 8+' });
    expect(hero.form('roll/try')).toEqual({ stat: 'grit', stake: 20, modifier: 0 });
    expect(hero.form('roll/try', { stat: 'wits' })).toEqual({ stat: 'wits', stake: 10, modifier: 0 });
    expect(hero.item('Wits').roll).toEqual({ move: 'roll/try', choices: { stat: 'wits', stake: 10 } });
    expect(hero.sheet.atHand).toEqual(['Stats']);
  });

  it('is closed with nothing to choose from', () => {
    const hero = rolling({ ask: { Tool: 'Bag' } });
    hero.change('drop', { thing: 'item/axe' });
    expect(hero.move('roll/try').closed).toBe('There is nothing to choose for Tool.');
  });
});

describe('an award', () => {
  it('runs its steps with the amount, under step ids of its own', () => {
    const steps = [
      { spend: 'Stats', points: 'earned' },
      { roll: 'Fates', dice: '2d6' },
    ];
    const hero = heroOf({ awards: { Experience: { as: 'earned', unit: 'XP', max: 9, steps } } });
    expect(hero.game.system.awards).toMatchObject([{ id: 'experience', amount: { max: 9, unit: 'XP' } }]);
    expect(hero.award('experience', 3)).toMatchObject({ step: 'award/7/stats', points: 3 });
    hero.award('experience', 3, { wits: 3 }, [1, 1]);
    expect(hero.actor.values['stats.wits']).toBe(4);
  });

  it('starts with none of the life’s working names', () => {
    const hero = heroOf({ awards: { Boon: [{ set: { Luck: 'mood + 10' } }] } });
    hero.award('boon', 1);
    expect(hero.actor.values.luck).toBe(10);
  });
});

describe('a fault', () => {
  const BAD = '1 / (Luck - 3)';
  const DIVIDES = 'This divides by 0.';
  const state = (hero) => hero.states.at(-1).note;
  const closed = (id) => (hero) => hero.move(id).closed;
  const refusal = (id) => (hero) => {
    try {
      hero.plan(id);
    } catch ({ message }) {
      return message;
    }
  };
  const shop = { ...GAME.steps[1], when: 'no', needs: BAD };

  it.each([
    ['a track', { play: { tracks: { Ammo: BAD } } }, state],
    ['a state', { play: { states: { Odd: BAD } } }, state],
    [
      'a question',
      { play: { rolls: { Try: { ask: { Stat: 'Stats', Aim: { usual: BAD } } } } } },
      closed('roll/try'),
    ],
    ['a target', { play: { rolls: { Try: { target: BAD } } } }, refusal('roll/try')],
    [
      'a change',
      { play: { tracks: 'Grit', changes: { Hit: { lower: 'Grit', by: BAD } } } },
      refusal('change/hit'),
    ],
    ['the shop', { steps: [shop], play: { money: 'Coins', gear: 'Bag', shop: 'Market' } }, closed('buy')],
    [
      'damage, once the dice have fallen',
      { play: { rolls: { Try: { damage: { dice: 'd6', plus: BAD } } } } },
      (hero) => hero.roll('roll/try', {}, [1, 1, 1]).details.at(-1),
    ],
    ['an award', { awards: { Boon: [{ set: { Luck: BAD } }] } }, (hero) => hero.award('boon', 1).help],
  ])('in %s is told with its line, spoils nothing else, and is found by the check', (_, game, tell) => {
    const [hero, line] = [heroOf(game), lineOf(game, BAD)];
    expect(tell(hero)).toBe(`Line ${line}: ${DIVIDES}`);
    expect(hero.item('Luck').value).toBe('3');
    expect(hero.move('add-thing').closed).toBeUndefined();
    expect(checkGame(textOf({ ...GAME, ...game })).problems).toMatchObject([{ line, message: DIVIDES }]);
  });

  it.each([
    ['a wound', { play: { tracks: 'Grit', rolls: { Try: { plus: '6 / Grit' } } } }, '6 / Grit', DIVIDES],
    [
      'a thing that nobody began with',
      {
        steps: ['Luck'],
        play: { gear: 'Bag', rolls: { Try: { ask: { Arm: 'Bag' }, damage: '{Arm.harm}' } } },
      },
      'Arm.harm',
      expect.stringContaining('dice'),
    ],
    [
      'the largest award',
      { awards: { Boon: { as: 'size', max: 5000, steps: [{ spend: 'Stats', points: 'size' }] } } },
      'spend: Stats',
      'A step has at most 1,000 points to spend.',
    ],
    [
      'a trait that is no track',
      { play: { changes: { Hit: { lower: 'Grit' } } } },
      'lower',
      '"Grit" is not a track.',
    ],
    [
      'a death in an award',
      { awards: { Curse: [{ die: 'Withered.' }] } },
      'Withered',
      'An award cannot end a life. A GM marks a character as dead.',
    ],
  ])('that takes %s is found by the check', (_, game, words, message) => {
    const line = lineOf(game, words);
    expect(checkGame(textOf({ ...GAME, ...game })).problems).toMatchObject([{ line, message }]);
  });
});

const roll = (fields) => ({ play: { rolls: { Try: fields } } });

it.each([
  [{ play: { traks: 'Grit' } }, 'traks', 'Did you mean'],
  [{ play: { money: 'Health' } }, 'money', 'Health is not a trait with a number of its own.'],
  [{ play: { gear: 'Luck' } }, 'gear', 'Luck is not a trait with "list of".'],
  [{ play: { shop: 'Markt' } }, 'Markt', 'No shop has the title "Markt".'],
  [{ play: { shop: 'market' } }, 'shop: market', 'A shop in play needs "money" and "gear" too.'],
  [{ play: { tracks: ['Stress'] } }, 'Stress', 'No trait or score is called "Stress", so give it a "max".'],
  [{ play: { tracks: ['Bag'] } }, '- Bag', 'Bag is not one number, so it cannot be a track.'],
  [{ play: { tracks: ['Stats', 'Grit'] } }, '- Grit', 'Grit is a track already.'],
  [{ play: { tracks: { Dead: 3 } } }, 'Dead', '"Dead" has a meaning of its own.'],
  [{ play: { states: { Glum: 'mood < 0' } } }, 'Glum', 'A finished character does not keep "mood".'],
  [{ play: { states: { Glum: null } } }, 'Glum', 'Say "when" a character is in this state.'],
  [{ play: { changes: { Hit: { by: 1 } } } }, 'Hit:', 'A change has "lower" or else "raise"'],
  [roll({ ask: { Stat: 'Stats' }, plus: 'Stta + 1' }), 'Stta', 'Nothing is called "Stta".'],
  [roll({ ask: { Modifier: 1 } }), 'Modifier', '"Modifier" is asked already.'],
  [roll({ ask: { Aim: { max: 'if(Gritty, 1, 2)' } } }), 'if(Gritty', 'cannot follow from a house rule'],
  [roll({ ask: { Aim: { or: 'None' } } }), 'or: None', 'This goes with "from".'],
  [roll({ results: 'Kit' }), 'results', 'Give each row of Kit a "roll".'],
  [roll({ 'fails on': 2 }), 'fails on', 'This goes with a "target".'],
  [roll({ damage: { plus: 1 } }), 'damage', 'Give the damage its "dice".'],
  [{ dice: null, ...roll({ plus: 1 }) }, 'Try', 'Give this roll its "dice".'],
  [{ awards: { Boon: { unit: 'week', steps: ['Luck'] } } }, 'unit', 'An award with an amount needs "as"'],
  [{ awards: { Boon: { as: 'n', usual: 0, steps: ['Luck'] } } }, 'usual', 'This is from 1 to 100.'],
  [
    { awards: { Boon: ['Luck'], Gift: { id: 'boon', steps: ['Luck'] } } },
    'Gift',
    'Two awards are called "Gift".',
  ],
])('%j is a mistake at its line', (game, words, message) => {
  expect(problemsOf({ ...GAME, ...game })).toEqual([
    { line: lineOf(game, words), message: expect.stringContaining(message) },
  ]);
});
