import { describe, expect, test } from 'vitest';
import { promptCaveats } from '@/lib/packs/marks';
import { pin } from '@/lib/engine/system';
import { novarion } from '@/lib/systems/novarion';
import { scores } from '../play';
import { adventurer, awarded, expert, gated, levelled, psychic, warrior, XP } from './support';

const LEVELS = [2, 3, 4, 5, 6, 7, 8, 9, 10];

const atEachLevel = (made, id) =>
  [made, ...LEVELS.map((level) => levelled(made, level))].map(({ values }) => values[id]);

describe('levels', () => {
  test.each(LEVELS)('level %i arrives with its XP, and not a point sooner', (level) => {
    const short = awarded(expert(), [['xp', XP[level] - 1]]);
    expect(short.values).toMatchObject({ level: level - 1, xp: XP[level] - 1 });
    expect(awarded(short, [['xp', 1]]).values).toMatchObject({ level, xp: XP[level] });
  });

  test('XP past level 10 is kept, and brings no level', () => {
    expect(
      awarded(expert(), [
        ['xp', 100],
        ['xp', 100],
      ]).values,
    ).toMatchObject({ level: 10, xp: 200 });
  });

  test('a starting level brings the least XP that it takes', () => {
    expect(
      awarded(expert(), [
        ['xp', 4],
        ['level', 5],
      ]).values,
    ).toMatchObject({ level: 5, xp: 18 });
  });

  test.each([
    ['a Warrior', warrior(), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
    ['a Partial Warrior', adventurer('expert-warrior'), [1, 2, 2, 3, 4, 5, 5, 6, 6, 7]],
    ['an Expert', expert(), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]],
    ['a Psychic', psychic('telepathy'), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]],
    [
      'an alien with Aptitude for Violence',
      expert({ 'inherent-focus': 'karrak' }),
      [1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
    ],
  ])('the attack bonus of %s', (_, made, bonuses) => {
    expect(atEachLevel(made, 'attack-bonus')).toEqual(bonuses);
  });

  test('a save is 16, less the level and the better modifier of its pair', () => {
    const made = expert(scores({ dex: 18, int: 14, wis: 7, cha: 3 }));
    expect(atEachLevel(made, 'save.physical')).toEqual([15, 14, 13, 12, 11, 10, 9, 8, 7, 6]);
    expect(levelled(made, 6).values).toMatchObject({ 'save.evasion': 8, 'save.mental': 11 });
  });

  test('a focus comes at levels 2, 5, 7 and 10', () => {
    const steps = Object.keys(levelled(expert(), 10).asked).filter((step) => step.endsWith('/focus'));
    expect(steps).toEqual([2, 5, 7, 10].map((level) => `level/${level}/focus`));
  });

  test('a level is told in the story', () => {
    const { life } = levelled(expert(), 2, { 'level/2/spend/1': 'pilot', 'level/2/focus': 'ironhide' });
    expect(life.story.at(-1)).toMatchObject({
      chapter: { title: 'Level 2' },
      sentences: [
        expect.stringContaining('level 2'),
        'Worked at piloting.',
        expect.stringContaining('shrugging off blows'),
      ],
    });
  });

  test.each([
    ['sunblade', ['The Sunblade’s later levels']],
    ['judicator', ['The Judicator’s later levels']],
    ['warrior', []],
  ])('the stand-ins in a level of %s', (id, titles) => {
    const { asked, items } = levelled(gated(id), 2);
    for (const step of ['level/2/hit-points', 'level/2/spend/1'])
      expect(promptCaveats(pin(novarion), asked[step].tables)).toMatchObject(
        titles.map((title) => ({ title, source: 'stand-in' })),
      );
    expect(
      items('Advancement')
        .filter(({ value }) => value === 'Stand-in')
        .map(({ label }) => label),
    ).toEqual(titles);
  });

  test('a Sunblade has a power for each even level, and a partial one at half the pace', () => {
    const powers = (made, level) =>
      levelled(made, level)
        .items('Advancement')
        .find(({ label }) => label === 'Sunblade powers')?.value;
    expect(powers(gated('sunblade'), 7)).toMatch(/^3,/);
    expect(powers(adventurer('expert-sunblade'), 7)).toMatch(/^2,/);
    expect(powers(adventurer('expert-sunblade'), 2)).toBeUndefined();
  });
});

