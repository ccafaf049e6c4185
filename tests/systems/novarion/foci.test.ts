import { describe, expect, test } from 'vitest';
import { bench, rowOf } from './bench';
import { attacks, openIn, play, scores, STOP, under } from './play';

const BONUS_SKILLS = {
  alert: 'notice',
  'apex-predator': 'survive',
  armsman: 'stab',
  assassin: 'sneak',
  authority: 'lead',
  connected: 'connect',
  dealmaker: 'trade',
  'die-hard': undefined,
  diplomat: 'talk',
  gunslinger: 'shoot',
  hacker: 'program',
  healer: 'heal',
  henchkeeper: 'lead',
  ironhide: undefined,
  'savage-fray': 'stab',
  sniper: 'shoot',
  'star-captain': 'lead',
  starfarer: 'pilot',
  tinker: 'fix',
  'unarmed-combatant': 'punch',
  'unique-gift': undefined,
  wanderer: 'survive',
  sivvet: 'sneak',
};
const COMBAT = [
  'armsman',
  'assassin',
  'close-combatant',
  'gunslinger',
  'savage-fray',
  'shocking-assault',
  'sniper',
  'unarmed-combatant',
];
const EITHER = ['alert', 'apex-predator', 'die-hard', 'ironhide', 'star-captain'];
const NON_COMBAT = [
  'authority',
  'connected',
  'dealmaker',
  'diplomat',
  'hacker',
  'healer',
  'henchkeeper',
  'specialist',
  'starfarer',
  'tinker',
  'wanderer',
];

const born = (id, script = {}) => play({ 'inherent-focus': id, ...script });
const SKILL = 'inherent-focus/bonus-skill';

test.each(Object.entries(BONUS_SKILLS))('%s brings the skill %s', (id, skill) => {
  expect(born(id, { hobby: STOP }).skills).toEqual(skill ? { [skill]: 0 } : {});
});

test.each([
  ['close-combatant', ['punch', 'shoot', 'stab']],
  ['shocking-assault', ['punch', 'stab']],
  [
    'psychic-training',
    ['biopsionics', 'metapsionics', 'precognition', 'telekinesis', 'telepathy', 'teleportation'],
  ],
  ['mirrorkin', ['perform', 'talk']],
  ['hullchild', ['fix', 'pilot']],
])('%s brings one of %j', (id, skills) => expect(openIn(born(id, { [SKILL]: STOP }).next)).toEqual(skills));

describe('step 8', () => {
  test('offers foci of the kind that the class allows', () => {
    const { asked, skills } = play({ class: 'adventurer', 'class/pairing': 'expert-warrior' });
    expect(openIn(asked['focus/combat'])).toEqual([...COMBAT, ...EITHER]);
    expect(openIn(asked['focus/non-combat'])).toEqual([...EITHER, ...NON_COMBAT]);
    expect(skills).toMatchObject({ sneak: 0, survive: 0 });
    expect(() => play({ 'focus/non-combat': 'sniper' })).toThrow('Sniper is not a non-combat focus.');
  });

  test('may lift a focus to level 2, which brings no second skill', () => {
    expect(born('healer', { 'focus/non-combat': 'healer' }).values).toMatchObject({
      foci: ['healer'],
      'focus.healer': 2,
      'skill.heal': 0,
    });
  });

  test('stops at the last level that a focus has', () => {
    expect(() => born('dealmaker', { 'focus/non-combat': 'dealmaker' })).toThrow(
      'Dealmaker has no level above 1.',
    );
    const thrice = {
      class: 'adventurer',
      'class/pairing': 'expert-warrior',
      'focus/combat': 'alert',
      'focus/non-combat': 'alert',
    };
    expect(() => born('alert', thrice)).toThrow('Alert has no level above 2.');
  });

  test('passes on a bonus skill that is at level 1', () => {
    const script = {
      hobby: 'heal',
      'term/1/learning': 5,
      'focus/non-combat': 'healer',
      'focus/non-combat/bonus-skill/instead': 'fix',
    };
    expect(play(script).skills).toMatchObject({ heal: 1, fix: 0 });
  });
});

