import { describe, expect, test } from 'vitest';
import { MILITARY, PROFESSIONS } from './book';
import { allFaces, gifted, play, scoring, served, skills, studied, totalling } from './play';

const LENGTHS = [4, 8, 12, 16, 20];
const DOCTOR = {
  ...gifted('theoretical', 'applied'),
  ...scoring({ in: 8 }),
  ...served('doctor', 16),
  employment: 3,
};

const lifeIn = ({ id, study }, changes, house = {}) =>
  play({ ...gifted(...(study[0] ?? [])), profession: id, 'declared-years': '16', ...changes }, house);

const rollsEmployment = ({ id }) => id !== 'colonist' && id !== 'thinker';

describe('employment', () => {
  test.each([
    [
      [1, 2],
      [4, 4, 8, 12, 12],
    ],
    [
      [3, 5],
      [4, 8, 8, 12, 16],
    ],
    [
      [6, 8],
      [4, 8, 12, 12, 16],
    ],
    [
      [9, 10],
      [4, 8, 12, 16, 20],
    ],
  ])('faces %j give %j', (faces, years) => {
    for (const employment of faces) {
      expect(
        LENGTHS.map((n) => play({ ...DOCTOR, ...served('doctor', n), employment }).values.years),
      ).toEqual(years);
    }
  });

  test.each(PROFESSIONS)('the years, age and skill point modifier of $id', (profession) => {
    const { values, asked } = lifeIn(profession, {});
    const years = rollsEmployment(profession) ? 12 : 16;
    expect(values).toMatchObject({
      'declared-years': 16,
      years,
      age: MILITARY.includes(profession.id) ? 32 : 36,
    });
    expect('employment' in asked).toBe(rollsEmployment(profession));
    expect(asked['skill-points'].modifiers.map(({ value }) => value)).toEqual([
      values['characteristic.in'],
      profession.modifier,
    ]);
  });

  test('each length shows what it can lead to', () => {
    const { facts } = play(DOCTOR).asked['declared-years'].options[3];
    expect(facts.map(({ value }) => value)).toEqual(['12–16', '36', '9–13', '4–5', '2–6']);
  });
});

describe('aging', () => {
  const aged = (years, aging, more = {}) => play({ 'declared-years': String(years), aging, ...more }).scores;

  test('is rolled from 28, together with the skill points', () => {
    expect(play().asked.aging).toBeUndefined();
    expect(play({ 'declared-years': '8' }).asked.aging.ahead.map(({ step }) => step)).toEqual([
      'skill-points',
    ]);
  });

  test('published: 5 points at 36, which also takes agility under 5', () => {
    expect(aged(16, 7)).toMatchObject({ en: 3, ay: 4, st: 4, dx: 4, in: 5 });
  });

  test('the points lost at each total', () => {
    const lost = (total) => {
      const { en, ay, st, dx } = aged(total > 40 ? 20 : 12, totalling(total));
      return 20 - en - ay - st - dx;
    };
    expect([34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 50].map(lost)).toEqual([
      0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
    ]);
  });

  test('skips a rating of 1, and stops when all four are there', () => {
    expect(aged(16, 7, scoring({ en: 1, st: 2 }))).toMatchObject({ en: 1, ay: 3, st: 1, dx: 3 });
    expect(aged(20, 10, allFaces(1))).toMatchObject({ en: 1, ay: 1, st: 1, dx: 1 });
  });
});

const WEAK = scoring({ in: 1 });
const SCHOLAR = { ...scoring({ in: 8 }), ...studied('theoretical') };

test.each([
  [[2, 5], WEAK, [1, 4, 6, 7, 7]],
  [[6, 9], WEAK, [2, 5, 7, 8, 8]],
  [[10, 13], SCHOLAR, [2, 6, 8, 9, 10]],
  [[14, 17], SCHOLAR, [3, 6, 8, 10, 11]],
  [[19, 21], { ...DOCTOR, employment: 10 }, [3, 7, 9, 11, 12]],
  [[22, 26], { ...DOCTOR, employment: 10 }, [4, 7, 10, 12, 14]],
  [[27, 28], { ...DOCTOR, employment: 10 }, [4, 8, 11, 13, 15]],
])('skill point totals %j', (totals, script, points) => {
  for (const total of totals) {
    const earned = (n) =>
      play({ ...script, 'declared-years': String(n), 'skill-points': totalling(total) }).values[
        'skill-points'
      ];
    expect(LENGTHS.map(earned)).toEqual(points);
  }
});

describe('civilian-years', () => {
  const ON = { 'civilian-years': true };
  const EXAMPLE = { ...DOCTOR, 'skill-points': 9 };

  test('published, off: the doctor has 12 years at 36', () => {
    expect(play(EXAMPLE).values).toMatchObject({ 'characteristic.in': 8, years: 12, age: 36 });
  });

  test('published, on: the doctor has 14 years at 38', () => {
    const { values, credited } = play(EXAMPLE, ON);
    expect(values).toMatchObject({ 'declared-years': 16, years: 14, age: 38 });
    expect(credited('civilian-years')).toEqual(expect.arrayContaining(['years', 'age']));
  });

  test('the bare skill point die gives the shift', () => {
    const shifts = [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2];
    for (const [index, shift] of shifts.entries()) {
      const { values, life } = play({ ...DOCTOR, 'skill-points': index + 1 }, ON);
      expect(values).toMatchObject({ years: 12 + shift, age: 36 + shift });
      expect(life.credits.length > 0).toBe(shift !== 0);
    }
  });

  test.each(PROFESSIONS)('shifts $id unless it is military', (profession) => {
    const { values } = lifeIn(profession, { 'skill-points': 10 }, ON);
    expect(values.age).toBe(MILITARY.includes(profession.id) ? 32 : 38);
    expect(values.years).toBe(MILITARY.includes(profession.id) ? 12 : rollsEmployment(profession) ? 14 : 18);
  });

  test('comes after aging and skill points', () => {
    const [on, off] = [ON, {}].map((house) => play(EXAMPLE, house));
    expect(on.scores).toEqual(off.scores);
    expect(on.values['skill-points']).toBe(11);
    const young = play({ 'declared-years': '8', 'skill-points': 1, aging: 10 }, ON);
    expect(young.values).toMatchObject({ age: 26, 'characteristic.en': 4 });
  });

  test('ruling 9: the cap uses the unshifted years', () => {
    const script = { 'declared-years': '16', 'skill-points': 1, skills: skills({ mining: 5 }) };
    expect(play(script, ON).values).toMatchObject({ years: 14, 'skill.mining': 5 });
  });

  test('ruling 9: benefits use the shifted years, with A under 5 and F over 30', () => {
    const level = (years, die, benefits) =>
      play({ 'declared-years': years, 'skill-points': die, benefits }, ON);
    expect(level('4', 10, 5).values['benefit-level']).toBe('B');
    expect(level('4', 10, 5).credited('civilian-years')).toContain('benefit-level');
    expect(level('4', 1, 1).values['benefit-level']).toBe('A');
    expect(level('4', 1, 1).credited('civilian-years')).not.toContain('benefit-level');
    expect(level('20', 10, 10).values['benefit-level']).toBe('F');
  });
});