describe('hit points', () => {
  const after = (made, ...rolls) =>
    levelled(
      made,
      rolls.length + 1,
      Object.fromEntries(rolls.map((faces, n) => [`level/${n + 2}/hit-points`, faces])),
    ).values['hit-points'];

  test('all the dice are rolled afresh, in one roll', () => {
    const { asked } = levelled(expert(), 10);
    for (const level of LEVELS) expect(asked[`level/${level}/hit-points`].dice).toEqual(Array(level).fill(6));
    expect(novarion.rollName('level/7/hit-points')).toBe('Level 7: Hit points');
  });

  test('a total that does not beat the old maximum adds 1', () => {
    const made = expert({ ...scores({ con: 14 }), 'hit-points': 3 });
    expect(made.values['hit-points']).toBe(4);
    expect([after(made, [1, 1]), after(made, [2, 1]), after(made, [6, 5])]).toEqual([5, 5, 13]);
    expect(after(made, [6, 6], [1, 1, 1])).toBe(15);
  });

  test('a third-level Warrior has 3d6 + 6 + 3 × CON, and so has a Partial Warrior', () => {
    expect(after(warrior(scores({ con: 14 })), [1, 1], [2, 4, 5])).toBe(11 + 6 + 3);
    expect(after(adventurer('expert-warrior'), [1, 1], [2, 4, 5])).toBe(11 + 6);
  });

  test('each die is worth at least 1, before the class is added', () => {
    expect(after(expert(scores({ con: 3 })), [1, 6])).toBe(1 + 4);
    expect(after(warrior(scores({ con: 3 })), [1, 6])).toBe(1 + 4 + 4);
  });

  test('Die Hard’s 2 a level are kept out of the comparison', () => {
    const made = expert({ 'inherent-focus': 'die-hard', 'hit-points': 6 });
    expect([after(made, [1, 1]), after(made, [5, 5])]).toEqual([6 + 1 + 4, 10 + 4]);
  });

  test('Die Hard is back-dated when it is taken late, and its second level adds none', () => {
    const script = { 'level/5/hit-points': [6, 6, 6, 1, 1], 'level/5/focus': 'die-hard' };
    const fifth = levelled(expert(), 5, script);
    expect(fifth.values['hit-points']).toBe(20 + 10);
    expect(levelled(fifth, 7, { 'level/7/focus': 'die-hard' }).values['hit-points']).toBe(22 + 14);
  });

  test('a Tough character’s first die counts as a 6 in every roll', () => {
    const made = expert({ 'inherent-focus': 'anvilborn' }, { otherwise: () => 'str' });
    expect([after(made, [1, 3]), after(made, [1, 3], [2, 3, 4])]).toEqual([9, 13]);
  });

  test('a Vehicle Bot has its body’s hit points until its own pass them', () => {
    const made = expert({ 'inherent-focus': 'vi-vehicle-bot', 'inherent-focus/vehicle': 'hovercycle' });
    expect([after(made, [1, 1]), after(made, [5, 4], [1, 1, 1]), after(made, [5, 5], [1, 1, 1])]).toEqual([
      10, 10, 11,
    ]);
  });

  test('a GM’s change to CON moves every die', () => {
    const { life } = levelled(expert(), 3, { 'level/3/hit-points': [4, 4, 4] });
    novarion.adjustments.apply(life, 'attribute.con', 14);
    expect(life.values).toMatchObject({ 'hit-points': 15, 'save.physical': 12, 'attack-bonus': 1 });
  });
});
