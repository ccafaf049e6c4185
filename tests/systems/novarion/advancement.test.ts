import { describe, expect, test } from 'vitest';
import { bench } from './bench';
import { COMMISSIONED, openIn, play, PROMOTED, staying, term, VARIED } from './play';

const growthRolls = ({ steps }) => steps.filter((step) => /growth\/\d$/.test(step));
const title = ({ items }) => items('Careers').at(-1).value;
const BOTH = { advancement: 'try', commission: 9, promotion: 8 };

describe('term steps 2 and 3', () => {
  test.each([
    [8, 7, 'Hand', 0],
    [9, 7, 'Ensign', 1],
    [8, 8, 'Senior', 1],
    [9, 8, 'Major', 2],
  ])(
    'ruling 1: %i for Commission and %i for Promotion make a %s with %i Growth rolls',
    (commission, promotion, rank, rolls) => {
      const life = play(term(1, { advancement: 'try', commission, promotion }));
      expect(title(life)).toBe(rank);
      expect(growthRolls(life)).toEqual(['term/1/growth/1', 'term/1/growth/2'].slice(0, rolls));
    },
  );

  test('a Commission resets the rank', () => {
    const { values } = play({ ...term(1, PROMOTED), ...staying(2), ...term(2, COMMISSIONED) });
    expect(values).toMatchObject({ 'rank.guard': 1, commission: 'guard', 'officer-in': 'guard' });
  });

  test('a Commission may go by another name', () => {
    const { asked } = play(
      term(1, COMMISSIONED),
      bench(({ guard }) => (guard.commission.name = 'Election')),
    );
    expect(asked['term/1/commission'].name).toBe('Election');
  });

  test('a failed Commission may be tried again, but one is won only once in a life', () => {
    const life = play({
      ...term(1, { ...COMMISSIONED, commission: 2, next: 'stay' }),
      ...term(2, { ...COMMISSIONED, next: 'change' }),
      ...term(3, { 'career/1': 'clerk', advancement: 'try', promotion: 12 }),
    });
    expect(life.steps).not.toContain('term/3/commission');
    // Ruling 5: the titles stay with the Guard, and the d20 goes with the character.
    expect(title(life)).toBe('Senior');
    expect(life.asked['term/3/growth/1'].dice).toEqual([20]);
  });

  test.each([
    [{ advancement: 'decline' }, []],
    [{ advancement: 'promotion', promotion: 2 }, ['promotion']],
    [{ advancement: 'commission', commission: 2, 'advancement/promotion': 'decline' }, ['commission']],
    [
      { advancement: 'commission', commission: 2, 'advancement/promotion': 'try', promotion: 2 },
      ['commission', 'promotion'],
    ],
  ])('ruling 5: each may be declined: %j', (script, rolled) => {
    const { asked } = play(term(1, script));
    expect(['commission', 'promotion'].filter((roll) => asked[`term/1/${roll}`])).toEqual(rolled);
    expect(asked['term/1/commission']?.ahead ?? []).toEqual([]);
  });

  test('trying for both is one batch', () => {
    expect(play(term(1, BOTH)).asked['term/1/commission'].ahead.map(({ step }) => step)).toEqual([
      'term/1/promotion',
    ]);
  });

  describe('ruling 5: at the top rank', () => {
    const CHIEF = { ...term(1, PROMOTED), ...term(2, PROMOTED), ...staying(3) };

    test('there is no Promotion', () => {
      expect(() => play({ ...CHIEF, ...term(3, PROMOTED) })).toThrow('Chief is the top of this track.');
      const { asked } = play({ ...CHIEF, ...term(3, { advancement: 'try', commission: 2 }) });
      expect([asked['term/3/commission'].ahead, asked['term/3/promotion']]).toEqual([[], undefined]);
    });

    test('a Commission opens it again', () =>
      expect(title(play({ ...CHIEF, ...term(3, BOTH) }))).toBe('Major'));

    test('an officer is asked nothing', () => {
      const { steps } = play({
        ...term(1, BOTH),
        ...term(2, { advancement: 'try', promotion: 12 }),
        ...staying(3),
      });
      expect(steps).not.toContain('term/3/advancement');
    });
  });

  test('a career may have no Commission', () => {
    const { asked } = play(
      {},
      bench(({ guard }) => delete guard.commission),
    );
    expect(openIn(asked['term/1/advancement'])).toEqual(['try', 'decline']);
  });
});

describe('term step 4', () => {
  test('has a d8 Learning roll in terms 1, 2 and 4, and the Free Skill in term 2', () => {
    const { life, asked, steps } = play({ ...staying(6), ...VARIED });
    const gains = life.changes.filter(({ id, rule }) => id.startsWith('skill.') && rule === 'Step 5');
    expect(steps.filter((step) => step.endsWith('learning'))).toEqual(
      [1, 2, 4].map((n) => `term/${n}/learning`),
    );
    expect(asked['term/1/learning'].dice).toEqual([8]);
    expect(gains.map(({ id }) => id)).toEqual([
      'skill.administer',
      'skill.connect',
      'skill.notice',
      'skill.exert',
    ]);
  });

  test('ruling 2: terms count over the whole life, and the Free Skill is that of the career held', () => {
    const { skills, steps } = play({
      'term/1/next': 'change',
      ...term(2, { 'career/1': 'clerk', next: 'change' }),
    });
    expect([skills.work, skills.notice]).toEqual([0, undefined]);
    expect(steps).not.toContain('term/3/learning');
  });
});

describe('term step 5', () => {
  test('is a d10 on the career’s table without a Commission, and a d20 with one', () => {
    const ranker = play(term(1, { ...PROMOTED, 'growth/1': 10 }));
    const officer = play(term(1, { ...COMMISSIONED, 'growth/1': 20 }));
    expect([ranker, officer].map(({ asked }) => asked['term/1/growth/1'].dice)).toEqual([[10], [20]]);
    expect(ranker.story).toContain('guard growth 10.');
    expect(officer.story).toContain('guard growth 20.');
  });

  test('ruling 1: the table is picked for each roll', () => {
    const { story } = play(term(1, { ...BOTH, 'growth/1/table': 'polity', 'growth/1': 6, 'growth/2': 15 }));
    expect(story).toEqual(expect.arrayContaining(['home growth 6.', 'guard growth 15.']));
  });
});
