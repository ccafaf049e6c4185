import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { autoShop } from '@/lib/engine/prompts/shop';
import { checkGame } from '@/lib/language/check';
import { HEADER, play, problemsOf } from './support';

// What a GM who has never programmed is likely to write.

const GAME = `dice: 2d6
traits:
  Stats: { each: [Body, Mind], start: 5 }
  Skills: { each: [Pilot, Fix], untrained: -1 }
  Cash: 100
  Home: { one of: [Mars, Luna] }
  Gear: { list of: Kit, once: yes }
tables:
  Kit:
    - { name: Rope, price: 5 }
    - { name: 9mm pistol, price: 9, needs: not has(In stock) }
    - { name: In stock, price: 1 }
  Luck:
    dice: d6
    rows:
      - { roll: 1-3, name: Bad, gain: Pilot }
      - { roll: 4-6, name: Good }
chapters:
  Youth:
    - check: Exam
      target: Mind 8+
      pass: +1 Body
    - roll: Luck
    - pick: Next
      options: [Stay, Get out]
      as: choice
    - tell: Grew up.
      when: Body > 1
`;

describe('a slip is named at its own line', () => {
  test.each([
    ['Mind 8+', 'Mnid 8+', 'Did you mean Mind?'],
    ['roll: Luck', 'roll: Lukc', 'Did you mean Luck?'],
    ['roll: Luck', 'pick: Hoem', 'Did you mean Home?'],
    ['roll: Luck', '{ spend: Cash, points: 1 }', 'Say what the points are spent "on".'],
    ['list of: Kit', 'list of: Kitt', 'Did you mean Kit?'],
    ['      pass', '        pass', 'indented further than the line above it'],
    ['chapters:', 'traits:\n  Age: 18\nchapters:', 'put the lines of both under it'],
    ['  Luck:', 'Luck:', 'indent it further'],
    ['      target', '\u00a0\u00a0target', 'special spaces'],
    ['    - roll: Luck', '      roll: Luck', 'Put a dash before "roll"'],
    ['      target', '      if: Body > 1\n      target', 'Write "when"'],
    ['      pass', '    - pass', 'take out this dash'],
    ['- roll: Luck', '-roll: Luck', 'Put a space after the dash.'],
    ['- roll: Luck', '– roll: Luck', 'a plain dash'],
    ['- roll: Luck', '- roll Luck', 'Put a colon and a space after "roll".'],
    ['price: 5', 'price:5', 'Put a space after the colon in "price:5".'],
    ['price: 5 }', 'price: 5', 'never closed'],
    ['Rope, price', 'Rope price', 'A comma is missing'],
    ['price: 5', 'price: 1,000', 'Write a number without commas'],
    ['Cash: 100', 'Cash: 1,000', 'Write a number without commas.'],
    ['Cash: 100', 'Virtues: Hope, Grit', 'Put [ and ] around a list.'],
    ['Cash: 100', 'Cash: Body x 2', 'To multiply, write *.'],
    ['Grew up.', '“Grew up: fast.”', 'Curly quotation marks'],
    ['Grew up.', "'Didn't go.'", 'an apostrophe'],
    ['Grew up.', 'Was the #1 pilot.', 'is a comment'],
    ['Mind 8+', 'Mind 8 or less', '"under: 8"'],
    ['Mind 8+', 'Mind 8', 'target as Body 8+'],
    ['+1 Body', '+1 Body and +1 Mind', 'Put a comma between two gains'],
    ['tell: Grew up.', 'set: { Cash: +5 }', 'This would set Cash to 5. To add, write "gain: +5 Cash".'],
    ['4-6', '5-6', 'Luck: No row takes a roll of 4.'],
    ['Pilot, Fix', 'Pilot, Body', '"Body" is already the name of a score of Stats.'],
    ['Cash: 100', 'Body: 3', '"Body" is already the name of a score of Stats.'],
    ['Pilot, Fix', 'Pilot, IT', '"IT" has a meaning of its own.'],
    ['Body > 1', 'Body is 5', 'To compare, write ='],
    ['Body > 1', 'Body 8+', 'A condition is written as Body >= 8'],
    ['Body > 1', 'In stock in Gear', 'with hyphens'],
    ['Body > 1', '1 < Body < 3', 'Compare two things at a time'],
    ['Body > 1', 'Body = 1 or 2', 'Write each side of "or" in full'],
    ['Body > 1', 'Home = Mars or Luna', 'Write each side of "or" in full'],
    ['Body > 1', 'Home = "Marz"', 'Home is never "Marz". Did you mean Mars?'],
    ['Body > 1', 'choice != "Get ot"', 'choice is never "Get ot". Did you mean Get out?'],
  ])('%j written as %j', (right, wrong, message) => {
    const line = (HEADER + GAME.slice(0, GAME.indexOf(right))).split('\n').length;
    expect(problemsOf(GAME.replace(right, wrong))[0]).toEqual({
      line,
      message: expect.stringContaining(message),
    });
  });

  test('and the game without one is sound', () => {
    expect(problemsOf(GAME)).toEqual([]);
  });

  test('but an answer that another step may set is not second-guessed', () => {
    expect(problemsOf(`${GAME}    - let: { choice: '"Fled"' }\n      when: choice != "Fled"\n`)).toEqual([]);
  });

  test('a misspelt column is listed with what no life reached', () => {
    const text = HEADER + GAME.replace('gain: Pilot', 'gian: Pilot, flavour: Sour');
    expect(checkGame(text).unreached.filter(({ message }) => message.includes('column'))).toMatchObject([
      { line: 20, message: 'Nothing reads the column "gian", in Luck. Did you mean gain?' },
    ]);
  });
});