describe('the numbers that a focus changes', () => {
  const KIT = { credits: 12, shop: { 'medium-advanced-weapon': 1, revolver: 1 } };
  const SWORD = 'Medium advanced weapon';

  test('Armsman adds Stab to melee damage and Shock alone', () => {
    expect(attacks(born('armsman', { hobby: 'stab', ...KIT }))).toEqual({
      Revolver: '−2 to hit, 1d8; 30/100 m',
      [SWORD]: '+1 to hit, 1d8+2; Shock 3/AC 13',
      Unarmed: '−2 to hit, 1d2',
    });
  });

  test('Gunslinger adds Shoot to ranged damage alone', () => {
    expect(attacks(born('gunslinger', { hobby: 'shoot', ...KIT }))).toMatchObject({
      Revolver: '+1 to hit, 1d8+1; 30/100 m',
      [SWORD]: '−2 to hit, 1d8+1; Shock 2/AC 13',
    });
  });

  test.each([
    ['shocking-assault', 'assassin', 'Shock 2/any AC'],
    ['shocking-assault', 'shocking-assault', 'Shock 4/any AC'],
    ['close-combatant', 'assassin', 'Shock 2/AC 13'],
    ['close-combatant', 'close-combatant', 'Shock 2/any AC'],
  ])('%s and then %s give %s', (first, second, shock) => {
    expect(
      attacks(born(first, { [SKILL]: 'stab', class: 'warrior', 'focus/combat': second, ...KIT }))[SWORD],
    ).toContain(shock);
  });

  test('Unarmed Combatant does 1d6 at Punch-0, and 1d8 with Shock at Punch-1', () => {
    expect(attacks(born('unarmed-combatant')).Unarmed).toBe('+0 to hit, 1d6');
    expect(attacks(born('unarmed-combatant', { hobby: 'punch' })).Unarmed).toBe(
      '+1 to hit, 1d8+1; Shock 1/AC 15',
    );
  });

  test('Die Hard adds 2 hit points, once', () => {
    expect(born('die-hard', { 'hit-points': 4, 'focus/non-combat': 'die-hard' }).values['hit-points']).toBe(
      6,
    );
    expect(born('die-hard', scores({ con: 3 })).values['hit-points']).toBe(3);
  });

  test('Ironhide is a base of 16 that does not stack with armour', () => {
    const armour = (shop) =>
      born('ironhide', { ...scores({ dex: 14 }), credits: 12, shop }).values['armour-class'];
    expect([armour({}), armour({ 'woven-body-armor': 1 }), armour({ 'full-plate': 1 })]).toEqual([
      17, 17, 18,
    ]);
  });

  test.each([
    ['healer', { heal: 3 }, '3d6 keep 2'],
    ['dealmaker', { trade: 3 }, '3d6 keep 2'],
    ['hacker', {}, '3d6 keep 2 when hacking'],
    ['sniper', {}, '3d6 keep 2 on Execution shots'],
  ])('%s gives extra dice', (id, always, note) => {
    const { values, items } = born(id);
    expect(under(values, 'check-dice.')).toEqual(always);
    expect(items('Skills').flatMap(({ note }) => note ?? [])).toEqual([note]);
  });

  test('Specialist is taken again for another skill, or for 4d6 in the same', () => {
    const twice = (second) =>
      born('specialist', {
        'inherent-focus/subject': 'fix',
        'focus/non-combat': 'specialist',
        'focus/non-combat/subject': second,
      });
    expect(under(twice('talk').values, 'check-dice.')).toEqual({ fix: 3, talk: 3 });
    expect(twice('fix').values).toMatchObject({
      'check-dice.fix': 4,
      'focus.specialist.fix': 2,
      'skill.fix': 0,
    });
    expect(() => twice('shoot')).toThrow('not one of the options');
  });

  test('a second level of Wild Psychic Talent, where a pack allows it, is a second power and 2 Effort', () => {
    const options = bench((_, { foci }) => (rowOf(foci, 'wild-psychic-talent').use = 'either'));
    const picks = (step, power) => ({ [step]: 'wild-psychic-talent', [`${step}/power`]: power });
    const { values } = play(
      { ...picks('inherent-focus', 'oracle'), ...picks('focus/non-combat', 'mindtracing') },
      options,
    );
    expect(values).toMatchObject({ effort: 2, techniques: ['oracle', 'mindtracing'] });
  });
});

describe('origin foci', () => {
  test.each([
    [10, 1],
    [14, 2],
    [18, 2],
  ])('a Worker Bot with STR %i has the modifier %i', (str, modifier) => {
    const { values } = born('vi-worker-bot', {
      ...scores({ str }),
      [SKILL]: 'work',
      'inherent-focus/modifier': 'str',
    });
    expect(values).toMatchObject({ 'attribute.str': str, 'modifier.str': modifier, 'skill.work': 0 });
  });

  test.each([
    ['hovercycle', 3, 10],
    ['gravcar', 4, 25],
  ])('a Vehicle Bot that is a %s has Armor %i, %i hit points and AC 10 + DEX', (id, armour, hp) => {
    const { values } = born('vi-vehicle-bot', {
      ...scores({ dex: 14 }),
      'inherent-focus/vehicle': id,
      shop: { cuirass: 1 },
    });
    expect(values).toMatchObject({
      'vehicle-armour': armour,
      'hit-points': hp,
      'armour-class': 11,
      'skill.pilot': 0,
    });
  });

  test('a Vehicle Bot keeps its own hit points where they are higher', () => {
    const tough = { ...scores({ con: 18 }), class: 'warrior', 'focus/combat': 'die-hard', 'hit-points': 6 };
    expect(
      born('vi-vehicle-bot', { 'inherent-focus/vehicle': 'hovercycle', ...tough }).values['hit-points'],
    ).toBe(12);
  });

  test('Natural Defenses and Aptitude for Violence', () => {
    const life = born('karrak');
    expect(life.values).toMatchObject({ 'armour-class': 16, 'attack-bonus': 1 });
    expect(attacks(life).Claws).toBe('−1 to hit, 1d8+1; Shock 2/AC 13');
  });

  test('Tough fills the hit die, and a Strong Attribute reaches +3', () => {
    const { values, steps } = born('anvilborn', { ...scores({ con: 18 }), 'inherent-focus/modifier': 'con' });
    expect(values).toMatchObject({ 'modifier.con': 3, 'hit-points': 9 });
    expect(steps).not.toContain('hit-points');
  });

  test('an Innate Ability is a technique with 1 Effort', () => {
    expect(born('lantern-eyed', { 'inherent-focus/modifier': 'dex' }).values).toMatchObject({
      techniques: ['oracle'],
      effort: 1,
    });
  });
});
