import { describe, expect, test } from 'vitest';
import { bench } from './bench';
import { attacks, firstOpen, openIn, play, scores, STOP } from './play';

const MONK = { 'term/1/career/1': 'monk' };
const as = (id) => (id.includes('-') ? { class: 'adventurer', 'class/pairing': id } : { class: id });

test.each([
  ['warrior', 6, 1, ['combat'], 0],
  ['expert', 4, 0, ['non-combat'], 0],
  ['psychic', 4, 0, [], 2],
  ['sunblade', 4, 0, [], 0],
  ['judicator', 5, 0, ['either'], 0],
  ['expert-warrior', 6, 1, ['combat', 'non-combat'], 0],
  ['expert-psychic', 4, 0, ['non-combat'], 1],
  ['psychic-warrior', 6, 1, ['combat'], 1],
  ['expert-sunblade', 4, 0, ['non-combat'], 0],
  ['sunblade-warrior', 6, 1, ['combat'], 0],
  ['psychic-sunblade', 4, 0, [], 1],
])(
  '%s has %i hit points on a 3 with CON 14, attack %i, the foci %j and %i psychic picks',
  (id, hp, attack, foci, picks) => {
    const { values, steps } = play(
      { ...MONK, ...scores({ con: 14 }), ...as(id), 'hit-points': 3 },
      { otherwise: firstOpen },
    );
    expect(values).toMatchObject({
      class: as(id).class,
      'hit-points': hp,
      'attack-bonus': attack,
      level: 1,
      xp: 0,
    });
    expect(values.pairing).toBe(as(id)['class/pairing']);
    expect(steps.filter((step) => step.startsWith('focus/'))).toEqual(foci.map((kind) => `focus/${kind}`));
    expect(steps.filter((step) => step.startsWith('discipline/'))).toHaveLength(picks);
  },
);

describe('ruling 13: the numbers', () => {
  test('hit points are at least 1', () => expect(play(scores({ con: 3 })).values['hit-points']).toBe(1));

  test.each([
    [{ str: 18, con: 3, dex: 3, int: 7, wis: 14, cha: 10 }, [13, 16, 14]],
    [{ str: 3, con: 14, dex: 18, int: 10, wis: 3, cha: 3 }, [14, 13, 17]],
  ])('each save is 15 less the better of two modifiers', (given, saves) => {
    const { values } = play(scores(given));
    expect(['physical', 'evasion', 'mental'].map((save) => values[`save.${save}`])).toEqual(saves);
  });

  test('strain goes up to the Constitution score', () => {
    expect(play(scores({ con: 13 })).values).toMatchObject({ 'strain.maximum': 13, 'strain.permanent': 0 });
  });

  test.each([
    [{}, 0],
    [{ hobby: 'know' }, 1],
    [{ hobby: 'connect' }, 1],
    [{ hobby: 'know', 'term/1/learning': 6 }, 3],
  ])('%j brings %i more languages', (script, count) =>
    expect(play(script).values['extra-languages']).toBe(count),
  );

  test('come from the scores after the last Growth roll', () => {
    const options = bench(
      ({ guard }) => (guard.growth[0].effects = [{ type: 'attribute', attributes: ['con'], amount: 4 }]),
    );
    expect(play({}, options).values).toMatchObject({
      'hit-points': 2,
      'save.physical': 14,
      'strain.maximum': 14,
    });
  });
});

describe('a Sunblade', () => {
  const sunblade = (form, given = {}) =>
    play({ ...MONK, ...scores(given), class: 'sunblade', 'sacred-weapon': form });

  test('has Sunblade-0, and Effort of the better of WIS and CHA, at least 1', () => {
    expect(sunblade('unarmed', { cha: 18 }).values).toMatchObject({
      'skill.sunblade': 0,
      'sunblade-effort': 2,
    });
    expect(sunblade('unarmed', { wis: 3, cha: 3 }).values['sunblade-effort']).toBe(1);
  });

  test.each([
    ['unarmed', '+3 to hit, 1d8+2; Shock 3/AC 20'],
    ['small-melee', '+3 to hit, 1d8+2; Shock 3/AC 20, 10 m'],
    ['medium-melee', '+3 to hit, 1d10+2; Shock 3/AC 20'],
    ['large-melee', '+2 to hit, 1d10+2; Shock 3/AC 20'],
    ['small-ranged', '+3 to hit, 2d6+4; 50 m'],
    ['large-ranged', '+3 to hit, 3d8+2; 500 m'],
  ])('with DEX 18 and WIS 14, wields the %s form at %s', (form, words) => {
    expect(Object.values(attacks(sunblade(form, { dex: 18, wis: 14 })))[0]).toBe(words);
  });
});

