import { describe, expect, test } from 'vitest';
import { attacks, openIn } from '../play';
import { adventurer, buying, expert, levelled, psychic, warrior } from './support';

const taking = (focus, more = {}) => ({ 'level/2/focus': focus, ...more });

describe('a later focus', () => {
  test.each([
    [undefined, 1, undefined],
    [0, 1, 1],
    [1, 2, undefined],
    [2, 2, 3],
    [3, 3, 3],
  ])('takes a bonus skill of %s to %i, with credit %s, whatever the level', (before, after, credit) => {
    const { values } = levelled(
      warrior(),
      2,
      taking('starfarer'),
      before === undefined ? {} : { 'skill.pilot': before },
    );
    expect([values['focus.starfarer'], values['skill.pilot'], values['skill-credit.pilot']]).toEqual([
      1,
      after,
      credit,
    ]);
  });

  test('gives the points of a skill at 4 to any other', () => {
    const script = taking('starfarer', { 'level/2/focus/bonus-skill/instead': 'shoot' });
    expect(levelled(warrior(), 2, script, { 'skill.pilot': 4 }).values).toMatchObject({
      'skill.pilot': 4,
      'skill.shoot': 1,
    });
  });

  test('leaves credit with its skill, where it counts towards the next level', () => {
    const second = levelled(warrior(), 2, { ...buying(2, 'pilot'), ...taking('starfarer') });
    expect(levelled(second, 3, buying(3, 'perform')).values).toMatchObject({
      'skill-credit.pilot': 1,
      'skill-points': 3,
    });
    const { values } = levelled(second, 3, buying(3, 'pilot'));
    expect([values['skill.pilot'], values['skill-credit.pilot'], values['skill-points']]).toEqual([
      2,
      undefined,
      3,
    ]);
  });

  test('adds its points to credit that is there', () => {
    const { values } = levelled(warrior(), 2, taking('starfarer'), {
      'skill.pilot': 2,
      'skill-credit.pilot': 3,
    });
    expect(values).toMatchObject({ 'skill.pilot': 3, 'skill-credit.pilot': 2 });
  });

  test('lets points be spent on what it has brought within reach', () => {
    const ninth = levelled(warrior(), 9);
    const script = { 'level/10/focus': 'hacker', 'level/10/spend-more/1': 'program' };
    expect(
      levelled(ninth, 10, script, { 'skill.program': 3, 'skill-points': 0 }).values['skill.program'],
    ).toBe(4);
  });

  test('brings no skill with a second level, and has no third', () => {
    const second = levelled(expert(), 2, taking('wanderer'));
    expect(second.values).toMatchObject({ 'focus.wanderer': 2, 'skill.survive': 0 });
    expect(second.values).not.toHaveProperty(['skill-credit.survive']);
    expect(() => levelled(second, 5, { 'level/5/focus': 'wanderer' })).toThrow(
      'Wanderer has no level above 2.',
    );
  });

  test('may be of either kind, but is no origin, and keeps its prerequisites', () => {
    expect(levelled(expert(), 2, taking('sniper')).values['focus.sniper']).toBe(1);
    expect(() => levelled(expert(), 2, taking('android'))).toThrow('only as the Inherent Focus');
    expect(() => levelled(expert(), 2, taking('psychic-training'))).toThrow('needs the Psychic class');
    expect(() => levelled(psychic('telepathy'), 2, taking('wild-psychic-talent'))).toThrow(
      'bars the Psychic class',
    );
    const robot = expert({ 'inherent-focus': 'android', 'inherent-focus/bonus-skill': 'fix' });
    expect(() => levelled(robot, 2, taking('wild-psychic-talent'))).toThrow('A VI cannot have');
  });

  test('may be Specialist in another skill', () => {
    const { values } = levelled(expert(), 2, taking('specialist', { 'level/2/focus/subject': 'fix' }));
    expect(values).toMatchObject({ 'focus.specialist.fix': 1, 'skill.fix': 1, 'check-dice.fix': 3 });
  });
});

