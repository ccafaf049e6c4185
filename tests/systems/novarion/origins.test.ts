import { describe, expect, test } from 'vitest';
import { bench, BENCH } from './bench';
import { ATTRIBUTES, openIn, play, scores, STOP, under } from './play';

test('the nine steps come in the order of the text', () => {
  const { life, steps, next } = play();
  expect(next).toBeUndefined();
  expect(life.story.map(({ chapter }) => chapter.rule)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Step ${n}`),
  );
  expect(steps).toEqual([
    ...['polity', 'attributes/method', ...ATTRIBUTES.map((id) => `attribute/${id}`), 'attributes/swap'],
    ...['inherent-focus', 'hobby'],
    ...['career/1', 'entry/1', 'advancement', 'learning', 'benefit', 'mishap', 'years', 'next'].map(
      (step) => `term/1/${step}`,
    ),
    ...['final-growth', 'class', 'focus/non-combat', 'hit-points', 'outfit', 'credits', 'shop'],
  ]);
});

describe('step 1', () => {
  test('records the polity', () => expect(play({ polity: 'away' }).values.polity).toBe('away'));

  test('refuses one that does not exist', () => {
    expect(() => play({ polity: 'atlantis' })).toThrow('"atlantis" is not one of the options');
  });

  test('is not asked where there is only one', () => {
    const { steps, values } = play(
      {},
      bench((_, { polities }) => polities.rows.pop()),
    );
    expect([steps[0], values.polity]).toEqual(['attributes/method', 'home']);
  });
});

describe('step 2', () => {
  const ARRAY = {
    'attributes/method': 'array',
    'attributes/array': { str: 6, dex: 1, con: 2, int: 3, wis: 4, cha: 5 },
  };

  test('rolls 3d6 down the line, in one batch', () => {
    const life = play(scores({ str: 3, dex: 6, con: 9, int: 12, wis: 15, cha: 18 }));
    const first = life.asked['attribute/str'];
    expect(life.scores).toEqual([3, 6, 9, 12, 15, 18]);
    expect([first, ...first.ahead].map(({ dice }) => dice)).toEqual(Array(6).fill([6, 6, 6]));
  });

  test.each([
    [3, -2],
    [4, -1],
    [7, -1],
    [8, 0],
    [13, 0],
    [14, 1],
    [17, 1],
    [18, 2],
  ])('a score of %i has the modifier %i', (wis, modifier) => {
    expect(play(scores({ wis })).values['modifier.wis']).toBe(modifier);
  });

  test('may change one rolled score to 14, up or down', () => {
    expect(play({ ...scores({ dex: 3 }), 'attributes/swap': 'dex' }).values).toMatchObject({
      'attribute.dex': 14,
      'modifier.dex': 1,
    });
    expect(play({ ...scores({ dex: 18 }), 'attributes/swap': 'dex' }).scores).toEqual([
      10, 14, 10, 10, 10, 10,
    ]);
  });

  test('ruling 12: the array is chosen before any die, and has no swap', () => {
    const life = play(ARRAY);
    expect(life.scores).toEqual([7, 14, 12, 11, 10, 9]);
    expect(life.steps.filter((step) => step.startsWith('attribute'))).toEqual(Object.keys(ARRAY));
  });

  test('refuses one score of the array in two places', () => {
    const twice = { ...ARRAY['attributes/array'], str: 1 };
    expect(() => play({ ...ARRAY, 'attributes/array': twice })).toThrow('The same 14 cannot go to both');
  });

  test.each([
    ['roll', 'attribute/str'],
    ['array', 'attributes/array'],
  ])('the house rule attributes=%s leaves no choice', (attributes, step) => {
    expect(play({ [step]: STOP }, { house: { attributes } }).steps).toEqual(['polity', step]);
  });
});

describe('step 3', () => {
  test('gives the focus and its skill', () => {
    expect(play({ 'inherent-focus': 'healer', hobby: STOP }).values).toMatchObject({
      'inherent-focus': 'healer',
      foci: ['healer'],
      'focus.healer': 1,
      'skill.heal': 0,
    });
  });

  test('is the only time for an origin focus', () => {
    expect(play({ 'inherent-focus': 'karrak' }).values['focus.karrak']).toBe(1);
    for (const [id, name] of [
      ['android', 'Android'],
      ['anvilborn', 'Anvilborn'],
    ]) {
      expect(() => play({ 'focus/non-combat': id })).toThrow(
        `${name} is an origin focus, which can be taken only as the Inherent Focus.`,
      );
    }
  });

  test('offers no origin focus with origin-foci off', () => {
    const options = { house: { 'origin-foci': false } };
    expect(openIn(play({}, options).asked['inherent-focus'])).toHaveLength(27);
    expect(() => play({ 'inherent-focus': 'android' }, options)).toThrow('this campaign has none');
  });
});

describe('step 4', () => {
  test('offers the 19 non-psychic skills', () => {
    const skills =
      'punch shoot stab administer connect exert fix heal know lead notice perform pilot program sneak survive talk trade work';
    expect(openIn(play().asked.hobby)).toEqual(skills.split(' '));
    expect(() => play({ hobby: 'telepathy' })).toThrow('not one of the options');
  });

  test('may take the focus’s skill to level 1', () => {
    const { values } = play({ 'inherent-focus': 'healer', hobby: 'heal', 'term/1/career/1': STOP });
    expect(under(values, 'skill.')).toEqual({ heal: 1 });
  });
});

test('every table that is not the game’s own says so', () => {
  const sources = Object.entries(BENCH.tables).filter(([, { source }]) => source !== 'published');
  expect(Object.fromEntries(sources.map(([id, { source }]) => [id, source]))).toEqual({
    'sunblade-classes': 'reconstructed',
    'sacred-weapons': 'reconstructed',
    techniques: 'reconstructed',
    ...Object.fromEntries(
      ['species', 'sector-classes', 'factions', 'contact-fields', 'polities', 'schools', 'careers'].map(
        (id) => [id, 'stand-in'],
      ),
    ),
  });
});
