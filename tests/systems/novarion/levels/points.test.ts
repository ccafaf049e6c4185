import { describe, expect, test } from 'vitest';
import { optionIn, scores, STOP } from '../play';
import { adventurer, awarded, buying, expert, levelled, psychic, warrior } from './support';

const pointsOf = ({ values }) => ['skill', 'expert', 'psychic'].map((kind) => values[`${kind}-points`] ?? 0);

/** At the start of a level's spending, with 30 points to hand. */
function rich(made, level, ids, given = {}) {
  const before = level > 2 ? levelled(made, level - 1) : made;
  const script = { ...buying(level, ...ids), [`level/${level}/spend/${ids.length + 1}`]: STOP };
  const now = levelled(before, level, script, { 'skill-points': 27, ...given });
  return { ...now, spent: 30 - now.values['skill-points'] };
}

describe('skill points', () => {
  test.each([
    ['a Warrior', warrior(), [3, 0, 0]],
    ['an Expert', expert(), [3, 1, 0]],
    ['a Partial Expert', adventurer('expert-warrior'), [3, 1, 0]],
    ['a Psychic', psychic('telepathy'), [2, 0, 1]],
    ['a Partial Psychic and Expert', adventurer('expert-psychic'), [2, 1, 1]],
  ])('%s gains them at each level, and may save them', (_, made, points) => {
    expect(pointsOf(levelled(made, 2))).toEqual(points);
    expect(pointsOf(levelled(made, 4))).toEqual(points.map((each) => each * 3));
  });

  test('the Expert’s point is spent first, and only on a skill that is neither combat nor psychic', () => {
    expect(pointsOf(levelled(expert(), 2, buying(2, 'pilot')))).toEqual([3, 0, 0]);
    const fighter = buying(2, 'shoot', 'shoot');
    expect(pointsOf(levelled(expert(), 2, fighter))).toEqual([0, 1, 0]);
    for (const [id, what] of [
      ['stab', 'Stab-0'],
      ['boost.str', 'Boost number 1'],
    ])
      expect(() => levelled(expert(), 2, { ...fighter, 'level/2/spend/3': id })).toThrow(
        `${what} costs 1 point, and you have none that can go to it.`,
      );
    const both = adventurer('expert-psychic', { 'discipline/1': 'telepathy' });
    expect(pointsOf(levelled(both, 2, buying(2, 'telepathy')))).toEqual([1, 1, 0]);
  });

  test('a psychic’s reserved point buys only psychic skills and techniques', () => {
    const made = psychic('telepathy');
    expect(() => levelled(made, 2, buying(2, 'pilot', 'pilot'))).toThrow(
      'Pilot-1 costs 2 points, and you have 1 that can go to it.',
    );
    expect(pointsOf(levelled(made, 2, buying(2, 'technique.transmit-thought')))).toEqual([2, 0, 0]);
    expect(pointsOf(levelled(made, 2, buying(2, 'precognition')))).toEqual([2, 0, 0]);
  });

  test.each([
    [0, 1, 2],
    [1, 2, 2],
    [2, 3, 3],
    [3, 4, 6],
    [4, 5, 9],
  ])('skill level %i costs %i, and can be bought from level %i', (to, cost, least) => {
    const given = to > 0 ? { 'skill.pilot': to - 1 } : {};
    expect(rich(warrior(), least, ['pilot'], given)).toMatchObject({
      spent: cost,
      values: { 'skill.pilot': to },
    });
    if (least > 2)
      expect(() => rich(warrior(), least - 1, ['pilot'], given)).toThrow(
        `Pilot-${to} needs character level ${least}.`,
      );
  });

  test('skills stop at 4', () => {
    expect(() => rich(warrior(), 10, ['pilot'], { 'skill.pilot': 4 })).toThrow(
      'Pilot is at level 4, where skills stop.',
    );
  });

  test('a class’s skill and the disciplines are closed to others', () => {
    expect(() => rich(warrior(), 2, ['sunblade'])).toThrow('Sunblade comes only with its class.');
    expect(() => rich(warrior(), 2, ['telepathy'])).toThrow('Only a psychic can learn Telepathy.');
  });

  test('a Partial Psychic buys only within their one discipline, and a Psychic in any', () => {
    const partial = adventurer('psychic-warrior', { 'discipline/1': 'telepathy' });
    expect(() => levelled(partial, 2, buying(2, 'biopsionics'))).toThrow(
      'A partial psychic has one discipline for life.',
    );
    expect(levelled(psychic('telepathy'), 2, buying(2, 'biopsionics')).values['skill.biopsionics']).toBe(0);
  });

  test('nothing more is asked once nothing can be bought', () => {
    expect(levelled(warrior(), 2, buying(2, 'pilot', 'pilot')).asked).not.toHaveProperty(['level/2/spend/3']);
  });

  test('a teacher lets saved points be spent between levels, within the level’s limits', () => {
    const saved = levelled(warrior(), 2);
    const taught = awarded(saved, [['teacher']], { 'award/2/spend/1': 'perform' });
    expect(taught.values).toMatchObject({ level: 2, 'skill.perform': 1, 'skill-points': 1 });
    expect(optionIn(taught.asked['award/2/spend/2'], 'perform').closed).toBe(
      'Perform-2 needs character level 3.',
    );
  });
});

describe('attribute boosts', () => {
  test.each([
    [1, 2],
    [2, 2],
    [3, 3],
    [4, 6],
    [5, 9],
  ])('boost %i costs as much, and can be bought from level %i', (nth, least) => {
    const given = { boosts: nth - 1 };
    expect(rich(warrior(), least, ['boost.wis'], given)).toMatchObject({
      spent: nth,
      values: { 'attribute.wis': 11 },
    });
    if (least > 2)
      expect(() => rich(warrior(), least - 1, ['boost.wis'], given)).toThrow(
        `Boost number ${nth} needs character level ${least}.`,
      );
  });

  test('a life has five, over all attributes', () => {
    const five = ['str', 'dex', 'con', 'int', 'wis'].map((id) => `boost.${id}`);
    expect(rich(warrior(), 10, five).spent).toBe(15);
    expect(() => rich(warrior(), 10, [...five, 'boost.cha'])).toThrow(
      'A life has at most 5 attribute boosts.',
    );
  });

  test('scores stop at 18', () => {
    expect(() => rich(warrior(scores({ str: 18 })), 2, ['boost.str'])).toThrow(
      'Strength is at 18, where scores stop.',
    );
  });

  test('all that rests on the score follows it', () => {
    const { values } = levelled(
      warrior(scores({ dex: 13, con: 13 })),
      2,
      buying(2, 'boost.dex', 'boost.con'),
    );
    expect(values).toMatchObject({
      'modifier.dex': 1,
      'armour-class': 11,
      'save.evasion': 13,
      'save.physical': 13,
      'strain.maximum': 14,
    });
  });
});
