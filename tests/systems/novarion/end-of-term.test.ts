import { describe, expect, test } from 'vitest';
import { modifierOf } from '@/lib/engine/prompts/roll';
import { bench, paying } from './bench';
import { COMMISSIONED, GROWN, openIn, play, PROMOTED, scores, staying, STOP, term, VARIED } from './play';

const OUT = { mishap: 5, 'mishap-table': 2 };
const CASH = { type: 'cash', amount: 50 };
const boost = (id, amount) => ({ type: 'attribute', attributes: [id], amount });

test('a life starts at 18, and each term adds 1d4 years', () => {
  const { values, asked, life } = play({ ...staying(2), 'term/1/years': 4, 'term/2/years': 3 });
  expect(asked['term/1/years'].dice).toEqual([4]);
  expect(values).toMatchObject({ age: 25, terms: 2, careers: ['guard', 'guard'] });
  expect(life.story.slice(4, 6).map(({ chapter, caption }) => `${chapter.title}: ${caption}`)).toEqual([
    'Term 1: Guard, Hand · age 18 to 22',
    'Term 2: Guard, Hand · age 22 to 25',
  ]);
});

test('the benefit, the Mishap check and the years are one batch', () => {
  expect(play().asked['term/1/benefit'].ahead.map(({ step }) => step)).toEqual([
    'term/1/mishap',
    'term/1/years',
  ]);
});

describe('term step 6 and step 6', () => {
  test('ruling 9: benefits accumulate, and outlast a change of career', () => {
    const script = { ...staying(2), 'term/2/next': 'change', 'term/3/career/1': 'clerk', outfit: STOP };
    expect(play(script, paying(CASH)).values.credits).toBe(100);
  });

  test('a benefit to a score or a skill arrives only on becoming an adventurer', () => {
    const options = paying(boost('con', 4), { type: 'skill', skills: ['lead'] });
    const before = play({ 'term/1/next': STOP }, options);
    expect([before.values['attribute.con'], before.skills.lead]).toEqual([10, undefined]);
    const { values, life } = play({}, options);
    expect(values).toMatchObject({ 'attribute.con': 14, 'skill.lead': 0 });
    expect(life.changes.find(({ id }) => id === 'skill.lead')).toMatchObject({
      step: 'term/1/benefit',
      rule: 'Step 6',
    });
  });

  test('rank and a Commission add to the roll, and the last row takes what is above it', () => {
    const options = bench(({ guard }) => Object.assign(guard.benefits, { perRank: 1, officerBonus: 2 }));
    expect(modifierOf(play(term(1, PROMOTED), options).asked['term/1/benefit'])).toBe(2);
    const { asked, story } = play(term(1, { ...COMMISSIONED, benefit: 6 }), options);
    expect(modifierOf(asked['term/1/benefit'])).toBe(3);
    expect(story).toContain('guard benefit 6.');
  });

  test('a table of one row is not rolled', () => {
    const options = bench(
      ({ guard }) => (guard.benefits.rows = [{ from: 1, to: 6, text: 'Pay.', effects: [CASH] }]),
    );
    const { steps, values } = play({ outfit: STOP }, options);
    expect([steps.includes('term/1/benefit'), values.credits]).toEqual([false, 50]);
  });

  test('ruling 9: the last Growth roll is on the final career’s table', () => {
    const { story, asked } = play({ 'term/1/next': 'change', 'term/2/career/1': 'clerk', 'final-growth': 7 });
    expect(story).toContain('clerk growth 7.');
    expect(asked['final-growth'].dice).toEqual([10]);
  });
});

