import { describe, expect, test } from 'vitest';
import { play, problemsOf } from './support';

const traits = {
  Stats: { each: ['Str', 'Dex'], start: 7, min: 0, max: 9, modifier: 'floor(score / 3) - 2', id: 'stat' },
  Skills: { each: 'Skills', untrained: -3, id: 'skill' },
  Cash: 100,
  Gear: { 'list of': 'Kit' },
  Job: { 'one of': 'Jobs' },
};
const tables = {
  Skills: ['Pilot', 'Bow', 'Rifle', { name: 'Guns', includes: ['Bow', 'Rifle'] }],
  Kit: [
    { name: 'Rope', price: 30, cost: 2 },
    { name: 'Medal', price: 80, once: true, needs: 'Str >= 8' },
  ],
  Jobs: [
    { name: 'Scout', entry: 'Dex 6+', learns: ['Pilot', '+1 Str'], gain: 'Pilot', story: 'Became {a(it)}.' },
    { name: 'Clerk', entry: '9+' },
    { name: 'Drifter' },
  ],
  Luck: {
    dice: '2d6',
    rows: [
      { roll: '6 or less', name: 'Bad', gain: '-2 Str' },
      { roll: '7+', name: 'Good' },
    ],
  },
};
const game = (steps, more = {}) => ({ dice: '2d6', traits, tables, steps, ...more });
const life = (steps, replies?, more?) => play(game(steps, more), replies);

describe('gains', () => {
  test.each([
    ['+1 Str, Dex −2', { 'stat.str': 8, 'stat.dex': 5 }],
    ['+5 Str, -20 Dex', { 'stat.str': 9, 'stat.dex': 0 }],
    ['Pilot, pilot', { 'skill.pilot': 2 }],
    ['Pilot-0', { 'skill.pilot': 0 }],
    ['+3 Pilot, Pilot 2', { 'skill.pilot': 3 }],
    ['10,000 cash, 2 Ropes, -1 Rope', { cash: 10_100, gear: ['rope'] }],
    ['Medal, Medal', { gear: ['medal'] }],
    ['Scout', { job: 'scout', 'skill.pilot': 1 }],
  ])('%s', (gain, values) => {
    expect(life([{ gain }]).values).toMatchObject(values);
  });

  test('may be rolled, chosen, or found on a table', () => {
    const { values, steps } = life(['d6×10 Cash, Pilot or Rope, Luck'], {
      cash: [4],
      choice: '2-rope',
      luck: [1, 2],
    });
    expect(steps).toEqual(['cash', 'choice', 'luck']);
    expect(values).toEqual({ cash: 140, gear: ['rope'], 'stat.str': 5, 'stat.dex': 7 });
  });

  test('a level in a group goes to one skill, and the others count as 0', () => {
    const { values, story } = life([{ tell: '{Rifle}' }, 'Guns', { tell: '{Bow} {Rifle} {Pilot}' }], {
      guns: 'bow',
    });
    expect(values['skill.bow']).toBe(1);
    expect(story).toEqual(['−3', '1 0 −3']);
    expect(life([{ gain: 'Guns', level: 0 }, { tell: '{Bow}' }]).story).toEqual(['0']);
  });

  test('a barred row gives nothing', () => {
    expect(
      life(['Rope'], {}, { tables: { ...tables, Kit: [{ name: 'Rope', off: 'yes' }] } }).values.gear,
    ).toBeUndefined();
  });
});

describe('a roll', () => {
  test('sets each score of the trait that it names, in one press', () => {
    const { values, asked } = life([{ roll: 'Stats', dice: 'd6+1' }], { 'stats/str': [3], 'stats/dex': [6] });
    expect(asked[0].ahead).toHaveLength(1);
    expect(values).toMatchObject({ 'stat.str': 4, 'stat.dex': 7 });
  });

  test('sets the one score that it names', () => {
    expect(life([{ roll: 'Dex', dice: 'd6' }], { dex: [2] }).values['stat.dex']).toBe(2);
  });

  test('can be kept and then assigned', () => {
    const steps = [
      { roll: 'Stats', dice: 'd6', as: 'rolls' },
      { assign: 'Stats', values: 'rolls', id: 'place' },
    ];
    const { values } = life(steps, { 'stats/str': [3], 'stats/dex': [6], place: { str: 2, dex: 1 } });
    expect(values).toMatchObject({ 'stat.str': 6, 'stat.dex': 3 });
  });

  test('on a list in a cell gains its entry, and reads the last one past the end', () => {
    const steps = [{ roll: 'Training', on: 'Scout.learns', plus: 3 }];
    expect(life(steps, { training: [1] }).values['stat.str']).toBe(8);
  });

  test('on a table shows its rows, with their tone', () => {
    expect(life([{ roll: 'Luck' }]).prompt.rows).toMatchObject([
      { from: 2, to: 6, label: 'Bad', detail: '−2 Str', tone: 'disaster' },
      { from: 7, to: 12, label: 'Good' },
    ]);
  });
});

