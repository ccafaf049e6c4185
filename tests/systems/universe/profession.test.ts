import { describe, expect, test } from 'vitest';
import { PROFESSIONS, WAIVER } from './book';
import {
  allFaces,
  gifted,
  habitat,
  HEIR,
  offerIn,
  openIn,
  play,
  potentials,
  scoring,
  served,
  skills,
  studied,
  totalling,
} from './play';

const bought = (id) => `${id}/family-influence`;

describe('prerequisites', () => {
  const whyClosed = (script, id) => offerIn(play(script).asked.profession, id).closed;

  test('a closed profession says all that it lacks', () => {
    expect(whyClosed({}, 'doctor')).toBe(
      'Doctor needs study of Theoretical Science and Applied Science; Dexterity 7 (you have 5); Intelligence 8 (you have 5); Empathy 6 (you have 5).',
    );
  });

  test('a minimum is inclusive, and so is a maximum', () => {
    const doctor = gifted('theoretical', 'applied');
    expect(whyClosed({ ...doctor, ...scoring({ dx: 7 }) }, 'doctor')).toBeUndefined();
    expect(whyClosed({ ...doctor, ...scoring({ dx: 6 }) }, 'doctor')).toBe(
      'Doctor needs Dexterity 7 (you have 6).',
    );
    expect(whyClosed(gifted('humanities', 'mind'), 'diplomat')).toBeUndefined();
    expect(whyClosed(gifted('humanities'), 'diplomat')).toContain('Aggression 6 or less (you have 7)');
  });

  test.each([
    ['handyman', gifted('applied'), 'study of Applied Science twice'],
    ['space-pirate', gifted('humanities'), 'an education without Humanities'],
    ['space-pirate', { ...gifted(), wealth: 4 }, 'wealth under 4 Trans'],
    ['merchant', { ...gifted('business', 'applied'), standing: 5, wealth: 9 }, 'wealth of 1 Tran'],
    ['spy', { ...gifted('mind', 'body'), ...habitat(4, 4) }, 'an Urban level of 1'],
    ['freefaller', { ...gifted('body', 'military'), ...habitat(5, 5) }, 'a home gravity other than heavy'],
  ])('%s can be closed by one thing alone', (id, script, lack) => {
    expect(whyClosed(script, id)).toMatch(new RegExp(`needs ${lack}\\.$`));
  });

  test('they are met before aging', () => {
    const { scores, values } = play({
      ...gifted('theoretical', 'applied'),
      ...scoring({ dx: 7 }),
      ...served('doctor', 20),
    });
    expect([values.profession, scores.dx]).toEqual(['doctor', 6]);
  });

  test('free gravity levels are floors', () => {
    const soldier = gifted('military', 'body');
    expect(play({ ...soldier, profession: 'freefaller' }).gravity).toEqual({ nw: 2, lt: 1, hy: -1, ex: -3 });
    expect(play({ ...soldier, profession: 'spacetrooper' }).gravity).toEqual({ nw: -1, lt: 1, hy: 0, ex: 0 });
    expect(play({ ...soldier, profession: 'star-sailor' }).gravity.nw).toBe(0);
    expect(play({ ...gifted('business'), profession: 'zero-g-miner' }).gravity.nw).toBe(0);
  });
});

describe('the mental power waiver', () => {
  const PSYCHIC = { ...gifted('mind', 'mind'), ...allFaces(1), ...scoring({ mp: 5 }) };

  test('opens five professions at MP 5, and none at MP 4', () => {
    expect(openIn(play(PSYCHIC).asked.profession)).toEqual([
      'colonist',
      ...WAIVER.map((id) => `${id}/navigator`),
    ]);
    expect(openIn(play({ ...PSYCHIC, ...scoring({ mp: 4 }) }).asked.profession)).toEqual(['colonist']);
  });

  test('a navigator must put 2 points into navigation and 2 into pilot, and may add more', () => {
    const spend = (levels) => play({ ...PSYCHIC, ...served('scout/navigator', 8), skills: skills(levels) });
    expect(() => spend({ navigation: 1, pilot: 2 })).toThrow(
      'A psionic navigator must put 2 points into Navigation.',
    );
    expect(() => spend({ navigation: 2, pilot: 1 })).toThrow('2 points into Pilot');
    expect(spend({ navigation: 3, pilot: 2, eva: 1 }).values).toMatchObject({
      navigator: true,
      'skill.navigation': 3,
    });
  });

  test('with 3 points they go 2 and 1, either way', () => {
    const spend = (levels) =>
      play({
        ...PSYCHIC,
        profession: 'scout/navigator',
        'skill-points': totalling(14),
        skills: skills(levels),
      });
    expect(spend({ navigation: 2, pilot: 1 }).skills).toEqual({ navigation: 2, pilot: 1 });
    expect(spend({ navigation: 1, pilot: 2 }).skills).toEqual({ navigation: 1, pilot: 2 });
    expect(() => spend({ navigation: 3 })).toThrow('as evenly as possible');
    expect(() => spend({ navigation: 1, pilot: 1 })).toThrow('1 point still to place');
    expect(() => spend({ navigation: 1, pilot: 1, eva: 1 })).toThrow('not on offer');
  });

  test('with 2 points or 4 there is nothing to ask', () => {
    const two = play({ ...PSYCHIC, profession: 'scout/navigator', 'skill-points': 1 });
    const four = play({
      ...PSYCHIC,
      ...scoring({ in: 8 }),
      profession: 'explorer/navigator',
      'skill-points': 10,
    });
    expect([two.skills, two.asked.skills]).toEqual([{ navigation: 1, pilot: 1 }, undefined]);
    expect([four.skills, four.asked.skills]).toEqual([{ navigation: 2, pilot: 2 }, undefined]);
    expect(two.values.familiar).toContain('planetology');
  });

  test('ruling 5: one who qualifies anyway chooses', () => {
    const enter = (way) => play({ ...gifted('mind', 'applied'), ...served(way, 8) });
    expect(enter('scout/navigator').skills).toEqual({ navigation: 2, pilot: 2 });
    expect(enter('scout').values.navigator).toBe(false);
    expect(openIn(enter('scout').asked.skills)).not.toContain('skill.navigation');
  });
});

