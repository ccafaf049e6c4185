import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { Hero } from '../../language/in-play';

const cepheus = SYSTEMS.find(({ id }) => id === 'cepheus');

const SCORES = { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 };

/** Scores of 7 have a DM of 0. */
function hero({ scores, skills = {}, ...rest } = {}, houseRules = {}) {
  const named = (prefix, all) => Object.entries(all).map(([id, value]) => [`${prefix}.${id}`, value]);
  const values = [...named('characteristic', { ...SCORES, ...scores }), ...named('skill', skills)];
  return new Hero(cepheus, { ...Object.fromEntries(values), ...rest }, houseRules);
}

const task = (who, choices, faces) => who.roll('roll/task', { skill: 'admin', ...choices }, faces);

describe('a task', () => {
  it('is 2d6, the skill, a DM and the difficulty, against 8', () => {
    const who = hero({ scores: { edu: 12, str: 2 }, skills: { admin: 1 } });
    const [edu, str] = ['edu', 'str'].map((characteristic) => ({ characteristic, difficulty: 'difficult' }));
    expect(task(who, edu, [3, 4])).toMatchObject({ result: 'Success, Effect +0', tone: 'good' });
    expect(task(who, edu, [3, 3])).toMatchObject({ result: 'Failure, Effect −1', tone: 'bad' });
    expect(task(who, str, [6, 6]).details[0]).toBe('Rolled 6 and 6, Admin +1, Strength −2, Difficulty −2.');
  });

  it.each([
    [undefined, '−3'],
    [0, '−3'],
    [1, '−2'],
    [2, '−1'],
    [3, '+0'],
    [4, '+0'],
  ])('untrained, with Jack-of-all-Trades %s, is at %s', (level, effect) => {
    const who = hero({ skills: level === undefined ? {} : { 'jack-of-all-trades': level } });
    expect(task(who, {}, [4, 4]).result).toContain(`Effect ${effect}`);
  });

  it('takes nothing from Jack-of-all-Trades in a skill that is held, or that its group covers', () => {
    const who = hero({ skills: { 'jack-of-all-trades': 2, admin: 0, 'slug-pistol': 1 } });
    for (const skill of ['admin', 'slug-rifle'])
      expect(task(who, { skill }, [4, 4]).result).toBe('Success, Effect +0');
    expect(() => who.plan('roll/task', { skill: 'jack-of-all-trades' })).toThrow('no longer a choice');
  });

  it.each([
    ['simple', '+6'],
    ['easy', '+4'],
    ['routine', '+2'],
    ['average', '+0'],
    [undefined, '+0'],
    ['difficult', '−2'],
    ['very-difficult', '−4'],
    ['formidable', '−6'],
  ])('that is %s is at %s', (difficulty, effect) => {
    expect(task(hero({ skills: { admin: 0 } }), { difficulty }, [4, 4]).result).toContain(`Effect ${effect}`);
  });

  it.each([
    [[1, 1], 0, 'Exceptional failure, Effect −6'],
    [[1, 2], 0, 'Failure, Effect −5'],
    [[6, 6], 1, 'Success, Effect +5'],
    [[6, 6], 2, 'Exceptional success, Effect +6'],
  ])('of %s at level %i is %s', (faces, admin, result) => {
    expect(task(hero({ skills: { admin } }), {}, faces).result).toBe(result);
  });

  it('shows its exact odds', () => {
    const odds = hero({ skills: { admin: 2 } }).odds('roll/task', { skill: 'admin' });
    const inWays = Object.entries(odds).map(([result, share]) => [result, Math.round(share * 36)]);
    expect(inWays).toEqual([
      ['Exceptional success', 1],
      ['Success', 25],
      ['Failure', 10],
    ]);
  });

  it.each([
    ['Piloting', 'piloting', 'dex'],
    ['Medicine', 'medicine', 'edu'],
    ['Recon', 'recon', 'int'],
  ])('is rolled by a tap on %s', (label, skill, characteristic) => {
    expect(hero({ skills: { [skill]: 1 } }).item(label).roll).toEqual({
      move: 'roll/task',
      choices: { skill, characteristic, difficulty: 'average' },
    });
  });
});

