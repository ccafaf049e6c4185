import { describe, expect, test } from 'vitest';
import { allFaces, gifted, play, scoring, served, skills, under } from './play';

const ON = { specialist: true };

/** A colonist with 12 points and a cap of 5. */
const VETERAN = { ...allFaces(100), 'declared-years': '20', 'skill-points': 10 };

const spend = (levels, house, more = {}) => play({ ...VETERAN, skills: skills(levels), ...more }, house);

const sailor = (level, spread, house = ON) =>
  spend({ 'marine-vehicles': level }, house, { 'subskills/marine-vehicles': spread });

describe('specialist', () => {
  test('off: passing the cap is refused in the rule’s name', () => {
    expect(() => spend({ mining: 6 }, {})).toThrow('needs the house rule Specialist, which is off');
  });

  test('on: one skill passes the cap, and is credited', () => {
    const { values, credited } = spend({ agriculture: 7, mining: 5 }, ON);
    expect(values).toMatchObject({
      'skill.agriculture': 7,
      'skill.mining': 5,
      specialist: 'skill.agriculture',
    });
    expect(credited('specialist')).toEqual(['skill.agriculture']);
  });

  test('on: a second is refused', () => {
    expect(() => spend({ agriculture: 6, mining: 6 }, ON)).toThrow(
      'The house rule Specialist lets only one skill pass level 5.',
    );
  });

  test('on: nobody within the cap is a specialist', () => {
    expect(spend({ mining: 5 }, ON).values.specialist).toBeUndefined();
  });

  const lawman = (spent) =>
    play({ ...gifted('body', 'humanities'), ...served('lawman', 20), skills: spent }, ON);

  test.each([{ 'environ.fl-cr': 4 }, { 'gravity.lt': 5 }, { urban: 6 }])(
    'on: does not apply to %j',
    (spent) => {
      expect(() => lawman(spent)).toThrow(
        'The house rule Specialist does not apply to environ, gravity or urban',
      );
    },
  );

  test('on: urban above the cap does not use it up', () => {
    expect(lawman({ urban: 5, 'skill.law': 6 }).values).toMatchObject({ urban: 6, specialist: 'skill.law' });
  });

  test('ruling 3: the maximum and the characteristic still bind', () => {
    expect(() => spend({ mining: 7 }, ON)).toThrow('Mining stops at level 6.');
    expect(() => spend({ trading: 6 }, ON, scoring({ em: 5 }))).toThrow('above your Empathy of 5');
  });

  test('ruling 17: "one level only" still binds', () => {
    const script = {
      ...gifted('military'),
      ...served('astroguard', 20),
      skills: skills({ 'spaceship-tech': 2 }),
    };
    expect(() => play(script, ON)).toThrow('only one level');
  });

  test('ruling 10: the prodigy’s skill may be the same or another', () => {
    const both = (levels) =>
      spend(levels, { ...ON, prodigy: true }, { 'initial-skills': skills({ blades: 2 }) }).values;
    expect(both({ mining: 6 })).toMatchObject({ prodigy: 'skill.blades', specialist: 'skill.mining' });
    expect(both({ blades: 4 })).toMatchObject({
      prodigy: 'skill.blades',
      specialist: 'skill.blades',
      'skill.blades': 6,
    });
  });
});

describe('vehicle sub-skills', () => {
  const pointsOf = ({ asked }) => asked['subskills/marine-vehicles'].points;

  test.each([{}, ON])('11.1 gives points to spread freely, within the cap, under %j', (house) => {
    expect([1, 2, 3, 4, 5].map((level) => pointsOf(sailor(level, {}, house)))).toEqual([1, 3, 6, 10, 15]);
    const spread = { motorboat: 9, 'oar-boat': 2, submarine: 2, supervessel: 2 };
    expect(sailor(5, spread, house).subskills).toEqual(spread);
    expect(() => sailor(5, { motorboat: 10 }, house)).toThrow('cannot be above 9');
  });

  test('a specialist has the points of the WAROW table', () => {
    expect([6, 7, 8, 9].map((level) => pointsOf(sailor(level, undefined)))).toEqual([19, 22, 24, 25]);
  });

  test('published: marine vehicles 6 places 19 points as 9, 9 and 1', () => {
    const spread = { motorboat: 9, submarine: 9, 'oar-boat': 1 };
    const { subskills, credited } = sailor(6, spread);
    expect(subskills).toEqual(spread);
    expect(credited('specialist')).toContain('subskill.motorboat');
  });

  test('a specialist fills one before the next, until no points are left', () => {
    expect(() => sailor(6, { motorboat: 9, submarine: 8, 'oar-boat': 2 })).toThrow(
      /Specialist.*fill one sub-skill to 9/,
    );
    expect(() => sailor(6, { motorboat: 9, submarine: 9 })).toThrow('1 point still to place');
    expect(() => sailor(6, { motorboat: 10, submarine: 9 })).toThrow('cannot be above 9');
  });

  test('the rule binds a young specialist too, and no other vehicle skill', () => {
    const young = (spread) => ({
      ...VETERAN,
      'declared-years': '8',
      skills: skills({ 'marine-vehicles': 5, 'air-vehicles': 2 }),
      'subskills/marine-vehicles': spread,
      'subskills/air-vehicles': { glider: 1, shuttle: 2 },
    });
    expect(() => play(young({ motorboat: 8, submarine: 7 }), ON)).toThrow('Specialist');
    expect(under(play(young({ motorboat: 9, submarine: 6 }), ON).values, 'subskill.')).toEqual({
      motorboat: 9,
      submarine: 6,
      glider: 1,
      shuttle: 2,
    });
  });
});
