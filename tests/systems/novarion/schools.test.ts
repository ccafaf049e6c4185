import { describe, expect, test } from 'vitest';
import { bench } from './bench';
import { play, staying, STOP, term } from './play';

describe.each([
  ['college', 'College'],
  ['military-academy', 'Military-academy'],
])('%s', (id, name) => {
  const ENROLLED = { 'term/1/career/1': id };

  test('can be entered only in the first term', () => {
    const late = { 'term/1/next': 'change', 'term/2/career/1': id };
    expect(() => play(late)).toThrow(`${name} can be entered only in the first term.`);
    expect(() => play({ ...ENROLLED, 'term/2/career/1': id })).toThrow('only in the first term');
  });

  test('ruling 2: is one term of Entry, one Growth roll, Mishap and years, and a career follows', () => {
    const { steps, values, asked } = play(ENROLLED);
    expect(steps.filter((step) => step.startsWith('term/1/'))).toEqual(
      ['career/1', 'entry/1', 'growth/1/table', 'growth/1', 'mishap', 'years'].map(
        (step) => `term/1/${step}`,
      ),
    );
    expect(asked['term/1/growth/1'].dice).toEqual([10]);
    expect(values).toMatchObject({ careers: [id, 'guard'], terms: 2, age: 20 });
  });

  test('moves Learning to terms 2, 3 and 5, and the Free Skill to term 3', () => {
    const { steps } = play({ ...ENROLLED, ...staying(6, 2), 'term/3/learning': 2, 'term/5/learning': 3 });
    expect(steps.filter((step) => step.endsWith('learning'))).toEqual(
      [2, 3, 5].map((n) => `term/${n}/learning`),
    );
    expect(play(ENROLLED).skills.notice).toBeUndefined();
    expect(play({ ...ENROLLED, ...staying(3, 2) }).skills.notice).toBe(0);
  });

  test('ruling 2: failing to get in shifts nothing', () => {
    const { steps, skills } = play({ ...ENROLLED, 'term/1/entry/1': 2, ...staying(2) });
    expect(steps).toContain('term/1/learning');
    expect(skills.notice).toBe(0);
  });

  test('an expelled student has still attended, but has no Commission', () => {
    const { values, steps } = play({
      ...ENROLLED,
      ...term(1, { mishap: 2, 'mishap-table': 2 }),
      ...staying(3, 2),
    });
    expect(values.commission).toBeUndefined();
    expect(steps).toContain('term/3/learning');
  });
});

describe('ruling 2: the Academy’s Commission', () => {
  const CADET = { 'term/1/career/1': 'military-academy' };
  const titles = ({ items }) => items('Careers').map(({ value }) => value);

  test('carries into a military career', () => {
    const life = play({ ...CADET, ...term(2, { advancement: 'try', promotion: 2 }) });
    expect(titles(life)).toEqual(['Student', 'Ensign']);
    expect(life.steps).not.toContain('term/2/commission');
    expect(life.asked['final-growth'].dice).toEqual([20]);
  });

  test('gives no title in a civil career, and waits for a military one', () => {
    expect(titles(play({ ...CADET, ...term(2, { 'career/1': 'clerk', next: 'change' }) }))).toEqual([
      'Student',
      'Hand',
      'Ensign',
    ]);
  });

  test('carries into only the first', () => {
    const script = { ...CADET, 'term/2/next': 'change', 'term/3/career/1': 'clerk' };
    expect(
      titles(
        play(
          script,
          bench(({ clerk }) => (clerk.military = true)),
        ),
      ),
    ).toEqual(['Student', 'Ensign', 'Hand']);
  });

  test('does not come from College', () => {
    expect(play({ 'term/1/career/1': 'college', 'term/2/career/1': STOP }).values.commission).toBeUndefined();
  });
});
