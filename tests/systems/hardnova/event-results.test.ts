import { describe, expect, test } from 'vitest';
import { BACKGROUNDS, cheapSkills } from './book';
import { DONE, edited, fated, openIn, play, rowOf, SOLDIER, SOLDIER_SKILLS, withFigure } from './play';

const CATEGORY = { war: 1, crime: 2, travel: 3, politics: 4, miscellaneous: 5 };
const WOUNDS = ['clumsy', 'disfigurement', 'reduced-stamina', 'weak'];

const gains = (gimmick) => ({ gimmicks: [gimmick] });
const implant = (gimmick) => ({ gimmicks: [gimmick], 'mechanical-gimmicks': [gimmick] });
const offered = (prompt) => prompt.rows.map(({ id }) => id).sort();

test.each([
  ['war', 1, gains('military-rank')],
  [
    'war',
    2,
    { 'skill.brawling': 7, 'skill.firearms': 6, 'skill.zero-g': 1, 'skill.composure': 2 },
    { 'event/skills': { brawling: 1, firearms: 1, 'zero-g': 1, composure: 2 } },
  ],
  ['war', 3, gains('fame')],
  ['war', 4, gains('reduced-stamina'), { 'event/gimmick': 'reduced-stamina' }],
  ['war', 5, gains('addiction')],
  ['war', 6, gains('criminal')],
  ['crime', 1, gains('criminal')],
  ['crime', 2, gains('fame')],
  ['crime', 3, gains('autoinjector')],
  ['crime', 4, gains('environmental-dependency')],
  ['crime', 5, gains('wealth')],
  ['crime', 6, { possessions: ['small-starship'] }],
  ['travel', 1, gains('multilingual')],
  [
    'travel',
    2,
    { 'skill.general-knowledge': 1, 'skill.street-cred': 3, 'skill.piloting-ground': 1 },
    { 'event/skills': { 'general-knowledge': 1, 'street-cred': 3, 'piloting-ground': 1 } },
  ],
  ['travel', 3, gains('disfigurement')],
  ['travel', 4, gains('addiction')],
  [
    'travel',
    5,
    { 'skill.crafts': 2, 'skill.sciences': 3 },
    { 'event/background': 'artistry', 'event/skills': { crafts: 2, sciences: 3 } },
  ],
  [
    'travel',
    6,
    { 'skill.athletics': 4, 'skill.seduction': undefined },
    { 'event/loss': { athletics: 4, seduction: 1 } },
  ],
  ['politics', 1, gains('usu-authority')],
  ['politics', 2, gains('planetary-authority')],
  ['politics', 3, gains('elite')],
  ['politics', 4, { contacts: ['usu-politician'] }],
  ['politics', 5, { contacts: ['planetary-politician'] }],
  ['politics', 6, gains('fame')],
  ['miscellaneous', 1, implant('heightened-vision')],
  ['miscellaneous', 2, implant('musclebound')],
  ['miscellaneous', 3, gains('tolerance-to-pain')],
  ['miscellaneous', 4, gains('astrosense')],
  ['miscellaneous', 5, gains('empathic-sense')],
  ['miscellaneous', 6, gains('aurasense')],
])('%s %i gives %j, changes nothing else, and ends the life', (category, face, change, answers = {}) => {
  const before = play({ ...SOLDIER, 'gimmick/1': DONE }).values;
  const { values, next } = play({ ...fated(CATEGORY[category], face), ...answers });
  expect(values).toEqual({ ...before, 'event-category': category, event: `${category}-${face}`, ...change });
  expect(next).toBeUndefined();
});

describe('ruling 9', () => {
  test('war 2 teaches four skills, none past 8', () => {
    expect(offered(play(fated(1, 2)).next)).toEqual(['brawling', 'composure', 'firearms', 'zero-g']);
    expect(() => play({ ...fated(1, 2), 'event/skills': { brawling: 3, firearms: 2 } })).toThrow(
      'Brawling cannot be above 8.',
    );
  });

  test('travel 2 teaches three skills, Street Cred among them by ruling 11', () => {
    expect(offered(play(fated(3, 2)).next)).toEqual(['general-knowledge', 'piloting-ground', 'street-cred']);
  });

  test('the wounded pick one of four gimmicks', () => {
    expect(openIn(play(fated(1, 4)).next)).toEqual(WOUNDS);
  });

  test('an exchange is with any background but the character’s own', () => {
    expect(openIn(play(fated(3, 5)).next)).toEqual(BACKGROUNDS.filter((id) => id !== 'military').sort());
  });

  test('an exchange may be with a background that is closed to the species', () => {
    expect(openIn(play({ ...fated(3, 5), species: 'x-an' }).next)).toContain('primitive');
  });

  test.each(BACKGROUNDS.filter((id) => id !== 'military'))('a %s host teaches its 1-point skills', (host) => {
    expect(offered(play({ ...fated(3, 5), 'event/background': host }).next)).toEqual(
      cheapSkills(host).sort(),
    );
  });

  test.each([
    [{ athletics: 4 }, 'You have 1 point still to place.'],
    [{ athletics: 6 }, 'That takes 6 points, and you have 5.'],
    [{ athletics: 2, gunnery: 3 }, 'Gunnery cannot be below 0.'],
    [{ athletics: 4, medicine: 1 }, '"medicine" is not on offer'],
  ])('an abduction cannot be settled with %j', (loss, message) => {
    expect(() => play({ ...fated(3, 6), 'event/loss': loss })).toThrow(message);
  });

  test('an abduction takes every level from one who has fewer than five', () => {
    const script = {
      ...fated(3, 6),
      training: { melee: 1 },
      'event/loss': { athletics: 1, melee: 1, seduction: 1 },
    };
    const { skills, next } = play(script, { pack: withFigure('training-points', 1) });
    expect([skills, next]).toEqual([{}, undefined]);
  });
});

describe('ruling 10', () => {
  const wound = (id) => [id, { gain: id < 'r' ? 'ability.creativity' : 'ability.influence' }];

  test('a gimmick that was bought is not gained again, refunded or made mechanical', () => {
    const { values, next } = play(fated(5, 2, [['musclebound', { cost: 'ability.fitness' }]]));
    expect([values.gimmicks, values['ability.fitness'], next]).toEqual([['musclebound'], 4, undefined]);
    expect(values).not.toHaveProperty('mechanical-gimmicks');
  });

  test('the wounded must pick a gimmick that they lack', () => {
    expect(openIn(play(fated(1, 4, [wound('clumsy')])).next)).toEqual(WOUNDS.slice(1));
  });

  test('the wounded who have all four are asked nothing', () => {
    const { values, next } = play(fated(1, 4, WOUNDS.map(wound)));
    expect([values.gimmicks, next]).toEqual([WOUNDS, undefined]);
  });

  test('event points beyond what the skills can take are lost', () => {
    const training = { brawling: 8, firearms: 8, 'zero-g': 8, composure: 6, melee: 5 };
    const script = { ...fated(1, 2), training, 'event/skills': { composure: 2 } };
    const { skills, next } = play(script, { house: { 'heroic-skills': 10 } });
    expect([skills.composure, next]).toEqual([8, undefined]);
  });

  test('event points that no skill can take are lost without a question', () => {
    const pack = edited((tables) => (rowOf(tables.events, 'war').results[1].effect.skills = ['athletics']));
    const { skills, next } = play(fated(1, 2), { pack });
    expect([skills, next]).toEqual([SOLDIER_SKILLS, undefined]);
  });
});
