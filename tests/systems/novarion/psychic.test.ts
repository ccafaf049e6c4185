import { describe, expect, test } from 'vitest';
import { openIn, play, scores, STOP } from './play';

const DISCIPLINES = {
  biopsionics: ['psychic-succor', 'mastered-succor', 'organic-purification-protocols', 'remote-repair'],
  metapsionics: ['psychic-refinement', 'cloak-powers', 'mindtracing', 'synthetic-adaptation'],
  precognition: ['oracle', 'intuitive-response', 'sense-the-need', 'terminal-reflection'],
  telekinesis: ['telekinetic-manipulation', 'kinetic-transversal', 'pressure-field', 'telekinetic-armory'],
  telepathy: ['telepathic-contact', 'facile-mind', 'transmit-thought'],
  teleportation: ['personal-apportation', 'proficient-apportation', 'spatial-awareness'],
};

const psychic = (first, second) => ({ class: 'psychic', 'discipline/1': first, 'discipline/2': second });
const master = (id, technique) => ({ ...psychic(id, id), [`technique/${id}`]: technique });
const BROAD = psychic('telepathy', 'precognition');
const TRAINED = { 'inherent-focus': 'psychic-training', 'inherent-focus/bonus-skill': 'telepathy' };
const conditions = ({ items }) => items('Condition').map(({ value }) => value);

test('two disciplines at level 0 give their two cores', () => {
  expect(play(BROAD).values).toMatchObject({
    'skill.telepathy': 0,
    'skill.precognition': 0,
    techniques: ['oracle', 'telepathic-contact'],
  });
});

test.each(Object.entries(DISCIPLINES))(
  '%s twice is level 1, with one technique of its row',
  (id, [core, ...others]) => {
    for (const technique of others) {
      const { values, asked } = play({ ...master(id, technique), hobby: 'fix' });
      expect(values).toMatchObject({ [`skill.${id}`]: 1, techniques: [core, technique] });
      expect(openIn(asked[`technique/${id}`])).toEqual(others);
    }
  },
);

test('Synthetic Adaptation needs Program or Fix', () => {
  const adept = (hobby) => play({ ...master('metapsionics', 'synthetic-adaptation'), hobby });
  for (const hobby of ['program', 'fix'])
    expect(adept(hobby).values.techniques).toContain('synthetic-adaptation');
  expect(() => adept('pilot')).toThrow('Synthetic Adaptation needs the skill Program or Fix.');
});

describe('Effort', () => {
  test.each([
    ['level 0', BROAD, 1],
    ['level 1', master('telepathy', 'facile-mind'), 2],
    ['the better of WIS and CON', { ...BROAD, ...scores({ wis: 14, con: 18 }) }, 3],
    ['the floor', { ...BROAD, ...scores({ wis: 3, con: 3 }) }, 1],
    ['Metapsionics-1', master('metapsionics', 'mindtracing'), 3],
    [
      'the floor before Metapsionics',
      { ...master('metapsionics', 'mindtracing'), ...scores({ wis: 3, con: 3 }) },
      2,
    ],
    [
      'the floor before Psychic Training',
      { ...TRAINED, ...psychic('precognition', 'biopsionics'), ...scores({ wis: 3, con: 3 }) },
      2,
    ],
    ['Psychic Aptitude with a strong WIS', { 'inherent-focus': 'oolith', ...BROAD }, 3],
    ['no psychic at all', {}, undefined],
  ])('from %s', (_, script, effort) => expect(play(script).values.effort).toBe(effort));
});

test('Metapsionics gives +2 on saves against psionics', () => {
  expect(conditions(play(psychic('metapsionics', 'telepathy')))).toContain('+2 against psionics');
});

test('Telekinetic Armory gives 15 + Telekinesis while it is active', () => {
  const life = play({ ...master('telekinesis', 'telekinetic-armory'), ...scores({ dex: 14 }) });
  expect(conditions(life)).toContain('AC 17 while active');
  expect(life.values['armour-class']).toBe(11);
});

describe('Psychic Training', () => {
  test('holds a partial psychic to its discipline, which reaches level 1', () => {
    const { values, steps } = play({
      ...TRAINED,
      class: 'adventurer',
      'class/pairing': 'expert-psychic',
      'technique/telepathy': 'facile-mind',
    });
    expect(values).toMatchObject({ 'skill.telepathy': 1, effort: 3 });
    expect(steps).not.toContain('discipline/1');
  });

  test('cannot take a discipline above level 1', () => {
    expect(() => play({ ...TRAINED, ...psychic('telepathy', 'telepathy') })).toThrow(
      'Telepathy cannot go above level 1',
    );
  });
});

describe('Wild Psychic Talent', () => {
  const wild = (power) => ({ 'inherent-focus': 'wild-psychic-talent', 'inherent-focus/power': power });

  test('gives one power and 1 Effort, whatever the scores, and no skill', () => {
    const { values, skills } = play({ ...wild('pressure-field'), ...scores({ wis: 18 }) });
    expect(values).toMatchObject({ techniques: ['pressure-field'], effort: 1 });
    expect(skills.telekinesis).toBeUndefined();
  });

  test('offers every core, and no technique that builds on one', () => {
    const open = openIn(play(wild(STOP)).next);
    expect(open).toEqual(expect.arrayContaining(Object.values(DISCIPLINES).map(([core]) => core)));
    expect(open).not.toContain('mastered-succor');
  });
});