describe('a check', () => {
  const outcome = (check, faces) =>
    life([{ check: 'Try', ...check, pass: { tell: 'pass' }, fail: { tell: 'fail' } }], {
      try: faces,
    }).story.join();

  test.each([
    [{ target: '8+' }, [4, 4], 'pass'],
    [{ target: '8+' }, [4, 3], 'fail'],
    [{ target: 'Str + Pilot 6+' }, [4, 4], 'fail'],
    [{ target: 'Str + Pilot 6+' }, [4, 5], 'pass'],
    [{ target: 3, plus: 5, 'fails on': 2 }, [1, 1], 'fail'],
    [{ target: 3, plus: 5, 'fails on': 2 }, [1, 2], 'pass'],
    [{ target: 20, 'critical on': 12 }, [6, 6], 'pass'],
    [{ target: 5, 'critical on': 12, critical: { tell: 'critical' } }, [6, 6], 'critical'],
    [{ under: 'Str' }, [3, 4], 'pass'],
    [{ under: 'Str' }, [4, 4], 'fail'],
    [{ under: 20, 'fails on': 12 }, [6, 6], 'fail'],
    [{ target: 'Drifter.entry' }, [6, 6], ''],
  ])('%j on %j: %s', (check, faces, expected) => {
    expect(outcome(check, faces)).toBe(expected);
  });

  test('that is optional may be passed by', () => {
    const steps = [{ check: 'Rise', target: '8+', optional: 'yes', pass: 'Pilot' }];
    expect(life(steps).prompt.options[0]).toMatchObject({ detail: 'The chance is 42%.', rollStep: 'rise' });
    expect(life(steps, { 'rise/try': 'decline' }).prompt).toBeUndefined();
  });
});

describe('a pick', () => {
  test('shows each row’s odds, and joins the roll that follows', () => {
    const { prompt } = life([
      { pick: 'Jobs', as: 'work', odds: 'Entry' },
      { check: 'Entry', target: 'work.entry' },
    ]);
    expect(prompt.options.map(({ facts, rollStep }) => [facts[0].value, rollStep])).toEqual([
      ['72%', 'entry'],
      ['28%', 'entry'],
      ['No roll', undefined],
    ]);
  });

  test('gains its row, and tells its story', () => {
    expect(life([{ pick: 'Job' }], { job: 'scout' })).toMatchObject({
      story: ['Became a Scout.'],
      values: { job: 'scout' },
    });
  });

  test('closes rows with their reason, and does not ask when one is left', () => {
    const { prompt } = life([{ pick: 'Jobs', needs: 'it != Clerk', why: 'No {lower(it)}s.' }]);
    expect(prompt.options[1].closed).toBe('No clerks.');
    expect(life([{ pick: 'Kit' }]).values.gear).toEqual(['rope']);
  });

  test('takes an option’s steps', () => {
    const options = [{ name: 'Fly', then: 'Pilot' }, 'Rest', { name: 'Never', when: false }];
    expect(life([{ pick: 'Plan', options }]).prompt.options).toHaveLength(2);
    expect(life([{ pick: 'Plan', options }], { plan: 'fly' }).values['skill.pilot']).toBe(1);
  });

  test('of several takes different rows', () => {
    const steps = [{ pick: 'Skills', count: 2, level: 0 }];
    expect(life(steps, { skills: { pilot: 1, bow: 1 } }).values).toMatchObject({
      'skill.pilot': 0,
      'skill.bow': 0,
    });
    expect(() => life(steps, { skills: { pilot: 2 } })).toThrow('cannot be above 1');
  });
});

