import { describe, expect, test } from 'vitest';
import { cepheus } from '@/lib/systems/cepheus';
import { bonusOf, idFor, live, openIn, scores, STOP, term } from './life';

const BEFORE_CAREER = term(1, { career: STOP });
const sheetWords = ({ life }) => JSON.stringify(cepheus.sheet(life.values, life.tables));

test('the game names its trademarks, and says what it leaves out', () => {
  expect(cepheus.credit).toContain(
    'Cepheus Engine and Samardan Press are trademarks of Jason "Flynn" Kemp, and Muster has no tie to either.',
  );
  expect(JSON.stringify(cepheus.rulings)).toContain('Alien species, psionics and anagathics are left out.');
});

describe('characteristics', () => {
  const ROLLED = scores({ str: 6, dex: 8, end: 7, int: 11, edu: 9, soc: 12 });

  test('are 2d6 each, in order, at the age of 18', () => {
    const { rolls, asked, scores, values } = live({ ...ROLLED, ...BEFORE_CAREER });
    expect(rolls).toEqual(Object.keys(ROLLED));
    expect(rolls.map((step) => asked[step].dice)).toEqual(Array(6).fill([6, 6]));
    expect(scores).toEqual({ str: 6, dex: 8, end: 7, int: 11, edu: 9, soc: 12 });
    expect(values).toMatchObject({ age: 18, terms: 0, credits: 0 });
  });

  test('are written as one profile', () => {
    expect(sheetWords(live({ ...ROLLED, ...BEFORE_CAREER }))).toContain('687B9C');
  });

  test('are placed at will under the house rule, from the same rolls', () => {
    const placing = { str: 6, dex: 5, end: 4, int: 3, edu: 2, soc: 1 };
    const { scores } = live({ ...ROLLED, placing, ...BEFORE_CAREER }, { assign: true });
    expect(scores).toEqual({ str: 12, dex: 9, end: 11, int: 7, edu: 8, soc: 6 });
  });

  test.each([
    [2, -2],
    [3, -1],
    [5, -1],
    [6, 0],
    [8, 0],
    [9, 1],
    [11, 1],
    [12, 2],
  ])('of %i add %i to a check', (int, modifier) => {
    expect(bonusOf(live({ ...scores({ int }), ...term(1, { qualify: STOP }) }).prompt)).toBe(modifier);
  });

  test('stop at 15, where they add 3', () => {
    const gains = { 'skill/1/table': 'personal-development', 'skill/2/table': 'personal-development' };
    const { scores: reached, prompt } = live({
      ...scores({ end: 12 }),
      ...term(1, { career: 'scout', ...gains, 'skill/1': 3, 'skill/2': 3, next: 'stay' }),
      ...term(2, { ...gains, 'skill/1': 3, 'skill/2': 3, next: 'stay' }),
      ...term(3, { survival: STOP }),
    });
    expect([reached.end, bonusOf(prompt)]).toEqual([15, 3]);
  });

  test('give a noble title from Soc 10', () => {
    const TITLES = ['Lord or Lady', 'Knight or Dame', 'Baron', 'Marquis', 'Count', 'Duke'];
    const { life } = live(BEFORE_CAREER);
    const titlesAt = (soc) => {
      const words = sheetWords({ life: { ...life, values: { ...life.values, 'characteristic.soc': soc } } });
      return TITLES.filter((title) => new RegExp(`\\b${title}\\b`).test(words));
    };
    expect([9, 10, 11, 12, 13, 14, 15].map(titlesAt)).toEqual([[], ...TITLES.map((title) => [title])]);
  });
});

describe('background skills', () => {
  test.each([
    [2, 1],
    [3, 2],
    [6, 3],
    [9, 4],
    [12, 5],
  ])('with Edu %i are %i, at level 0', (edu, count) => {
    const { skills } = live({ ...scores({ edu }), ...BEFORE_CAREER });
    expect(Object.values(skills)).toEqual(Array(count).fill(0));
  });

  test('begin with the homeworld’s, of which one is chosen if there is only room for one', () => {
    const home = { homeworld: 'rich', law: 'high-law', 'homeworld-skill': 'melee-combat' };
    const { skills, asked } = live({ ...scores({ edu: 2 }), ...home, ...BEFORE_CAREER });
    expect(openIn(asked['homeworld-skill'])).toEqual(['carousing', 'melee-combat']);
    expect(skills).toEqual({ 'melee-combat': 0 });
  });

  const homeSkills = (homeworld, law) =>
    Object.keys(live({ ...scores({ edu: 4 }), homeworld, law, ...BEFORE_CAREER }).skills);

  test.each([
    ['no-law', 'gun-combat'],
    ['low-law', 'gun-combat'],
    ['medium-law', 'gun-combat'],
    ['high-law', 'melee-combat'],
  ])('of %s are %s', (law, skill) => expect(homeSkills('rich', law)).toEqual(['carousing', skill]));

  const CODES = {
    animals: ['agricultural', 'garden', 'poor'],
    'zero-g': ['asteroid', 'ice-capped', 'vacuum'],
    survival: ['desert', 'low-technology'],
    watercraft: ['fluid-oceans', 'water-world'],
    computer: ['high-technology'],
    streetwise: ['high-population'],
    broker: ['industrial'],
    carousing: ['rich'],
  };

  test.each(Object.entries(CODES))('include %s from %j', (skill, codes) => {
    for (const code of codes) expect(homeSkills(code, 'no-law')).toEqual([skill, 'gun-combat']);
  });

  test('come from no other trade code', () => {
    expect(openIn(live({ homeworld: STOP }).prompt).sort()).toEqual(Object.values(CODES).flat().sort());
  });

  test('go on with the education list, less what the homeworld has given', () => {
    const EDUCATION =
      'Admin, Advocate, Animals, Carousing, Comms, Computer, Electronics, Engineering, Life Sciences, Linguistics, Mechanics, Medicine, Physical Sciences, Social Sciences, Space Sciences'
        .split(', ')
        .map(idFor);
    const offered = (homeworld) => openIn(live({ homeworld, schooling: STOP }).prompt);
    expect(offered('vacuum')).toEqual(EDUCATION);
    expect(offered('rich')).toEqual(EDUCATION.filter((id) => id !== 'carousing'));
  });
});