describe('family-influence', () => {
  const ON = { 'family-influence': true };
  const BARRED = ['space-pirate', 'spy', 'thinker'];

  test.each(['doctor', bought('doctor')])('off: the refusal of %s names the rule', (profession) => {
    expect(() => play({ ...HEIR, profession })).toThrow('the house rule Family influence, which is off');
  });

  test('on: opens every profession but space pirate, spy and thinker, and shows the price', () => {
    const { profession } = play(HEIR, ON).asked;
    expect(openIn(profession)).toEqual(
      PROFESSIONS.map(({ id }) => id)
        .filter((id) => !BARRED.includes(id))
        .map((id) => (id === 'colonist' ? id : bought(id)))
        .sort(),
    );
    expect(offerIn(profession, bought('doctor')).detail).toContain(
      'costs 20 Trans and −3 on the Employment roll',
    );
    for (const id of BARRED)
      expect(offerIn(profession, id).closed).toContain('Family influence cannot open it');
  });

  test('on: those three are open to one who qualifies', () => {
    const { values } = play({ ...HEIR, ...studied('mind', 'body'), ...allFaces(100), profession: 'spy' }, ON);
    expect(values).toMatchObject({ profession: 'spy', 'family-influence': false, wealth: 50_000 });
  });

  test('on: needs a planetary corporation or better, and 20 Trans', () => {
    const doctor = (changes) => () => play({ ...HEIR, profession: bought('doctor'), ...changes }, ON);
    expect(doctor({ standing: 9 })).toThrow(/Family influence would cost 20 Trans.*a higher standing/);
    expect(doctor({ wealth: 1 })).toThrow(/Family influence.*needs wealth of 20 Trans/);
    expect(doctor({ wealth: 2 })().values.wealth).toBe(0);
    expect(doctor({ ...habitat(10, 5), wealth: 1 })().values).toMatchObject({
      standing: 'dilettante',
      wealth: 180_000,
    });
  });

  test('on: costs 20 Trans and 3 on the Employment roll', () => {
    const { values, credited } = play({ ...HEIR, ...served(bought('doctor'), 20), benefits: 1 }, ON);
    // 10 − 3 gives 16 years, and level C pays 1 Tran for each of IN 5.
    expect(values).toMatchObject({ 'family-influence': true, years: 16, wealth: 35_000 });
    expect(credited('family-influence')).toEqual(['profession', 'wealth', 'years']);
  });

  test('on: one who qualifies pays nothing', () => {
    const { values, life } = play({ ...HEIR, ...studied('military'), ...served('astroguard', 20) }, ON);
    expect(values).toMatchObject({ 'family-influence': false, years: 20, wealth: 75_000 });
    expect(life.credits).toEqual([]);
  });

  test('ruling 8: a roll under 1 reads as 1, and the price is paid before a multiplier', () => {
    const { values } = play({ ...HEIR, ...served(bought('merchant'), 20), employment: 1, benefits: 3 }, ON);
    expect(values).toMatchObject({ years: 12, 'benefit-level': 'C', wealth: 90_000 });
  });

  test('ruling 14: one who could also use the waiver chooses', () => {
    const script = {
      ...HEIR,
      ...potentials(2, 2, 3, 4),
      ...studied('mind'),
      ...allFaces(100),
      benefits: 1,
    };
    const enter = (way) => play({ ...script, profession: `explorer/${way}` }, ON).values;
    expect(enter('navigator')).toMatchObject({ navigator: true, 'family-influence': false, wealth: 50_000 });
    expect(enter('family-influence')).toMatchObject({
      navigator: false,
      'family-influence': true,
      wealth: 30_000,
    });
  });
});
