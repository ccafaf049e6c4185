import { describe, expect, test } from 'vitest';
import { barring, bonusOf, live, openIn, scores, serving, STOP, term } from './life';

const DRAFT = ['aerospace-defense', 'marine', 'maritime-defense', 'navy', 'scout', 'surface-defense'];
const DRAFTED = { career: 'noble', qualify: 2, fallback: 'take-the-draft' };

test('the rolls of a life have their public ids', () => {
  const { rolls, values } = live({
    ...term(1, { ...DRAFTED, draft: 4, next: 'stay' }),
    ...term(2, { commission: 12, advancement: 12, after: 'another' }),
    ...serving('scout', 2, 3),
  });
  expect(rolls.slice(6).map((step) => step.replace('term/', ''))).toEqual([
    ...['qualify', 'draft', 'survival', 'skill/1', 'reenlist'].map((id) => `1/${id}`),
    ...['survival', 'commission', 'advancement', 'skill/1', 'skill/2', 'skill/3'].map((id) => `2/${id}`),
    ...['reenlist', 'benefit/1', 'benefit/2'].map((id) => `2/${id}`),
    ...['qualify', 'survival', 'skill/1', 'skill/2', 'reenlist'].map((id) => `3/${id}`),
    ...['survival', 'skill/1', 'skill/2', 'aging', 'reenlist', 'benefit/1', 'benefit/2'].map(
      (id) => `4/${id}`,
    ),
  ]);
  expect(values).toMatchObject({
    age: 34,
    terms: 4,
    careers: ['navy', 'navy', 'scout', 'scout'],
    'service-record': 'Navy (two terms, Lieutenant); Scout (two terms)',
  });
  expect(values).not.toHaveProperty('dead');
});

describe('entering a career', () => {
  test('passes on the target, and fails under it', () => {
    expect(live(term(1, { qualify: 6 })).values.careers).toEqual(['navy']);
    expect(live(term(1, { qualify: 5, fallback: 'drift' })).values.careers).toEqual(['drifter']);
  });

  test('is at −2 for each career already entered, however long it lasted', () => {
    const { asked } = live({ ...serving('navy', 2), ...serving('drifter', 1, 3), ...serving('scout', 1, 4) });
    expect(bonusOf(asked['term/4/qualify'])).toBe(-4);
    expect(bonusOf(live({ ...serving('navy', 2), ...serving('scout', 1, 3) }).asked['term/3/qualify'])).toBe(
      -2,
    );
  });

  test('counts a career once, however often it was entered', () => {
    const { asked } = live({
      ...serving('drifter', 1),
      ...serving('drifter', 1, 2),
      ...serving('scout', 1, 3),
    });
    expect(bonusOf(asked['term/3/qualify'])).toBe(-2);
  });

  test('adds rank 0’s skill to one that is held', () => {
    expect(live({ ...serving('navy', 1), ...serving('marine', 1, 2) }).skills['zero-g']).toBe(2);
  });

  test('is closed where one has served, but Drifter is always open, with no roll', () => {
    const { asked, values } = live({
      ...serving('navy', 1),
      ...serving('drifter', 1, 2),
      ...serving('drifter', 1, 3),
    });
    expect(asked['term/3/career'].options.filter(({ closed }) => closed).map(({ id }) => id)).toEqual([
      'navy',
    ]);
    expect(asked).not.toHaveProperty(['term/3/qualify']);
    expect(values.careers).toEqual(['navy', 'drifter', 'drifter']);
  });

  test('later in life teaches one service skill, by choice, and the skill of rank 0', () => {
    const first = { ...serving('noble', 1), ...term(1, { after: 'another' }) };
    const before = live({ ...first, ...term(2, { career: STOP }) }).skills;
    const { skills, asked } = live({
      ...first,
      ...term(2, { career: 'scout', 'basic-training': 'recon', survival: STOP }),
    });
    expect(openIn(asked['term/2/basic-training'])).toEqual([
      'comms',
      'electronics',
      'gunnery',
      'recon',
      'piloting',
    ]);
    expect(skills).toEqual({ ...before, recon: 0, piloting: 1 });
  });
});

describe('the draft', () => {
  test.each(DRAFT.map((id, place) => [place + 1, id]))('on a %i is to %s', (draft, id) => {
    const { values, asked } = live(term(1, { ...DRAFTED, draft }));
    expect([asked['term/1/draft'].dice, values.careers]).toEqual([[6], [id]]);
  });

  test('is once in a life', () => {
    const { values, asked } = live({
      ...term(1, { ...DRAFTED, draft: 2, after: 'another' }),
      ...term(2, { career: 'noble', qualify: 2 }),
    });
    expect(asked).not.toHaveProperty(['term/2/fallback']);
    expect(values.careers).toEqual(['marine', 'drifter']);
  });

  test('may lead back to an old career, at rank 0', () => {
    const { values } = live({
      ...term(1, { commission: 12, after: 'another' }),
      ...term(2, { ...DRAFTED, draft: 4 }),
    });
    expect(values).toMatchObject({ careers: ['navy', 'navy'], rank: 0 });
  });

  test('allows no commission in that first term', () => {
    const { rolls } = live(term(1, { ...DRAFTED, draft: 4, next: 'stay' }));
    expect(rolls.filter((step) => step.endsWith('commission'))).toEqual(['term/2/commission']);
  });

  test('never reaches a barred career', () => {
    const { prompt } = live(term(1, { ...DRAFTED, draft: STOP }), {}, barring('marine', 'scout'));
    expect(prompt.dice).toEqual([4]);
    expect(prompt.rows.map(({ label }) => label).join()).toBe(
      'Aerospace Defense,Maritime Defense,Navy,Surface Defense',
    );
  });

  test('gives way to drifting if all six are barred, and the life goes on to its end if that is barred too', () => {
    const refused = term(1, { career: 'noble', qualify: 2 });
    expect(live(refused, {}, barring(...DRAFT)).values.careers).toEqual(['drifter']);
    const { prompt, values } = live(refused, {}, barring(...DRAFT, 'drifter'));
    expect([prompt, values.terms]).toEqual([undefined, 0]);
  });
});

