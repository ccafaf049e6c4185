import { describe, expect, test } from 'vitest';
import { modifierOf } from '@/lib/engine/prompts/roll';
import { bench } from './bench';
import { COMMISSIONED, openIn, optionIn, play, PROMOTED, scores, STOP, term } from './play';

const FAILED = { 'career/1': 'clerk', 'entry/1': 2 };
const CHANGE = { 'term/1/next': 'change' };

describe('a career check', () => {
  test('ruling 3: is 2d6, and passes on the target', () => {
    const { asked, values } = play(term(1, { 'entry/1': 7, advancement: STOP }));
    expect(asked['term/1/entry/1'].dice).toEqual([6, 6]);
    expect(values).toMatchObject({ careers: ['guard'], 'rank.guard': 1, age: 18 });
    expect(play(term(1, { 'entry/1': 6, 'career/2': STOP })).values.careers).toBeUndefined();
  });

  test('adds every listed modifier and skill level together', () => {
    const entry = { target: 7, attributes: ['str', 'dex', 'wis'], skills: ['shoot', 'perform'] };
    const script = {
      ...scores({ str: 18, dex: 14, wis: 7 }),
      'inherent-focus': 'gunslinger',
      hobby: 'shoot',
    };
    const { asked } = play(
      script,
      bench(({ guard }) => (guard.entry = entry)),
    );
    expect(asked['term/1/entry/1'].modifiers.map(({ value }) => value)).toEqual([2, 1, -1, 1, 0]);
  });

  test('takes nothing off for a missing skill', () =>
    expect(modifierOf(play().asked['term/1/entry/1'])).toBe(0));

  test('ruling 3: uses the scores of the moment', () => {
    const options = bench(
      ({ guard }) => (guard.growth[0].effects = [{ type: 'attribute', attributes: ['con'], amount: 4 }]),
    );
    expect(modifierOf(play(term(1, PROMOTED), options).asked['term/1/mishap'])).toBe(1);
  });
});

describe('term step 1', () => {
  test('offers the careers of the polity alone', () => {
    expect(openIn(play({ polity: 'away' }).asked['term/1/career/1'])).toEqual([
      'guard',
      'foreigner',
      'idler',
    ]);
    expect(() => play(term(1, { 'career/1': 'foreigner' }))).toThrow('Foreigner is not offered in Home.');
  });

  test('closes a failed career now and in later terms', () => {
    const refusal = 'You failed the Entry to Clerk, and cannot try again.';
    expect(() => play(term(1, { ...FAILED, 'career/2': 'clerk' }))).toThrow(refusal);
    expect(() => play({ ...term(1, FAILED), ...CHANGE, 'term/2/career/1': 'clerk' })).toThrow(refusal);
  });

  test('ruling 4: a failure costs no time, and each puts 1 more on every later Entry', () => {
    const { asked, values } = play({
      ...term(1, { ...FAILED, 'career/2': 'college', 'entry/2': 7 }),
      ...CHANGE,
      ...term(2, { 'career/1': 'monk', 'entry/1': 9 }),
    });
    const entries = ['1/entry/1', '1/entry/2', '1/entry/3', '2/entry/1'];
    expect(entries.map((step) => modifierOf(asked[`term/${step}`]))).toEqual([0, -1, -2, -2]);
    expect(values).toMatchObject({
      careers: ['guard', 'monk'],
      age: 20,
      'failed-entries': ['clerk', 'college'],
    });
  });

  test('entry-penalty=term resets the penalty on entering a career', () => {
    const script = { ...term(1, FAILED), ...CHANGE, 'term/2/career/1': 'monk' };
    const { asked } = play(script, { house: { 'entry-penalty': 'term' } });
    expect([asked['term/1/entry/2'], asked['term/2/entry/1']].map(modifierOf)).toEqual([-1, 0]);
  });

  test('ruling 4: the last career left takes the character with no question and no roll', () => {
    const { steps, values } = play({
      polity: 'away',
      ...term(1, { 'entry/1': 2, 'career/2': 'foreigner', 'entry/2': 2 }),
    });
    expect(values.careers).toEqual(['idler']);
    expect(steps.filter((step) => step.endsWith('/3'))).toEqual([]);
  });

  test('ruling 4: that career stays open even after a Mishap has ended it', () => {
    const thrownOut = term(1, { 'career/1': 'idler', mishap: 2, 'mishap-table': 2, next: 'change' });
    expect(play({ ...thrownOut, 'term/2/career/1': 'idler' }).values.careers).toEqual(['idler', 'idler']);
  });

  test('ruling 8: a career left by choice is entered again by a new roll, at rank 1 of the track held', () => {
    const { values, steps, items } = play({
      ...term(1, { advancement: 'try', commission: 12, promotion: 12, next: 'change' }),
      ...term(2, { 'career/1': 'clerk', next: 'change' }),
    });
    expect(steps).toContain('term/3/entry/1');
    expect(values).toMatchObject({ careers: ['guard', 'clerk', 'guard'], 'rank.guard': 1 });
    expect(items('Careers').map(({ value }) => value)).toEqual(['Ensign', 'Hand']);
  });
});

