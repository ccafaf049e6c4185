import { describe, expect, test } from 'vitest';
import { bonusOf, live, openIn, scores, serving, STOP, term } from './life';

const MISHAPS = { mishaps: true };
const physical = ({ scores: { str, dex, end } }) => [str, dex, end];

describe('aging', () => {
  test('is rolled from the end of the fourth term, less the terms served in all careers', () => {
    const { asked, rolls } = live({ ...serving('navy', 3), ...serving('scout', 2, 4) });
    const aging = rolls.filter((step) => step.endsWith('aging'));
    expect(aging.map((step) => [step, bonusOf(asked[step])])).toEqual([
      ['term/4/aging', -4],
      ['term/5/aging', -5],
    ]);
  });

  test.each([
    [1, [0, 0, 0], 0],
    [0, [1, 0, 0], 0],
    [-1, [1, 1, 0], 0],
    [-2, [1, 1, 1], 0],
    [-3, [2, 1, 1], 0],
    [-4, [2, 2, 1], 0],
    [-5, [2, 2, 2], 0],
    [-6, [2, 2, 2], 1],
    [-7, [2, 2, 2], 1],
  ])('at %i takes %j, and %i from a mental score', (total, losses, mental) => {
    const aged = live({ ...serving('navy', 9), 'term/9/aging': total + 9 }, { 'max-terms': 9 });
    const { int, edu, soc } = aged.scores;
    expect(physical(aged).map((score) => 7 - score)).toEqual(losses);
    expect(21 - int - edu - soc).toBe(mental);
  });

  test('takes them where the player chooses', () => {
    const aged = (replies) => physical(live({ ...serving('navy', 5), ...term(5, replies) }));
    expect(aged({ aging: 5, choice: '3-1-end' })).toEqual([7, 7, 6]);
    expect(aged({ aging: 2, losses: { str: 2, dex: 1, end: 3 } })).toEqual([6, 5, 6]);
  });
});

describe('a mishap', () => {
  const after = (mishap, more = {}) =>
    live({ ...serving('navy', 3), ...term(3, { survival: 2, mishap, ...more }) }, MISHAPS);

  test('ends the career after two years, with no benefit roll for that term', () => {
    const { values, rolls } = after(2);
    expect(rolls.filter((step) => step.startsWith('term/3/'))).toEqual(
      ['survival', 'mishap', 'benefit/1', 'benefit/2'].map((id) => `term/3/${id}`),
    );
    expect(values).toMatchObject({ age: 28, terms: 3, careers: ['navy', 'navy', 'navy'] });
    expect(values).not.toHaveProperty('dead');
  });

  test.each([
    [2, 28, 2, undefined],
    [3, 28, 2, 10_000],
    [4, 28, 0, undefined],
    [5, 32, 0, undefined],
  ])('of %i leaves an age of %i, %i benefits and a debt of %s', (mishap, age, benefits, debt) => {
    const { values } = after(mishap);
    expect([values.age, values.benefits?.length ?? 0, values.debt]).toEqual([age, benefits, debt]);
  });

  test('of 1 is a severe injury, or the lower of two rolls', () => {
    const untreated = { 'medical-cover': 2, treatment: {} };
    expect(physical(after(1, { wound: 'a-severe-injury', strength: 5, ...untreated }))).toEqual([2, 7, 7]);
    const twice = { wound: 'roll-twice-and-take-the-lower', injury: [6, 4], ...untreated };
    expect(physical(after(1, twice))).toEqual([5, 7, 7]);
  });

  test('that loses all benefits loses that career’s pension, and nothing of another’s', () => {
    const dismissed = { survival: 2, mishap: 4 };
    const same = live({ ...serving('navy', 6), ...term(6, dismissed) }, MISHAPS).values;
    expect([same.pension, same.benefits]).toEqual([undefined, undefined]);
    const earlier = live(
      { ...serving('navy', 5), ...serving('scout', 1, 6), ...term(6, dismissed) },
      MISHAPS,
    );
    expect([earlier.values.pension, earlier.values.benefits.length]).toEqual([10_000, 5]);
    const later = live({ ...term(1, dismissed), ...serving('scout', 1, 2) }, MISHAPS);
    expect(later.values.benefits).toHaveLength(1);
  });

  test('has no aging roll and earns no pension, but counts as a term served', () => {
    const { values, asked } = live(
      { ...serving('navy', 5), ...term(5, { survival: 2, mishap: 2 }), ...serving('scout', 1, 6) },
      MISHAPS,
    );
    expect(asked).not.toHaveProperty(['term/5/aging']);
    expect([bonusOf(asked['term/6/aging']), values.pension]).toEqual([-6, undefined]);
  });
});