describe('an attack', () => {
  const fighter = (scores) =>
    hero({
      scores,
      skills: { 'slashing-weapons': 2, 'slug-rifle': 1 },
      gear: ['sword', 'rifle', 'shotgun', 'tent'],
    });
  const tap = (who, label, faces, more) =>
    who.roll('roll/attack', { ...who.item(label).roll.choices, ...more }, faces);

  it('is offered with each weapon that is owned, and unarmed', () => {
    const { sheet } = fighter();
    const { items } = sheet.sections.find(({ title }) => title === 'Attack');
    expect(items.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Sword 3d6',
      'Rifle 3d6',
      'Shotgun 4d6',
      'Unarmed 1d6',
    ]);
    expect(sheet.atHand[0]).toBe('Attack');
  });

  it('with a gun takes Dex, however strong the shooter', () => {
    const who = fighter({ str: 15, dex: 9 });
    expect(tap(who, 'Rifle', [3, 3, 1, 1, 1]).result).toBe('Success, Effect +0, 3 damage');
    expect(() => tap(who, 'Rifle', [], { characteristic: 'str' })).toThrow('Strength counts only in melee.');
  });

  it('in melee takes Str or Dex, and the better of a sword’s two skills', () => {
    const [strong, quick] = [fighter({ str: 12 }), fighter({ dex: 9 })];
    expect(tap(strong, 'Sword', [4, 4, 1, 1, 1]).result).toContain('Effect +4');
    expect(tap(strong, 'Sword', [4, 4, 1, 1, 1], { characteristic: 'dex' }).result).toContain('Effect +2');
    expect(tap(quick, 'Sword', [4, 4, 1, 1, 1]).result).toContain('Effect +3');
  });

  it('does the weapon’s dice plus the Effect, less armour, and never less than 0', () => {
    const damage = (armour) => tap(fighter(), 'Rifle', [5, 5, 2, 3, 4], { armour }).result;
    expect([0, 5, 18].map(damage)).toEqual([12, 7, 0].map((each) => `Success, Effect +3, ${each} damage`));
  });

  it('does nothing on a miss', () => {
    expect(tap(fighter(), 'Shotgun', [3, 4, 6, 6, 6, 6])).toMatchObject({
      result: 'Failure, Effect −1',
      dropped: [2, 3, 4, 5],
    });
  });

  it('unarmed does 1d6, and Jack-of-all-Trades eases it', () => {
    expect(tap(hero(), 'Unarmed', [6, 5, 4]).result).toBe('Success, Effect +0, 4 damage');
    const jack = hero({ skills: { 'jack-of-all-trades': 1 } });
    expect(tap(jack, 'Unarmed', [6, 5, 4]).result).toBe('Success, Effect +1, 5 damage');
  });
});

describe('a hit', () => {
  const hit = (who, damage, more) => who.change('change/take-a-hit', { damage, ...more });
  const left = ({ tracks }) => [tracks.Strength, tracks.Dexterity, tracks.Endurance];
  const states = (who) => who.states.map(({ name }) => name);

  it('comes off End first, and later off the score that is chosen', () => {
    const who = hero();
    expect(hit(who, 2, { 'take-it-on': 'dex' })).toBe('Endurance 7 → 5');
    hit(who, 3, { 'take-it-on': 'dex' });
    hit(who, 1, { 'take-it-on': 'str' });
    hit(who, 1, { 'take-it-on': 'end' });
    expect(left(who)).toEqual([6, 4, 4]);
  });

  it('that End cannot take goes on to the chosen score', () => {
    const who = hero();
    hit(who, 10, { 'take-it-on': 'dex' });
    expect([left(who), states(who)]).toEqual([[7, 4, 0], []]);
  });

  it.each([
    ['cloth', 'no', 1],
    ['cloth', 'yes', 1],
    ['ablat', 'no', 7],
    ['ablat', 'yes', 2],
    ['reflec', 'no', 10],
    ['reflec', 'yes', 0],
  ])('of 10 through %s (laser: %s) does %i', (wearing, laser, lost) => {
    const who = hero({ scores: { end: 12 }, gear: [wearing] });
    hit(who, 10, { wearing, 'from-a-laser': laser });
    expect(who.tracks.Endurance).toBe(12 - lost);
  });

  it('is met with the best armour that is owned, unless another is chosen', () => {
    expect(hit(hero({ gear: ['jack', 'mesh', 'reflec'] }), 6)).toBe('Endurance 7 → 6');
    expect(() => hit(hero(), 6, { wearing: 'cloth' })).toThrow('no longer a choice');
  });

  it('leaves one unconscious with two scores at 0, and dead with three', () => {
    const who = hero();
    hit(who, 13);
    expect(states(who)).toEqual([]);
    hit(who, 1, { 'take-it-on': 'str' });
    expect(states(who)).toEqual(['Unconscious']);
    hit(who, 50);
    expect([left(who), states(who)]).toEqual([[0, 0, 0], ['Dead']]);
  });

  it('lowers the DM until it is healed by hand, which stops at the full score', () => {
    const who = hero({ skills: { admin: 0 } });
    const effect = () => task(who, { characteristic: 'end' }, [4, 4]).result;
    hit(who, 5);
    expect(effect()).toBe('Failure, Effect −2');
    who.change('raise', { track: 'track/end', amount: 5 });
    expect(effect()).toBe('Success, Effect +0');
    expect(() => who.change('raise', { track: 'track/end' })).toThrow('Endurance cannot go above 7.');
  });
});