describe('qualifications', () => {
  const needing = (needs, ...qualifications) =>
    bench(({ clerk }) => Object.assign(clerk, { needs, qualifications }));
  const INT = { type: 'attribute', attribute: 'int', score: 11 };
  const HEAL = { type: 'skill', skill: 'heal', level: 0 };
  const reason = (script, options, n = 1) =>
    optionIn(play(script, options).asked[`term/${n}/career/1`], 'clerk').closed;

  test.each([
    [INT, 'INT 11 (you have 10)', scores({ int: 11 }), 1],
    [HEAL, 'Heal-0', { hobby: 'heal' }, 1],
    [{ type: 'focus', focus: 'alert' }, 'the Alert focus', { 'inherent-focus': 'alert' }, 1],
    [{ type: 'career', career: 'guard' }, 'a term in Guard', CHANGE, 2],
    [{ type: 'career', career: 'college' }, 'graduation from College', { 'term/1/career/1': 'college' }, 2],
    [{ type: 'terms', terms: 1 }, '1 term behind you', CHANGE, 2],
    [{ type: 'commissioned' }, 'a Commission', { ...term(1, COMMISSIONED), ...CHANGE }, 2],
  ])('%j closes a career until it is met', (need, words, script, n) => {
    const options = needing('all', need);
    expect(() => play({ 'term/1/career/1': 'clerk' }, options)).toThrow(`Clerk needs ${words}.`);
    expect(reason(script, options, n)).toBeUndefined();
  });

  test('may ask for all, or for any one', () => {
    expect(reason({ hobby: 'heal' }, needing('all', INT, HEAL))).toBe('Clerk needs INT 11 (you have 10).');
    expect(reason({ hobby: 'heal' }, needing('any', INT, HEAL))).toBeUndefined();
    expect(reason({}, needing('any', INT, HEAL))).toBe('Clerk needs INT 11 (you have 10) or Heal-0.');
  });

  test('do not count a school that expelled the character', () => {
    const expelled = term(1, { 'career/1': 'college', mishap: 2, 'mishap-table': 2 });
    expect(reason(expelled, needing('all', { type: 'career', career: 'college' }), 2)).toBeDefined();
  });
});

test('careers are compared by this character’s exact odds', () => {
  const { next } = play({
    ...scores({ str: 18, cha: 7, con: 14 }),
    ...term(1, { ...FAILED, 'career/2': STOP }),
  });
  const facts = (id) => optionIn(next, id).facts.map(({ label, value }) => `${label} ${value}`);
  // Entry needs 6 on the dice (26 in 36), Commission 10 (6), Promotion 8 (15); a Mishap is 4 or less (6).
  expect(facts('guard')).toEqual(['Entry 72%', 'Commission 17%', 'Promotion 42%', 'Mishap 17%']);
  expect(facts('idler')[0]).toBe('Entry Open');
  expect(facts('college')).toEqual(['Entry 72%', 'Commission –', 'Promotion –', 'Mishap 17%']);
  expect(next.preview('guard')[0].rows.at(-1).share).toBeCloseTo((6 / 36) * (6 / 36));
});
