import { describe, expect, test } from 'vitest';
import {
  allFaces,
  gifted,
  habitat,
  HEIR,
  offerIn,
  openIn,
  play,
  scoring,
  served,
  skills,
  studied,
} from './play';

const colonist = (years, levels, more = {}) =>
  play({
    ...allFaces(100),
    'declared-years': String(years),
    'skill-points': 10,
    skills: skills(levels),
    ...more,
  });

const lawman = (spent, more = {}) =>
  play({ ...gifted('body', 'humanities'), ...served('lawman', 20), skills: spent, ...more });

describe('professional points', () => {
  test('buy the skills of the profession, of the fields and of General', () => {
    expect(
      openIn(play(studied('humanities')).asked.skills)
        .join(' ')
        .replaceAll('skill.', ''),
    ).toBe(
      'environ.hl-cr agriculture air-vehicles blades diplomacy gambling ground-vehicles laser-stun-pistol law linguistics marine-vehicles mining streetwise teaching trading urban',
    );
  });

  test.each([
    [4, 3],
    [8, 4],
    [12, 4],
    [16, 5],
    [20, 5],
  ])('after %i years stop at level %i, counting the initial point', (years, cap) => {
    const initial = { 'initial-skills': skills({ blades: 1 }) };
    expect(colonist(years, { blades: cap - 1 }, initial).skills.blades).toBe(cap);
    expect(() => colonist(years, { blades: cap }, initial)).toThrow(`no higher than ${cap}`);
  });

  test('open The Mind’s skills only at MP 4', () => {
    const psychic = (mp) => ({
      ...studied('mind'),
      ...scoring({ mp }),
      'initial-skills': skills({ 'life-sense': 1 }),
    });
    expect(colonist(4, { 'life-sense': 1 }, psychic(4)).skills['life-sense']).toBe(2);
    expect(() => colonist(4, { 'life-sense': 1 }, psychic(3))).toThrow(
      'needs a mental power of 4; you have 3',
    );
  });

  test('ruling 3: stop at a skill’s maximum, and at its characteristic after aging', () => {
    expect(() => colonist(20, { streetwise: 5 })).toThrow('Streetwise stops at level 4.');
    expect(colonist(20, { blades: 3 }, scoring({ dx: 4 })).skills.blades).toBe(3);
    expect(() => colonist(20, { blades: 4 }, scoring({ dx: 4 }))).toThrow('above your Dexterity of 3');
  });

  test('ruling 3: initial picks stand', () => {
    const clumsy = { ...scoring({ dx: 1 }), 'initial-skills': skills({ blades: 2 }) };
    expect(play(clumsy, { prodigy: true }).skills.blades).toBe(2);
  });

  test('ruling 4: "one level only" limits the profession’s route, and not a field’s', () => {
    const scientist = (levels) =>
      play({ ...gifted('theoretical', 'applied'), ...served('scientist', 8), skills: skills(levels) });
    expect(scientist({ programming: 3, 'compu-robot-tech': 1 }).skills).toEqual({
      programming: 3,
      'compu-robot-tech': 1,
    });
    expect(() => scientist({ 'compu-robot-tech': 2 })).toThrow('only one level');
    const unschooled = {
      ...HEIR,
      ...served('scientist/family-influence', 8),
      skills: skills({ programming: 2 }),
    };
    expect(() => play(unschooled, { 'family-influence': true })).toThrow('only one level');
  });

  test('ruling 6: a Spacetrooper pays for a level of body armor', () => {
    const trooper = (levels) =>
      play({
        ...gifted('military', 'body'),
        profession: 'spacetrooper',
        'skill-points': 1,
        skills: skills(levels),
      });
    expect(() => trooper({ artillery: 1 })).toThrow('Every Spacetrooper must put 1 point into Body armor.');
    expect(() => trooper({ 'body-armor': 1, artillery: 3 })).toThrow('That takes 4 points, and you have 3.');
  });
});