describe('what grows', () => {
  test.each(['ironhide', 'karrak'])('%s has armour class 15 and half the level, rounded up', (id) => {
    const made = expert({ 'inherent-focus': id });
    expect([2, 3, 6, 9, 10].map((level) => levelled(made, level).values['armour-class'])).toEqual([
      16, 17, 18, 20, 20,
    ]);
  });

  test('an implant’s armour class does not', () => {
    expect(levelled(expert(), 9, {}, { cyberware: ['dermal-armor'] }).values['armour-class']).toBe(16);
  });

  test.each([
    ['henchkeeper', 'Henchkeeper', { 3: '1 henchman', 4: '2 henchmen', 7: '3 henchmen', 10: '4 henchmen' }],
    [
      'apex-predator',
      'Apex Predator',
      { 2: '+1 against beasts', 3: '+2 against beasts', 10: '+5 against beasts' },
    ],
  ])('the sheet says how far %s has come', (id, name, byLevel) => {
    for (const [level, words] of Object.entries(byLevel))
      expect(
        levelled(expert({ 'inherent-focus': id }), Number(level)).note('Foci and class', name),
      ).toContain(`At level ${level}: ${words}.`);
  });

  test.each([
    ['alert', 'Alert', 'notice', 'You act first, unless someone else has this level too.'],
    ['apex-predator', 'Apex Predator', 'survive', 'takes your maximum hit points as extra damage'],
  ])('%s has its bonus skill, and a second level', (id, name, skill, words) => {
    const fifth = levelled(warrior(), 5, { ...taking(id), 'level/5/focus': id });
    expect(fifth.values).toMatchObject({ [`focus.${id}`]: 2, [`skill.${skill}`]: 1 });
    expect(fifth.note('Foci and class', name)).toContain(words);
  });

  test('Dealmaker rolls three dice for Trade, and has no second level', () => {
    const second = levelled(warrior(), 2, taking('dealmaker'));
    expect(second.values).toMatchObject({ 'skill.trade': 1, 'check-dice.trade': 3 });
    expect(() => levelled(second, 5, { 'level/5/focus': 'dealmaker' })).toThrow(
      'Dealmaker has no level above 1.',
    );
  });

  test.each([
    [1, '1d8+1; Shock 1/AC 15'],
    [2, '1d10+2; Shock 2/AC 15'],
    [3, '1d12+3; Shock 3/AC 15'],
    [4, '1d12+5; Shock 4/AC 15'],
  ])('an Unarmed Combatant who buys Punch-%i does %s', (punch, damage) => {
    const eighth = levelled(expert({ 'inherent-focus': 'unarmed-combatant' }), 8);
    const ninth = levelled(eighth, 9, buying(9, ...Array(punch).fill('punch')));
    expect(attacks(ninth).Unarmed).toBe(`+${4 + punch} to hit, ${damage}`);
  });

  test('Psychic Training’s second level gives its discipline a point a level, back-dated', () => {
    const made = psychic('biopsionics', 'precognition', {
      'inherent-focus': 'psychic-training',
      'inherent-focus/bonus-skill': 'telepathy',
    });
    const fifth = levelled(made, 5, { 'level/5/focus': 'psychic-training' });
    expect(fifth.values).toMatchObject({ 'training-points': 4, 'trained-discipline': 'telepathy' });
    const script = buying(6, 'biopsionics', 'telepathy', 'technique.transmit-thought');
    expect(levelled(fifth, 6, script).values).toMatchObject({
      'training-points': 2,
      'psychic-points': 3,
      'skill-points': 10,
    });
  });

  test('Psychic Training taken late is for its bonus skill, which for a partial is their own discipline', () => {
    const script = {
      ...taking('psychic-training', { 'level/2/focus/bonus-skill': 'precognition' }),
      'level/5/focus': 'psychic-training',
    };
    expect(levelled(psychic('telepathy'), 5, script).values).toMatchObject({
      'skill.precognition': 1,
      techniques: ['telepathic-contact', 'facile-mind', 'oracle', 'intuitive-response'],
      'trained-discipline': 'precognition',
      effort: 3,
    });
    const partial = adventurer('psychic-warrior', { 'discipline/1': 'teleportation' });
    expect(levelled(partial, 2, taking('psychic-training')).values['skill.teleportation']).toBe(1);
  });

  test('a wild talent’s second level gives Effort 2, and a power that may build on the first', () => {
    const made = expert({
      'inherent-focus': 'wild-psychic-talent',
      'inherent-focus/power': 'psychic-succor',
    });
    const second = levelled(
      made,
      2,
      taking('wild-psychic-talent', { 'level/2/focus/power': 'mastered-succor' }),
    );
    expect(second.values).toMatchObject({ effort: 2, techniques: ['psychic-succor', 'mastered-succor'] });
    const offered = openIn(second.asked['level/2/focus/power']);
    expect(offered).toContain('oracle');
    for (const id of ['facile-mind', 'invincible-stand', 'psychic-succor']) expect(offered).not.toContain(id);
    expect(second.note('Techniques', 'Psychic Succor')).toContain('Only stabilises');
  });

  test.each([
    [1, 1 + 1 + 1, '+2'],
    [2, 1 + 2 + 1, '+3'],
    [3, 1 + 3 + 2, '+3'],
    [4, 1 + 4 + 2, '+3'],
  ])('Metapsionics-%i has Effort %i, and saves against psionics at %s', (skill, effort, save) => {
    const { values, items } = levelled(psychic('metapsionics'), 2, {}, { 'skill.metapsionics': skill });
    expect(values.effort).toBe(effort);
    expect(items('Condition').filter(({ label }) => label === 'Saves')).toMatchObject([
      { value: `${save} against psionics` },
    ]);
  });

  test('Telekinetic Armory gives 15 and Telekinesis while it is on', () => {
    const made = psychic('telekinesis', 'telekinesis', { 'technique/telekinesis': 'telekinetic-armory' });
    expect(levelled(made, 3, buying(3, 'telekinesis')).items('Condition')).toContainEqual(
      expect.objectContaining({ label: 'Telekinetic Armory', value: 'AC 17 while active' }),
    );
  });
});