const life = (steps, replies) =>
  play(`${GAME.slice(0, GAME.indexOf('chapters'))}chapters:\n  Life: ${JSON.stringify(steps)}\n`, replies);

describe('a row’s name, as a condition, asks whether it is held', () => {
  test.each([
    ['Rope', 'yes'],
    ['not Rope', 'no'],
    ['Luna', 'no'],
    ['Pilot', 'yes'],
    ['Fix', 'no'],
    ['Luna or Fix', 'no'],
    ['Rope and not Luna', 'yes'],
    ['count(where(Stats, Luna))', 'no'],
    ['has(9mm pistol) and not has(In stock)', 'yes'],
  ])('%s: %s', (condition, answer) => {
    const told = [
      { if: condition, then: { tell: 'yes' }, else: { tell: 'no' } },
      { tell: `{if(${condition}, yes, no)}` },
    ];
    expect(life(['Rope, 9mm pistol, Mars, Pilot 0', ...told]).story).toEqual([answer, answer]);
  });
});

test('"8 or more" is a target, and 2D an amount', () => {
  const steps = [{ check: 'Exam', target: 'Mind 8 or more', pass: '2D Cash' }];
  expect(life(steps, { exam: [1, 2], cash: [6, 5] }).values.cash).toBe(111);
  expect(life(steps, { exam: [1, 1] })).toMatchObject({ values: { cash: 100 }, prompt: undefined });
});

test.each([
  [{ check: 'Exam', target: 'Mind >= 8' }, 'This comes to yes or no.'],
  [{ spend: 'Skills', points: 2, max: '"Body"' }, 'as in Stats[it.stat]'],
  [{ spend: 'Kit', points: 2, cost: -1 }, 'To give points for it'],
  [{ spend: 'Stats', points: 20, cost: 'it + 1' }, 'The cost of Body changes with its level'],
])('%j is a fault, and is not played as something else', (step, message) => {
  expect(life([step]).prompt).toMatchObject({ fault: true, help: expect.stringContaining(message) });
});

describe('buying', () => {
  const both = { '9mm-pistol': 1, 'in-stock': 1 };

  test.each([
    { spend: 'Gear', points: 1 },
    { spend: 'Things', id: 'gear', on: 'Gear', points: 1 },
    { shop: 'Gear', 'pay with': 'Cash' },
    { shop: 'Things', id: 'gear', from: 'Gear', 'pay with': 'Cash' },
  ])('%j offers all the trait’s rows', (step) => {
    expect(life([step], { gear: { rope: 1 } }).values.gear).toEqual(['rope']);
  });

  test.each([
    { spend: 'Gear', points: 2 },
    { pick: 'Gear', count: 2 },
    { pick: 'Gear', count: 3 },
  ])('%j keeps apart rows of which one would close the other', (step) => {
    expect(() => life([step], { gear: both })).toThrow('9mm pistol cannot be taken with In stock.');
    expect(life([step], { gear: { rope: 1, 'in-stock': 1 } }).values.gear).toEqual(['rope', 'in-stock']);
  });

  test('so does a shop, for a player and for the automatic one', () => {
    const shop = { shop: 'Kit', 'pay with': 'Cash' };
    expect(() => life([shop], { kit: both })).toThrow('9mm pistol cannot be taken with In stock.');
    const { prompt } = life([shop]);
    // It buys one thing from each group, so each gets its own.
    const apart = { ...prompt, wares: prompt.wares.map((ware) => ({ ...ware, group: ware.id })) };
    const baskets = Array.from({ length: 20 }, (_, seed) => autoShop(apart, seedrandom(`${seed}`)));
    expect(new Set(baskets.map((basket) => Object.keys(basket).sort().join()))).toEqual(
      new Set(['9mm-pistol,rope', 'in-stock,rope']),
    );
  });

  test('nobody pays twice for what can be held once', () => {
    const shop = { shop: 'Kit', 'pay with': 'Cash' };
    expect(() => life([shop], { kit: { rope: 2 } })).toThrow('You can buy at most 1 of Rope.');
    expect(() => life(['Rope', shop], { kit: { rope: 1 } })).toThrow('You have this already.');
    expect(() => life([{ spend: 'Home', points: 2 }], { home: { mars: 1, luna: 1 } })).toThrow(
      'Take only one',
    );
  });

  test('"leftover" may be yes or no', () => {
    const spend = (leftover) => life([{ spend: 'Skills', points: 2, leftover }], { skills: { fix: 1 } });
    expect(() => spend('no')).toThrow('You have 1 point still to place.');
    expect(spend('yes').asked[0].leftover).toBe('Some points are not spent.');
  });

  test('a cost that rises is paid a level at a time', () => {
    const spend = {
      spend: 'Skills',
      points: 'left',
      cost: 'max(it, 0) + 1',
      max: 'max(it, 0) + 1',
      leftover: 'yes',
      as: 'left',
    };
    const steps = [{ let: { left: 7 } }, { repeat: 'Year', times: 3, steps: [spend] }, { tell: '{left}' }];
    const replies = Object.fromEntries([1, 2, 3].map((year) => [`year/${year}/skills`, { fix: 1 }]));
    expect(life(steps, replies)).toMatchObject({ values: { 'skills.fix': 3 }, story: [`${7 - 1 - 2 - 3}`] });
  });
});
