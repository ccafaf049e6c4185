import { describe, expect, test } from 'vitest';
import { play, problemsOf } from './support';

const GAME = {
  traits: {
    'Hit points': 7,
    Stats: { each: ['Str', 'Dex'], start: 9, modifier: 'floor(score / 3) - 2' },
    Skills: { each: ['Zero-G', 'Gun Combat', 'Search and Rescue'], untrained: -3 },
    Home: { 'one of': 'Worlds' },
    Twice: 'Hit points * 2',
    Сила: 4,
  },
  tables: {
    Worlds: [{ name: 'Mars', 'Tech level': 9, ranks: ['Cadet', null, 'Major'] }, { name: 'Old Earth' }],
    Titles: {
      rows: [
        { roll: '10-11', name: 'Knight' },
        { roll: '12+', name: 'Baron' },
      ],
    },
  },
};

const said = (formula) => play({ ...GAME, steps: [{ gain: 'Mars, Zero-G' }, { tell: `<{${formula}}>` }] });

describe('a formula', () => {
  test.each([
    ['1 + 2 * 3', '7'],
    ['(1 + 2) × 3 − 10', '−1'],
    ['7 / 2', '3.5'],
    ['7 % 4 + floor(-0.5) + ceil(1.2) + round(2.5) + abs(-4)', '11'],
    ['hit POINTS - 2', '5'],
    ['Hit points-2', '5'],
    ['Twice + Сила', '18'],
    ['Zero-G + Gun Combat', '−2'],
    ['Search-and-Rescue', '−3'],
    ['Str.modifier', '1'],
    ['Str = Dex', 'yes'],
    ['Str >= 9 AND Dex < 9', 'no'],
    ['not Str > 10', 'yes'],
    ['not Str > 10 and Dex > 10', 'no'],
    ['has(Zero-G) and not has(Gun Combat)', 'yes'],
    ['Home', 'Mars'],
    ['Home = Mars and Home != "old earth"', 'yes'],
    ['Home.Tech level + 1', '10'],
    ['Old Earth.tech level or "unknown"', 'unknown'],
    ['Home.ranks[3]', 'Major'],
    ['Home.ranks[2] or Home.ranks[4] or "no rank"', 'no rank'],
    ['Titles[11]', 'Knight'],
    ['Titles[15]', 'Baron'],
    ['Titles[9]', ''],
    ['Worlds[2]', 'Old Earth'],
    ['Worlds["mars"].tech level', '9'],
    ['Mars in Worlds', 'yes'],
    ['Worlds - Mars + Dex', 'Old Earth and Dex'],
    ['sum(Stats) + max(1, 5, 3) + min([4, 2])', '25'],
    ['count(where(Skills, has(it)))', '1'],
    ['count([Mars, Dex, Mars], Mars)', '2'],
    ['each(Stats, it + 1)', '10 and 10'],
    ['distinct([Mars, Mars])', 'Mars'],
    ['if(Str > 9, "big", "small")', 'small'],
    ['chance("2d6", 8)', '42%'],
    ['chance("d6+1", 2, 4)', '50%'],
    ['a(lower(Old Earth))', 'an old earth'],
    ['spelled(4, "year")', 'four years'],
    ['digit(11)', 'B'],
    ['12000 + 500', '12,500'],
  ])('%s is %s', (formula, words) => {
    expect(said(formula).story).toEqual([`<${words}>`]);
  });

  test.each([
    ['Hit ponts', 'Nothing is called "Hit ponts". Did you mean Hit points?'],
    ['Twice-Home', 'To subtract, put spaces around the minus sign.'],
    ['Home.tech', 'No table has a column "tech". Did you mean Tech level?'],
    ['2d6 + 1', 'A formula rolls no dice'],
    ['(1 + ', 'cannot be read as a formula'],
    ['Str ? 1 : 2', 'write if(condition, a, b)'],
    ['flor(1)', 'Did you mean floor?'],
    ['floor(1, 2)', 'Write it as floor(number).'],
    ['Home.constructor', 'No table has a column'],
    ['this', 'Nothing is called "this"'],
    ['eval("1")', 'There is no function "eval"'],
    ['99999999999', 'the largest number'],
  ])('%s is refused', (formula, message) => {
    expect(problemsOf({ ...GAME, steps: [{ tell: `{${formula}}` }] })[0].message).toContain(message);
  });

  test.each([
    ['1 / (Str - 9)', 'This divides by 0.'],
    ['1000000 * 1000000', 'the largest number'],
    ['Home + 1', 'Mars is not a number'],
    ['Stats * 2', 'This is a list'],
  ])('%s stops the life at a fault', (formula, message) => {
    expect(said(formula).prompt).toMatchObject({ fault: true, help: expect.stringContaining(message) });
  });
});

test('rows() gives the table whose name a trait shares', () => {
  const game = {
    traits: { Jobs: { 'list of': 'Jobs' } },
    tables: { Jobs: ['Cook', 'Pilot'] },
    steps: [{ gain: 'Pilot' }, { tell: 'Had {Jobs}, out of {rows(Jobs)}.' }],
  };
  expect(play(game).story).toEqual(['Had Pilot, out of Cook and Pilot.']);
});