describe('survival', () => {
  test('passes on the target, and under it is death, which ends the life there', () => {
    expect(live(term(1, { survival: 5 })).values).not.toHaveProperty('dead');
    const { values, asked, prompt } = live({ ...serving('navy', 2), ...term(2, { survival: 4 }) });
    expect(values).toMatchObject({ dead: true, careers: ['navy', 'navy'], terms: 2, credits: 0 });
    expect([Object.keys(asked).at(-1), prompt]).toEqual(['term/2/survival', undefined]);
  });

  test('always fails on a natural 2', () => {
    const noble = (survival) => live({ ...scores({ soc: 12 }), ...term(1, { career: 'noble', survival }) });
    expect([noble(2).values.dead, noble(3).values.dead]).toEqual([true, undefined]);
  });

  test('by the narrowest margin is told as an escape', () => {
    const { story, life } = live(term(1, { survival: 5 }));
    expect(life.tables.perils.rows.filter(({ escape }) => story.includes(escape))).toMatchObject([
      { career: 'Navy' },
    ]);
  });
});

describe('rank', () => {
  const after = (replies) => {
    const { values, rolls } = live(term(1, replies));
    return [values.rank, rolls.filter((step) => step.includes('/skill/')).length];
  };

  test('comes from a commission and then advancement, each with one more skill roll', () => {
    expect(after({ commission: 6 })).toEqual([0, 1]);
    expect(after({ commission: 7, advancement: 5 })).toEqual([1, 2]);
    expect(after({ commission: 7, advancement: 6 })).toEqual([2, 3]);
  });

  test('need not be tried for', () => {
    expect(live(term(1, { 'commission/try': 'decline' })).rolls).not.toContain('term/1/commission');
    expect(after({ commission: 12, 'advancement/try': 'decline' })).toEqual([1, 2]);
  });

  test('is rolled for by commission at 0, by advancement from 1 to 5, and not at 6', () => {
    const { rolls, values } = live({
      ...serving('navy', 7),
      'term/2/commission': 12,
      ...Object.fromEntries([2, 3, 4, 5, 6].map((number) => [`term/${number}/advancement`, 12])),
    });
    const termsOf = (id) =>
      rolls.filter((step) => step.endsWith(id)).map((step) => Number(step.split('/')[1]));
    expect([termsOf('commission'), termsOf('advancement'), values.rank]).toEqual([
      [1, 2],
      [2, 3, 4, 5, 6],
      6,
    ]);
  });
});

describe('a skill roll', () => {
  test('is on the advanced table only with Edu 8', () => {
    const open = (edu) => openIn(live({ ...scores({ edu }), ...term(1, { 'skill/1/table': STOP }) }).prompt);
    expect(open(7)).toEqual(['personal-development', 'service-skills', 'specialist-skills']);
    expect(open(8)).toContain('advanced-education');
  });

  test('gives a new skill at 1, and raises one that is held', () => {
    const piloting = { 'skill/1/table': 'specialist-skills', 'skill/1': 6 };
    expect(live(term(1, piloting)).skills.piloting).toBe(1);
    expect(live({ ...term(1, { ...piloting, next: 'stay' }), ...term(2, piloting) }).skills.piloting).toBe(2);
  });
});

describe('re-enlisting', () => {
  const careersAfter = (script, house?) => live(script, house).values.careers.length;

  test('on a failure ends the career, and on a pass is a choice', () => {
    expect(live(term(1, { reenlist: 4 })).asked).not.toHaveProperty(['term/1/next']);
    expect(careersAfter(term(1, { reenlist: 5, next: 'stay' }))).toBe(2);
    expect(careersAfter(term(1, { reenlist: 5, next: 'leave' }))).toBe(1);
  });

  test('on a natural 12 compels another term, even past the limit', () => {
    expect(careersAfter(term(1, { reenlist: 12 }))).toBe(2);
    expect(careersAfter({ ...serving('navy', 7), 'term/7/reenlist': 12, 'term/8/reenlist': 12 })).toBe(9);
  });

  test.each([
    [{}, 7],
    [{ 'max-terms': 1 }, 1],
    [{ 'max-terms': 9 }, 9],
    [{ 'max-terms': null }, 30],
  ])('under %j ends in retirement after term %i', (house, limit) => {
    const { asked, values } = live(serving('navy', limit), house);
    expect(Object.keys(asked).filter((step) => /\/(next|after)$/.test(step))).toHaveLength(limit - 1);
    expect(values).toMatchObject({ terms: limit, age: 18 + 4 * limit });
  });

  test('shows what another term would risk and earn', () => {
    const { prompt } = live({ ...serving('navy', 4), 'term/1/commission': 12, 'term/4/next': STOP });
    // Int 5+ is 30 ways in 36, Edu 6+ is 26, and 2d6 of 5 or less is 10.
    expect(
      Object.fromEntries(prompt.figures()[0].rows.map(({ label, value }) => [label, value])),
    ).toMatchObject({
      'Coming through the term': '83%',
      'A promotion': '72%',
      'Losing points to age': '28%',
      'Benefit rolls': '4 now, and at least one more',
      Pension: 'Cr10,000 a year',
    });
  });
});
