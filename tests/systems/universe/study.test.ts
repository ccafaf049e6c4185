import { describe, expect, test } from 'vitest';
import { CHARACTERISTICS, scoreFor } from './book';
import { allFaces, habitat, openIn, play, potentials, skills, studied } from './play';

describe('fields of study', () => {
  test('a field taken twice is listed twice, and General not at all', () => {
    expect(play(studied('applied', 'applied', 'mind')).values.fields).toEqual(['applied', 'applied', 'mind']);
  });

  test.each([
    [studied('body', 'body', 'body'), 'The Body can be taken at most 2 times.'],
    [studied('mind', 'military'), 'The Mind cannot be combined with Military or Business.'],
    [studied('business', 'mind'), 'The Mind cannot be combined with Military or Business.'],
    [studied('mind', 'mind', 'body'), 'That takes 5 points, and you have 4.'],
    [
      { ...potentials(2, 2, 1, 2), ...studied('mind') },
      'The Mind needs an intellect potential of 2; you have 1.',
    ],
    [studied('general'), 'not on offer'],
  ])('refuses %j', (script, sentence) => {
    expect(() => play(script)).toThrow(sentence);
  });
});

describe('initial skills', () => {
  const GENERAL = ['blades', 'gambling', 'ground-vehicles', 'laser-stun-pistol', 'streetwise'];

  test('General opens five skills, the home environ, and urban to one who has some', () => {
    const general = GENERAL.map((id) => `skill.${id}`);
    expect(openIn(play().asked['initial-skills'])).toEqual(['environ.hl-cr', ...general, 'urban']);
    expect(openIn(play(habitat(4, 5)).asked['initial-skills'])).toEqual(['environ.fl-ic', ...general]);
  });

  test.each([
    ['theoretical', 'astronomy biology chemistry geology physics programming'],
    ['applied', 'construction electro-tech programming suit-tech vehicle-tech'],
    ['business', 'economics law programming recruiting trading'],
    ['humanities', 'diplomacy law linguistics teaching'],
    ['mind', 'life-sense psionic-boost psionic-communication'],
    ['body', 'gravity.hy ambush eva jetpack survival unarmed-combat'],
    ['military', 'battlefield demolitions grenades handguns longarms'],
  ])('%s opens %s', (field, list) => {
    const general = openIn(play().asked['initial-skills']);
    const opened = openIn(play(studied(field)).asked['initial-skills']).filter((id) => !general.includes(id));
    expect(opened.join(' ').replaceAll('skill.', '')).toBe(list);
  });

  test('ruling 2: a point adds a level to urban, home gravity or home environ, and only environs spread', () => {
    const spent = { urban: 1, 'gravity.hy': 1, 'environ.hl-cr': 1 };
    const { values, gravity, environs } = play({ ...studied('body'), 'initial-skills': spent });
    expect(values.urban).toBe(2);
    expect(gravity).toEqual({ nw: -3, lt: -1, hy: 2, ex: -1 });
    expect(environs).toMatchObject({
      'hl-cr': 4,
      'hl-vo': 3,
      'hl-bn': 3,
      'mn-cr': 3,
      'fl-cr': 3,
      'mn-bn': 1,
      'hl-lv': 1,
    });
  });

  test('ruling 2: an environ stops at 6 and gravity at 5', () => {
    const sea = { ...habitat(2, 2), ...studied('body') };
    expect(() => play({ ...sea, 'initial-skills': { 'environ.sb': 1 } })).toThrow('stops at level 6');
    expect(() => play({ ...sea, 'gravity-trade': '4', 'initial-skills': { 'gravity.hy': 1 } })).toThrow(
      'stops at level 5',
    );
  });

  test('ruling 7: points may be left after a warning, and do not carry over', () => {
    const { asked } = play({ 'initial-skills': skills({ blades: 1 }) });
    for (const step of ['fields', 'initial-skills', 'skills']) expect(asked[step].leftover).toContain('lost');
    expect(asked.skills.points).toBe(2);
  });
});

describe('prodigy', () => {
  const ON = { prodigy: true };
  const spend = (levels, house) => play({ 'initial-points': 10, 'initial-skills': skills(levels) }, house);

  test('off: a second point is refused in the rule’s name', () => {
    expect(() => spend({ blades: 2 })).toThrow('needs the house rule Prodigy, which is off');
  });

  test('on: one skill takes 2 points, and is credited', () => {
    const { skills, values, credited } = spend({ blades: 2, gambling: 1 }, ON);
    expect(skills).toEqual({ blades: 2, gambling: 1 });
    expect(values.prodigy).toBe('skill.blades');
    expect(credited('prodigy')).toEqual(['skill.blades']);
  });

  test('on: only one skill, and only 2 points', () => {
    expect(() => spend({ blades: 2, gambling: 2 }, ON)).toThrow(/Prodigy.*only one skill/);
    expect(() => spend({ blades: 3 }, ON)).toThrow(/Prodigy allows 2/);
  });

  test('on: it need not be used', () => {
    expect(spend({ blades: 1 }, ON).values.prodigy).toBeUndefined();
  });

  test('ruling 13: it may go on the home environ, within its maximum', () => {
    expect(play({ 'initial-skills': { 'environ.hl-cr': 2 } }, ON).environs).toMatchObject({
      'hl-cr': 5,
      'hl-vo': 4,
    });
    expect(() => play({ ...habitat(4, 5), 'initial-skills': { 'environ.fl-ic': 2 } }, ON)).toThrow(
      'stops at level 6',
    );
  });
});

describe('characteristics', () => {
  test.each([
    [
      [3, 2, 1, 0.5],
      ['body', 'body', 'military', 'business'],
    ],
    [
      [1, 0.5, 4, 3],
      ['mind', 'humanities', 'theoretical'],
    ],
    [
      [0.5, 3, 2, 4],
      ['applied', 'military', 'business', 'business'],
    ],
  ])('follow the chart for potentials %j and fields %j', (four, fields) => {
    for (const face of [1, 7, 20, 33, 57, 83, 100]) {
      const { scores } = play({ ...potentials(...four), ...studied(...fields), ...allFaces(face) });
      expect(scores).toEqual(
        Object.fromEntries(CHARACTERISTICS.map((id) => [id, scoreFor(id, face, four, fields)])),
      );
    }
  });

  test('agility is at least 5, and mental power is half its rating, rounded down', () => {
    expect(play(allFaces(1)).scores).toMatchObject({ st: 1, ay: 5, mp: 0 });
    expect(play(allFaces(90)).scores).toMatchObject({ st: 7, ay: 7, mp: 3 });
  });

  test('ruling 1: a fractional total is rounded down', () => {
    const endurance = (face) => play({ ...potentials(0.5), 'characteristic/en': face }).scores.en;
    expect([7, 8].map(endurance)).toEqual([1, 2]);
  });

  test('the nine are one batch of d100', () => {
    const first = play().asked['characteristic/st'];
    expect([first, ...first.ahead].map(({ step, dice }) => `${step} ${dice}`)).toEqual(
      CHARACTERISTICS.map((id) => `characteristic/${id} 100`),
    );
  });
});