describe('step 7’s gates', () => {
  const BARRED = bench(({ home }) => (home.barredClasses = ['psychic']));
  const LICENSED = bench(({ home }) => (home.careerClasses = ['psychic']));
  const TRAINED = { 'inherent-focus': 'psychic-training', 'inherent-focus/bonus-skill': 'telepathy' };
  const WILD = { 'inherent-focus': 'wild-psychic-talent', 'inherent-focus/power': 'oracle' };
  const classes = (script, options) => openIn(play({ ...script, class: STOP }, options).next);
  const pairings = (script, options) =>
    openIn(play({ ...script, class: 'adventurer', 'class/pairing': STOP }, options).next);

  test('a career opens the Sunblade and the Judicator', () => {
    expect(classes(MONK)).toEqual(['warrior', 'expert', 'psychic', 'sunblade', 'judicator', 'adventurer']);
    expect(() => play({ class: 'sunblade' })).toThrow('The Sunblade class needs a term in Monk.');
    expect(() => play(as('sunblade-warrior'))).toThrow('The Sunblade class needs a term in Monk.');
    expect(() => play({ polity: 'away', class: 'judicator' })).toThrow(
      'No career in Away opens the Judicator class.',
    );
  });

  test('an earlier career counts, even one that a Mishap ended', () => {
    const script = { ...MONK, 'term/1/mishap': 2, 'term/1/mishap-table': 2, 'term/1/next': 'change' };
    expect(classes(script)).toContain('judicator');
  });

  test('a polity may bar a class, whole and partial', () => {
    expect(() => play({ ...MONK, class: 'psychic' }, BARRED)).toThrow('The Psychic class is barred in Home.');
    expect(pairings(MONK, BARRED)).toEqual(['expert-warrior', 'expert-sunblade', 'sunblade-warrior']);
    expect(play({ class: 'adventurer' }, BARRED).values.pairing).toBe('expert-warrior');
  });

  test('a polity may have a class need a career', () => {
    expect(classes({}, LICENSED)).not.toContain('psychic');
    expect(classes(MONK, LICENSED)).toContain('psychic');
  });

  test('ruling 11: a focus with a prerequisite binds the class, and no career gate then closes it', () => {
    expect(classes(TRAINED, LICENSED)).toEqual(['psychic', 'adventurer']);
    expect(pairings(TRAINED, LICENSED)).toEqual(['expert-psychic', 'psychic-warrior']);
    expect(() => play({ ...TRAINED, class: 'warrior' })).toThrow(
      'Psychic Training needs the Psychic class, whole or partial.',
    );
  });

  test('ruling 11: such a focus is closed where the polity bars the class', () => {
    expect(() => play(TRAINED, BARRED)).toThrow(
      'Psychic Training needs the Psychic class, which is barred in Home.',
    );
  });

  test.each([[WILD], [{ 'inherent-focus': 'vi-vehicle-bot', 'inherent-focus/vehicle': 'gravcar' }]])(
    '%j bars every psychic class',
    (script) => {
      expect(() => play({ ...script, class: 'psychic' })).toThrow('bars the Psychic class');
      expect(play({ ...script, class: 'adventurer' }).values.pairing).toBe('expert-warrior');
    },
  );

  test('class-gates off lifts them all, and the sheet says so', () => {
    const options = { ...BARRED, house: { 'class-gates': false } };
    for (const script of [{}, TRAINED, WILD]) expect(classes(script, options)).toHaveLength(6);
    expect(play({ class: 'judicator' }, options).life.credits).toEqual([
      { id: 'class', houseRule: 'class-gates' },
    ]);
    expect(play({}, options).life.credits).toEqual([]);
  });
});