test('points are spent within limits, and what is left can be kept', () => {
  const steps = [{ spend: 'Stats', points: 5, cost: 2, leftover: 'Sure?', as: 'spare' }, { tell: '{spare}' }];
  expect(life(steps, { stats: { str: 2 } })).toMatchObject({ values: { 'stat.str': 9 }, story: ['1'] });
  expect(() => life([{ spend: 'Stats', points: 3 }], { stats: { str: 3 } })).toThrow('cannot be above 9');
  expect(life([{ spend: 'Stats', points: 2, lower: true }], { stats: { dex: 2 } }).values['stat.dex']).toBe(
    5,
  );
  expect(life([{ spend: 'Kit', points: 4 }], { kit: { rope: 2 } }).values.gear).toEqual(['rope', 'rope']);
});

test('a shop takes the money and gives the things', () => {
  const steps = [{ shop: 'Shop', from: 'Kit', 'pay with': 'Cash' }];
  expect(life(steps, { shop: { rope: 3 } }).values).toMatchObject({
    cash: 10,
    gear: ['rope', 'rope', 'rope'],
  });
  expect(() => life(steps, { shop: { medal: 1 } })).toThrow('Needs Str >= 8.');
});

test('repeats and chapters give steps their ids, and a death ends the life', () => {
  const chapters = {
    Term: {
      until: 'Cash > 500',
      as: 'n',
      steps: [
        { repeat: 'Pay', times: 'n', steps: [{ roll: 'Pay', dice: 'd6', as: 'pips' }] },
        { roll: 'Luck' },
        { roll: 'Luck' },
        { die: 'Fell in term {n}.', when: 'n = 2' },
      ],
    },
    After: ['Pilot'],
  };
  const ids = ['pay/1', 'luck', 'luck-2']
    .map((id) => `term/1/${id}`)
    .concat(['pay/1', 'pay/2', 'luck', 'luck-2'].map((id) => `term/2/${id}`));
  const replies = Object.fromEntries(ids.map((id) => [id, id.includes('pay') ? [1] : [6, 6]]));
  const { steps, story, values, prompt, life } = play({ traits, tables, chapters }, replies);
  expect({ steps, story, prompt }).toEqual({ steps: ids, story: ['Fell in term 2.'], prompt: undefined });
  expect(life.story.map(({ chapter }) => chapter.title)).toEqual(['Term 1', 'Term 2']);
  expect([values.dead, values['skill.pilot']]).toEqual([true, undefined]);
});

test('steps read house rules, and a number with no limit is never reached', () => {
  const rules = {
    Hard: 'Life is hard.',
    'Most pay': { min: 1, max: 5, default: 2, 'no limit': 'No limit.' },
  };
  const pay = game([{ set: { Cash: 'min(Most pay, 50) - Hard' } }], { 'house rules': rules });
  expect(play(pay).values.cash).toBe(2);
  expect(play(pay, {}, { hard: true, 'most-pay': null }).values.cash).toBe(49);
});

describe('a mistake is named at its line', () => {
  const BASE = 'traits:\n  Grit: 1\nchapters:\n  Life:\n';
  test.each([
    ['    - rol: Grit\n', 9, 'There is no step "rol". Did you mean roll?'],
    ['    - roll: Grit\n      dise: d6\n', 10, 'A roll has no "dise". Did you mean dice?'],
    ['    - gain: +1 Girt\n', 9, 'Nothing is called "Girt".'],
    ['    - tell: {Grit} is high\n', 9, 'Put quotation marks around'],
    ['    - set: { Grit: max(1, 2) }\n', 9, 'Put quotation marks around text with a comma'],
    ['    - tell: Fine.\n\t- tell: Tab.\n', 10, 'not with tabs'],
    ['    - let: { Grit: 2 }\n', 9, 'already the name of a trait'],
    [
      '    - roll: T\ntables:\n  T:\n    dice: d6\n    rows:\n      - { roll: 1-2, name: A }\n      - { roll: 4-6, name: B }\n',
      15,
      'No row takes a roll of 3.',
    ],
    [
      '    - gain: T[1].gives\ntables:\n  T:\n    - name: A\n      gives: [Grit, Gritt y]\n',
      13,
      'Did you mean Grit?',
    ],
  ])('%s', (steps, line, message) => {
    expect(problemsOf(BASE + steps)[0]).toEqual({ line, message: expect.stringContaining(message) });
  });
});