describe('environ, gravity and urban', () => {
  test('ignore the cap of the years', () => {
    const { values } = play({ ...allFaces(100), 'skill-points': 10, skills: { 'environ.hl-cr': 3 } });
    expect(values).toMatchObject({ years: 4, 'environ.hl-cr': 6 });
    expect(lawman({ urban: 5, 'gravity.lt': 4 }).values).toMatchObject({
      urban: 6,
      'gravity.lt': 5,
      'gravity.nw': -1,
    });
  });

  test('a point on an environ raises the boxes beside it, and no others', () => {
    const [before, after] = [{}, { 'environ.fl-ma': 2 }].map((spent) => lawman(spent).environs);
    const risen = Object.keys(after).filter((id) => after[id] !== before[id]);
    expect(risen.sort()).toEqual(['fl-ic', 'fl-ju', 'fl-ma', 'hl-ma', 'in']);
    for (const id of risen) expect(after[id]).toBe(before[id] + 2);
  });

  test('rulings 2 and 15: points on neighbours add up, and every box stops at 6', () => {
    expect(lawman({ 'environ.fl-cr': 3, 'environ.fl-bn': 2 }).environs).toMatchObject({
      'fl-cr': 6,
      'fl-bn': 6,
      'hl-cr': 5,
      'fl-lv': 3,
    });
  });

  test('a profession may offer only some gravities', () => {
    const { asked } = play({ ...gifted('business'), profession: 'zero-g-miner' });
    expect(openIn(asked.skills).filter((id) => id.startsWith('gravity.'))).toEqual(['gravity.nw']);
  });

  test('ruling 6: a profession’s urban is open at 0, and General’s is not', () => {
    expect(lawman({ urban: 1 }, habitat(4, 4)).values.urban).toBe(1);
    expect(offerIn(play(habitat(4, 4)).asked.skills, 'urban')).toBeUndefined();
  });
});

describe('familiar skills', () => {
  test('are those on offer and not taken', () => {
    const { values } = colonist(4, { mining: 1, gambling: 1 }, { 'initial-skills': skills({ blades: 1 }) });
    expect(values.familiar.join(' ')).toBe(
      'agriculture air-vehicles ground-vehicles laser-stun-pistol marine-vehicles streetwise trading',
    );
  });

  test('ruling 16: leave out The Mind’s below MP 4', () => {
    const familiar = (mp) => play({ ...studied('mind'), ...scoring({ mp }) }).values.familiar;
    expect(familiar(4)).toContain('life-sense');
    expect(familiar(3)).not.toContain('life-sense');
  });
});

describe('languages', () => {
  const speak = (level, languages) =>
    colonist(8, { linguistics: level }, { ...studied('humanities'), languages }).values.languages;

  test('everyone speaks Universal, and one more for each level', () => {
    expect(play().values.languages).toEqual(['universal']);
    expect(speak(2, { german: 1, arctican: 1 })).toEqual(['universal', 'arctican', 'german']);
    expect(() => speak(1, { german: 1, french: 1 })).toThrow('you have 1');
    expect(() => speak(2, { german: 2 })).toThrow('only once');
  });

  test.each(['japanese', 'chinese', 'russian', 'hindustani', 'arabic', 'greek'])(
    'ruling 11: %s needs level 3',
    (id) => {
      expect(() => speak(2, { [id]: 1 })).toThrow('needs Linguistics 3; you have 2');
      expect(speak(3, { [id]: 1 })).toContain(id);
    },
  );

  test('ruling 7: they and sub-skills are chosen once, after all points are spent', () => {
    const { asked } = colonist(
      8,
      { linguistics: 1, 'ground-vehicles': 1 },
      { ...studied('humanities'), 'initial-skills': skills({ linguistics: 1, 'ground-vehicles': 1 }) },
    );
    expect(Object.keys(asked).slice(-4)).toEqual([
      'skills',
      'subskills/ground-vehicles',
      'languages',
      'benefits',
    ]);
    expect([asked.languages.points, asked['subskills/ground-vehicles'].points]).toEqual([2, 3]);
  });
});
