import { describe, expect, test } from 'vitest';
import { bench, growing } from './bench';
import { firstOpen, GROWN, openIn, play, scores, STOP, term } from './play';

const PHYSICAL = { type: 'attribute', attributes: ['str', 'dex', 'con'], amount: 2 };
const MENTAL = { type: 'attribute', attributes: ['int', 'wis', 'cha'], amount: 2 };
const PICK = 'term/1/growth/1/attribute';

describe('gaining a skill', () => {
  const HEALER = { 'inherent-focus': 'healer', hobby: 'heal' };

  test('gives level 0, then level 1', () => {
    expect(play({ 'term/1/learning': 5 }).skills.heal).toBe(0);
    expect(play({ hobby: 'heal', 'term/1/learning': 5 }).skills.heal).toBe(1);
  });

  test('a third time gives any other non-psychic skill under level 1', () => {
    const { skills, asked } = play({
      ...HEALER,
      ...term(1, { learning: 5, 'learning/skill/instead': 'pilot' }),
    });
    expect(skills).toMatchObject({ heal: 1, pilot: 0 });
    expect(openIn(asked['term/1/learning/skill/instead'])).toHaveLength(18);
  });

  test('never goes above level 1', () => {
    const refusal = 'Heal cannot go above level 1 at creation.';
    expect(() => play({ ...HEALER, ...term(1, { learning: 5, 'learning/skill/instead': 'heal' }) })).toThrow(
      refusal,
    );
    expect(() => play({ ...HEALER, ...term(1, { learning: 8, 'learning/skill': 'heal' }) })).toThrow(refusal);
  });

  test('ruling 10: is lost when every skill is at level 1', () => {
    const lessons = Array(10).fill({ type: 'skill', skills: ['any-skill'] });
    const options = bench(({ guard }) => {
      for (const row of [guard.growth[0], guard.benefits.rows[0], guard.mishaps.rows[1]])
        row.effects = lessons;
    });
    const script = term(1, { advancement: 'promotion', promotion: 12, mishap: 2, 'mishap-table': 7 });
    const { skills, next } = play(script, { ...options, otherwise: firstOpen });
    expect([Object.values(skills), next]).toEqual([Array(19).fill(1), undefined]);
  });

  test('Any Skill is a pick of the non-psychic skills', () => {
    const { asked, skills } = play(term(1, { learning: 8, 'learning/skill': 'stab' }));
    expect([openIn(asked['term/1/learning/skill']).length, skills.stab]).toEqual([19, 0]);
  });

  test('Any Combat is a pick of Punch, Shoot and Stab', () => {
    expect(openIn(play(term(1, { learning: 7, 'learning/skill': STOP })).next)).toEqual([
      'punch',
      'shoot',
      'stab',
    ]);
  });
});

describe('gaining attributes', () => {
  test.each([
    [PHYSICAL, 'dex', [10, 12, 10, 10, 10, 10]],
    [MENTAL, 'cha', [10, 10, 10, 10, 10, 12]],
  ])('+2 goes on the score of one of three', (effect, id, expected) => {
    const { asked, scores, values } = play({ ...GROWN, [PICK]: id }, growing(effect));
    expect(openIn(asked[PICK])).toEqual(effect.attributes);
    expect([scores, values[`modifier.${id}`]]).toEqual([expected, 0]);
  });

  test('stops at 18', () => {
    expect(play({ ...scores({ str: 17 }), ...GROWN, [PICK]: 'str' }, growing(PHYSICAL)).scores[0]).toBe(18);
    expect(() => play({ ...scores({ str: 18 }), ...GROWN, [PICK]: 'str' }, growing(PHYSICAL))).toThrow(
      'Strength cannot go above 18.',
    );
    expect(
      play({ ...scores({ str: 18, dex: 18, con: 18 }), ...GROWN }, growing(PHYSICAL)).steps,
    ).not.toContain(PICK);
  });

  test('stops at 3, and a loss cannot be put where it would take nothing', () => {
    const options = growing({ ...PHYSICAL, amount: -2 });
    expect(play({ ...scores({ str: 4 }), ...GROWN, [PICK]: 'str' }, options).scores[0]).toBe(3);
    expect(() => play({ ...scores({ str: 3 }), ...GROWN, [PICK]: 'str' }, options)).toThrow(
      'Strength cannot go below 3.',
    );
  });

  test('goes on the modifier where a row says so', () => {
    const { values } = play(GROWN, growing({ type: 'modifier', attributes: ['wis'], cap: 2 }));
    expect(values).toMatchObject({ 'attribute.wis': 10, 'modifier.wis': 1, 'save.mental': 14 });
  });

  test('two choices in one row have steps of their own', () => {
    const { scores } = play({ ...GROWN, [PICK]: 'str', [`${PICK}/2`]: 'int' }, growing(PHYSICAL, MENTAL));
    expect(scores).toEqual([12, 10, 10, 12, 10, 10]);
  });

  test('split-growth lets a +2 go 1 and 1, and nothing else', () => {
    const house = { 'split-growth': true };
    const { scores, life } = play({ ...GROWN, [PICK]: 'str-con' }, { ...growing(PHYSICAL), house });
    expect(scores).toEqual([11, 10, 11, 10, 10, 10]);
    expect(life.credits).toContainEqual({ id: 'attribute.con', houseRule: 'split-growth' });
    expect(() => play({ ...GROWN, [PICK]: 'str-con' }, growing(PHYSICAL))).toThrow('not one of the options');
    const loss = { ...growing({ ...PHYSICAL, amount: -2 }), house };
    expect(openIn(play({ ...GROWN, [PICK]: STOP }, loss).next)).toEqual(['str', 'dex', 'con']);
  });
});

describe('an implant', () => {
  const fitted = (ids, script = {}) =>
    play({ ...GROWN, ...script }, growing(...ids.map((implant) => ({ type: 'cyberware', implant })))).values;

  test('is held once, unless it is a limb', () => {
    const values = fitted(['dermal-armor', 'dermal-armor', 'prosthetic-limb', 'prosthetic-limb']);
    expect(values).toMatchObject({
      cyberware: ['dermal-armor', 'prosthetic-limb', 'prosthetic-limb'],
      'strain.permanent': 4,
    });
  });

  test('is not fitted past the Constitution score, or to a VI', () => {
    expect(fitted(['revenant-wiring', 'gecko-anchors'], scores({ con: 3 })).cyberware).toEqual([
      'revenant-wiring',
    ]);
    const android = { 'inherent-focus': 'android', 'inherent-focus/bonus-skill': 'work' };
    expect(fitted(['gecko-anchors'], android).cyberware).toBeUndefined();
  });
});
