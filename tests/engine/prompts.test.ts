import { describe, expect, it } from 'vitest';
import { answerInWords, answerProblem, autoAnswer, normalAnswer } from '@/lib/engine/prompts';
import { covers, totalOf } from '@/lib/engine/prompts/roll';

const RANDOMS = [0, 0.3, 0.6, 0.999].map((number) => () => number);

describe('a pick', () => {
  const job = {
    kind: 'pick',
    step: 'job',
    title: 'Profession',
    options: [
      { id: 'scout', label: 'Scout' },
      { id: 'doctor', label: 'Doctor', closed: 'Doctor needs DX 7; you have 6.' },
      { id: 'clerk', label: 'Clerk', weight: 3 },
    ],
  };

  it.each([
    ['scout', undefined],
    ['doctor', 'Doctor needs DX 7; you have 6.'],
    ['Scout', '"Scout" is not one of the options for Profession.'],
    ['x'.repeat(41), `"${'x'.repeat(40)}…" is not one of the options for Profession.`],
    [['scout'], 'Choose one of the options.'],
    [null, 'Choose one of the options.'],
  ])('judges %j', (value, problem) => expect(answerProblem(job, value)).toBe(problem));

  it('reads as its label', () => expect(answerInWords(job, 'clerk')).toBe('Clerk'));

  it('is made automatically among the open options, by weight', () => {
    expect(RANDOMS.map((random) => autoAnswer(job, random))).toEqual(['scout', 'clerk', 'clerk', 'clerk']);
  });
});

describe('an allocation', () => {
  const skills = {
    kind: 'allocate',
    step: 'skills',
    title: 'Skills',
    points: 5,
    rows: [
      { id: 'wit', label: 'Wit', base: 0, min: 1, max: 3, cost: 1 },
      { id: 'lore', label: 'Lore', base: 2, min: 0, max: 5, cost: 2 },
    ],
  };
  const NOT_LEVELS = 'Give a whole number of levels, 0 or more, for each row.';

  it.each([
    [{ wit: 1, lore: 2 }, undefined],
    [{ wit: 3, lore: 1 }, undefined],
    [{ wit: 2, lore: 1 }, 'You have 1 point still to place.'],
    [{ wit: 3 }, 'You have 2 points still to place.'],
    [{ wit: 2, lore: 2 }, 'That takes 6 points, and you have 5.'],
    [{ wit: 5 }, 'Wit cannot be above 3.'],
    [{ wit: 1, lore: 4 }, 'Lore cannot be above 5.'],
    [{ lore: 2 }, 'Wit cannot be below 1.'],
    [{ wit: 1, lore: 2, luck: 0 }, '"luck" is not on offer in Skills.'],
    [JSON.parse('{"wit":1,"lore":2,"__proto__":1}'), '"__proto__" is not on offer in Skills.'],
    [{ wit: 7, lore: -1 }, NOT_LEVELS],
    [{ wit: 2, lore: 1.5 }, NOT_LEVELS],
    [{ wit: '1', lore: 2 }, NOT_LEVELS],
    [[1, 2], NOT_LEVELS],
    [null, NOT_LEVELS],
  ])('judges %j', (value, problem) => expect(answerProblem(skills, value)).toBe(problem));

  it('may leave a point that no row can take', () => {
    expect(answerProblem({ ...skills, points: 6 }, { wit: 3, lore: 1 })).toBeUndefined();
  });

  it('can take levels away, down to the minimum', () => {
    const rows = [{ id: 'wit', label: 'Wit', base: 3, min: 1, max: 3, cost: 1 }];
    const loss = { ...skills, lowers: true, points: 3, rows };
    expect(answerProblem(loss, { wit: 2 })).toBeUndefined();
    expect(answerProblem(loss, { wit: 1 })).toBe('You have 2 points still to place.');
    expect(answerProblem(loss, { wit: 3 })).toBe('Wit cannot be below 1.');
    expect(answerInWords(loss, { wit: 2 })).toBe('Wit −2');
  });

  it('is recorded without its zeros', () => expect(normalAnswer({ wit: 3, lore: 0 })).toEqual({ wit: 3 }));

  it('reads as its moves, in the order of the rows', () => {
    expect(answerInWords(skills, { lore: 2, wit: 1 })).toBe('Wit +1, Lore +2');
  });

  it('is made automatically within the rules', () => {
    const [low, high] = [RANDOMS[0], RANDOMS[3]].map((random) => autoAnswer(skills, random));
    expect(low).toEqual({ wit: 3, lore: 1 });
    expect(high).toEqual({ wit: 1, lore: 2 });
  });
});

describe('a roll', () => {
  it('totals its faces and modifiers', () => {
    expect(totalOf({ modifiers: [{ value: 2 }, { value: -3 }] }, [4, 5])).toBe(8);
  });

  it('lands on a row with both ends included, or one end open', () => {
    const hits = (row) => [-1, 2, 3, 4, 5].filter((total) => covers(row, total));
    expect([{ from: 3, to: 4 }, { to: 2 }, { from: 4 }].map(hits)).toEqual([
      [3, 4],
      [-1, 2],
      [4, 5],
    ]);
  });
});