const injured = (replies, more = {}) =>
  live({ ...more, ...term(1, { survival: 2, mishap: 6, ...replies }) }, MISHAPS);

describe('an injury', () => {
  test.each([
    [{ injury: 1, worst: 'dex', 'points-lost': 3, others: '2-off-both' }, [5, 4, 5]],
    [{ injury: 1, worst: 'dex', 'points-lost': 6, others: 'first' }, [3, 1, 7]],
    [{ injury: 1, worst: 'str', 'points-lost': 1, others: 'second' }, [6, 7, 3]],
    [{ injury: 2, choice: '3-d6-end', endurance: 4 }, [7, 7, 3]],
    [{ injury: 3, choice: '2-2-dex' }, [7, 5, 7]],
    [{ injury: 4, choice: '3-2-end' }, [7, 7, 5]],
    [{ injury: 5, choice: '2-1-dex' }, [7, 6, 7]],
  ])('of %j leaves %j', (replies, left) => {
    expect(physical(injured({ ...replies, 'medical-cover': STOP }))).toEqual(left);
  });

  test('of 3 cannot fall on End, and one of 6 costs nothing', () => {
    expect(openIn(injured({ injury: 3, choice: STOP }).prompt)).toEqual(['1-2-str', '2-2-dex']);
    const unhurt = injured({ injury: 6 });
    expect([physical(unhurt), unhurt.rolls.at(-1)]).toEqual([[7, 7, 7], 'term/1/injury']);
  });

  test('can be bought back at 5,000 a point, and no further', () => {
    const hurt = { injury: 1, worst: 'str', 'points-lost': 3, others: '2-off-both', 'medical-cover': 3 };
    const treated = injured({ ...hurt, treatment: { str: 3, end: 1 } });
    expect([physical(treated), treated.values.debt]).toEqual([[7, 5, 6], 20_000]);
    expect(() => injured({ ...hurt, treatment: { dex: 3 } })).toThrow('cannot be above 7');
  });

  test('is covered by a roll that adds rank', () => {
    const { prompt } = live(
      {
        ...term(1, { commission: 12, advancement: 12, next: 'stay' }),
        ...term(2, { survival: 2, mishap: 6, injury: 5, 'medical-cover': STOP }),
      },
      MISHAPS,
    );
    expect([prompt.dice, bonusOf(prompt)]).toEqual([[6, 6], 2]);
  });
});

describe('a crisis', () => {
  const failing = (replies, more = {}) =>
    live(
      { ...scores({ str: 2, dex: 2 }), ...serving('navy', 7), ...term(7, { aging: 2, ...replies }), ...more },
      {
        'max-terms': 9,
      },
    );

  test('costs d6 × 10,000, which may be owed, to have each score back at 1', () => {
    const saved = failing({ crisis: 4 });
    expect([physical(saved), saved.values.debt, saved.values.dead]).toEqual([[1, 1, 5], 40_000, undefined]);
  });

  test('that is not paid for is death', () => {
    expect(failing({ care: 'let-go' }).values.dead).toBe(true);
  });

  test('lets a career go on, but leaves only drifting and the draft after it', () => {
    expect(failing({ next: 'stay' }).values.careers.at(-1)).toBe('navy');
    const { asked, prompt } = failing({ after: 'another' }, { 'term/8/fallback': STOP });
    expect(Object.keys(asked).at(-2)).toBe('term/7/after');
    expect(openIn(prompt)).toEqual(['take-the-draft', 'drift']);
  });

  test('follows an injury too, before the rest is bought back', () => {
    const hurt = { injury: 2, strength: 6, crisis: 1, 'medical-cover': 2, treatment: { str: 1 } };
    const { scores: left, values } = injured(hurt, scores({ str: 4 }));
    expect([left.str, values.debt]).toEqual([2, 15_000]);
  });
});