describe('term step 7', () => {
  const INJURY = { type: 'injury', name: 'A limp' };
  const IMPLANT = { type: 'cyberware', implant: 'prosthetic-limb' };

  test('has no Mishap on a pass', () =>
    expect(play({ 'term/1/mishap': 6 }).steps).not.toContain('term/1/mishap-table'));

  test('ruling 6: a failure rolls 2d6 on the table, whose effects are permanent', () => {
    const effects = [boost('dex', -3), INJURY, IMPLANT, { type: 'years', amount: 3 }];
    const options = bench(({ guard }) => (guard.mishaps.rows[1].effects = effects));
    const { asked, values, items } = play(term(1, { mishap: 5, 'mishap-table': 5 }), options);
    expect(asked['term/1/mishap-table'].dice).toEqual([6, 6]);
    expect(values).toMatchObject({ 'attribute.dex': 7, 'modifier.dex': -1, age: 22, 'strain.permanent': 1 });
    expect(items('Injuries and implants').map(({ label }) => label)).toEqual(['A limp', 'Prosthetic Limb']);
    expect(openIn(asked['term/1/next'])).toContain('stay');
  });

  test('ruling 6: a table may name other dice', () => {
    const options = bench(({ guard }) => {
      guard.mishaps.dice = [12];
      guard.mishaps.rows[0].from = 1;
    });
    expect(play(term(1, { mishap: 2, 'mishap-table': 1 }), options).story).toContain('Thrown out.');
  });

  test('an exit ends the career for good', () => {
    expect(() => play(term(1, { ...OUT, next: 'stay' }))).toThrow('A Mishap has put you out of Guard.');
    const back = {
      ...term(1, { ...OUT, next: 'change' }),
      ...term(2, { 'career/1': 'clerk', next: 'change' }),
    };
    expect(() => play({ ...back, 'term/3/career/1': 'guard' })).toThrow('there is no way back');
  });

  test('ruling 6: the term’s Growth, benefits, years and aging all stand', () => {
    const options = bench(({ guard }) => {
      guard.growth[1].effects = [boost('wis', 2)];
      guard.benefits.rows[1].effects = [CASH];
    });
    const last = term(5, { ...PROMOTED, 'growth/1': 2, benefit: 2, years: 4, ...OUT });
    const { scores, values } = play({ ...staying(5), ...VARIED, ...last, outfit: STOP }, options);
    expect(scores).toEqual([9, 10, 9, 10, 12, 9]);
    expect(values).toMatchObject({ credits: 50, age: 26 });
  });
});

describe('term step 8', () => {
  test.each([
    [4, [10, 10, 10, 10, 10, 10]],
    [5, [9, 10, 9, 10, 10, 9]],
    [6, [8, 10, 8, 10, 10, 8]],
    [7, [7, 9, 7, 9, 10, 7]],
    [8, [6, 8, 6, 8, 10, 6]],
  ])('ruling 7: after %i terms the scores are %j', (terms, expected) => {
    expect(play({ ...staying(terms), ...VARIED }).scores).toEqual(expected);
  });

  test('ruling 7: a score is held at each change, not only at the end', () => {
    const options = bench(({ guard }) => (guard.growth[1].effects = [boost('str', 2)]));
    expect(
      play({ ...scores({ str: 3 }), ...staying(6), ...VARIED, 'final-growth': 2 }, options).scores[0],
    ).toBe(5);
    expect(play({ ...scores({ str: 18 }), ...GROWN, ...staying(5), ...VARIED }, options).scores[0]).toBe(17);
  });
});

describe('term step 9', () => {
  test('staying needs no Entry, and keeps the rank', () => {
    const { steps, values } = play({ ...term(1, PROMOTED), ...staying(2) });
    expect([steps.includes('term/2/entry/1'), values['rank.guard']]).toEqual([false, 2]);
  });

  test('a career may dictate the next, though never the one after that', () => {
    const options = bench(({ guard }) => (guard.next = ['clerk']));
    const { asked } = play(
      { 'term/1/next': 'change', ...term(2, { 'career/1': 'clerk', next: 'change' }) },
      options,
    );
    expect(openIn(asked['term/2/career/1'])).toEqual(['guard', 'clerk', 'idler']);
    expect(openIn(asked['term/3/career/1'])).toContain('monk');
    expect(() => play({ 'term/1/next': 'change', 'term/2/career/1': 'monk' }, options)).toThrow(
      'Monk cannot follow Guard.',
    );
  });

  test('there is no changing with nowhere to go', () => {
    const stuck = term(1, { 'entry/1': 2, 'career/2': 'foreigner', 'entry/2': 2, next: 'change' });
    expect(() => play({ polity: 'away', ...stuck })).toThrow('No other career is open to you.');
  });

  test.each([[2], [8], [12]])('max-terms=%i ends the life unasked', (limit) => {
    const house = { 'max-terms': limit };
    const { values, steps } = play({ ...staying(limit), 'term/2/learning': 2 }, { house });
    expect([values.terms, steps.includes(`term/${limit}/next`)]).toEqual([limit, false]);
  });

  test('shows the risks of another term, and what aging will take', () => {
    const { next } = play({ ...scores({ str: 8, cha: 3 }), ...staying(4), ...VARIED, 'term/4/next': STOP });
    const [odds, term5] = next
      .figures()
      .map(({ rows }) => rows.map(({ label, value }) => `${label} ${value}`));
    expect(odds).toEqual(['Commission 8%', 'Promotion 42%', 'Mishap 28%', 'Forced out 5%']);
    expect(term5.filter((row) => row.startsWith('Aging'))).toEqual([
      'Aging: Strength 8 → 7, modifier −1',
      'Aging: Constitution 10 → 9',
      'Aging: Charisma 3 → 3',
    ]);
  });
});