describe('training', () => {
  const pupil = () => hero({ skills: { piloting: 2, mechanics: 2, 'jack-of-all-trades': 1, admin: 0 } });
  const closed = (prompt, id) => prompt.options.find((option) => option.id === id).closed;

  it('takes the sum of all skill levels plus the level sought, and weeks are saved until then', () => {
    const who = pupil();
    expect(who.award('training', 4)).toBeUndefined();
    expect(closed(who.award('training', 3), 'piloting')).toBe('Level 3 takes eight weeks.');
    who.award('training', 3, 'save-the-weeks');
    who.award('training', 1, 'piloting');
    expect(who.actor.values).toMatchObject({ 'skill.piloting': 3, 'weeks-saved': 0 });
  });

  it('counts each level that it has bought towards the next', () => {
    const who = pupil();
    who.award('training', 5 + (5 + 1) + (6 + 2) + 3, 'recon', 'recon', 'recon');
    expect(who.actor.values).toMatchObject({ 'skill.recon': 2, 'weeks-saved': 3 });
  });

  it('cannot teach Jack-of-all-Trades', () => {
    expect(closed(pupil().award('training', 52), 'jack-of-all-trades')).toBe('It cannot be learned.');
  });

  it('buys six levels at most, and saves the rest', () => {
    const who = hero();
    expect(
      who.award('training', 52, 'admin', 'broker', 'comms', 'recon', 'steward', 'tactics'),
    ).toBeUndefined();
    expect(who.actor.values['weeks-saved']).toBe(46);
  });
});

it('a veteran of every skill can spend years of saved weeks', () => {
  const rows = cepheus.pack.tables.skills.rows.filter(({ includes }) => !includes);
  const skills = Object.fromEntries(
    rows.map(({ id }, place) => [id, place % 3]).filter(([, level]) => level),
  );
  const who = hero({ skills, 'weeks-saved': 2000 });
  expect(who.award('training', 1, ...Array(6).fill('advocate'))).toBeUndefined();
  expect(who.actor.values['skill.advocate']).toBe((skills.advocate ?? -1) + 6);
});

describe('the shop', () => {
  it('sells at its prices from what creation left, and weighs what is owned', () => {
    const who = hero({ credits: 9000, cash: 1000, gear: ['cutlass'] });
    expect(who.change('buy', { basket: ['revolver*2', 'cloth*1'] })).toBe('Revolver ×2 · Cloth, for Cr550');
    expect(who.belongings).toMatchObject({
      money: { words: 'Cr450' },
      facts: [{ label: 'Load', value: '5.05' }],
    });
    expect(who.item('Revolver').roll.choices.weapon).toBe('revolver');
    expect(() => who.change('buy', { basket: ['laser-pistol*1'] })).toThrow('you have 450 credits');
  });

  it.each([
    [undefined, 'gauss-rifle', 'battle-dress'],
    [5, 'rifle', 'auto-rifle'],
  ])('under max-tech-level %s sells a %s and no %s, which can still be found', (level, sold, unsold) => {
    const who = hero({ cash: 500_000 }, level ? { 'max-tech-level': level } : {});
    who.change('buy', { basket: [`${sold}*1`] });
    expect(() => who.change('buy', { basket: [`${unsold}*1`] })).toThrow(/tech level/i);
    who.change('find', { basket: [`${unsold}*1`] });
    expect(who.belongings.things.map(({ id }) => id)).toEqual([`item/${sold}`, `item/${unsold}`]);
  });

  it('follows a GM’s edited tables', () => {
    const pack = structuredClone(cepheus.pack);
    Object.assign(
      pack.tables.weapons.rows.find(({ id }) => id === 'dagger'),
      { price: 1, damage: '2d4' },
    );
    const who = new Hero(cepheus, { cash: 1 }, {}, pack);
    who.change('buy', { basket: ['dagger*1'] });
    expect(who.plan('roll/attack', { weapon: 'dagger' }).dice).toEqual([6, 6, 4, 4]);
  });

  it('leaves every roll open to one who owns a heap of everything', () => {
    const who = hero();
    const { wares } = who.move('find').fields[0].shop;
    who.change('find', { basket: wares.map(({ id }) => `${id}*100`) });
    expect(who.moves.filter(({ closed }) => closed)).toEqual([]);
    expect(who.item('Laser Rifle').value).toBe('5d6');
  });
});
