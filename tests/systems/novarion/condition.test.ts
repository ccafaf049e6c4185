import { describe, expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { fire } from '@/lib/systems/novarion/condition/ammunition';
import { inPlay } from '../../engine/support/in-play';
import { BENCH } from './bench';
import { play } from './play';

/** An Expert with scores of 10, here with 8 hit points. */
const PLAIN = { ...play().values, 'hit-points': 8 };
const hero = (values = {}) => inPlay(novarion, { ...PLAIN, ...values }, BENCH.tables);
const hit = (amount, values) => hero(values).make('damage', { amount });
const health = ({ tracks, states }) => [tracks['Hit points'], ...states];

describe('hit points', () => {
  test('fall to 0 and no further, and leave the maximum alone', () => {
    expect(health(hit(3))).toEqual([5]);
    expect(hit(30).track('Hit points')).toMatchObject({ value: 0, max: 8 });
  });

  test('heal up to the maximum', () => {
    expect(health(hit(3).make('heal', { amount: 2 }))).toEqual([7]);
    expect(health(hit(3).make('heal', { amount: 9 }))).toEqual([8]);
    expect(() => hero().make('heal')).toThrow('at their maximum');
  });

  test('rise by as much as the maximum does', () => {
    expect(health(hit(3).adjust({ 'hit-points': 13 }))).toEqual([10]);
  });

  test('stop at 0 when the maximum falls under the damage, and heal from there', () => {
    const shrunk = hit(6).adjust({ 'hit-points': 4 });
    expect(health(shrunk)).toEqual([0]);
    expect(health(shrunk.make('heal', { amount: 1 }))).toEqual([1]);
  });
});

describe('the wounded states', () => {
  test('a lethal hit to 0 wounds mortally, and then any damage or six rounds kill', () => {
    expect(health(hit(7))).toEqual([1]);
    expect(health(hit(8))).toEqual([0, 'Mortally wounded']);
    expect(health(hit(8).make('damage'))).toEqual([0, 'Dead']);
    expect(health(hit(8).make('die'))).toEqual([0, 'Dead']);
  });

  test('a non-lethal hit to 0 knocks out, until 1 hit point comes back', () => {
    const out = () => hit(8).make('non-lethal');
    expect(health(out())).toEqual([0, 'Out cold']);
    expect(health(out().make('come-round'))).toEqual([1]);
    expect(health(out().make('damage'))).toEqual([0, 'Mortally wounded']);
  });

  test('stabilising leaves a character frail, with 1 hit point after a while', () => {
    const frail = hit(8).make('stabilise');
    expect(health(frail)).toEqual([0, 'Frail']);
    expect(health(frail.make('come-round'))).toEqual([1, 'Frail']);
    expect(health(frail.make('mend'))).toEqual([1]);
  });

  test('any damage kills the frail, whatever their hit points', () => {
    const frail = hit(8).make('stabilise').make('heal', { amount: 5 });
    expect(health(frail)).toEqual([5, 'Frail']);
    expect(health(frail.make('damage'))).toEqual([0, 'Dead']);
  });

  test('neither the mortally wounded nor the dead heal or rest', () => {
    for (const move of ['heal', 'rest']) {
      expect(() => hit(8).make(move)).toThrow('must be stabilised first');
      expect(() => hit(8).make('die').make(move)).toThrow('The dead do not heal.');
    }
  });

  test('a level that comes meanwhile leaves every way out open', () => {
    const raised = (who) => who.adjust({ 'hit-points': 10 });
    expect(health(raised(hit(8)).make('die'))).toEqual([0, 'Dead']);
    expect(health(raised(hit(8)).make('non-lethal'))).toEqual([0, 'Out cold']);
    expect(raised(hit(8).make('non-lethal')).make('come-round').states).toEqual([]);
  });

  test('says what stabilising takes, and that Die Hard needs none', () => {
    const noteOf = ({ vitals }) => vitals.states[0].note;
    expect(noteOf(hit(8))).toMatch(/against 10 .* 8 with a medkit, 6 with a Lazarus patch\.$/);
    expect(noteOf(hit(8, play({ 'inherent-focus': 'die-hard' }).values))).toContain('Die Hard');
  });

  test('an undo cannot leave a state without its cause', () => {
    expect(() => hit(3).make('damage', { amount: 5 }).undo(0)).toThrow('mortally wounded has no hit points');
    expect(() => hit(8).make('stabilise').undo(0)).toThrow('has been ended since');
    expect(() => hit(3).make('heal', { amount: 3 }).undo(0)).toThrow('above their maximum');
    expect(health(hit(8).make('stabilise').undo(1).undo(0))).toEqual([8]);
  });
});

describe('System Strain', () => {
  const strained = (amount) => hero({ 'strain.permanent': 2 }).make('raise', { track: 'strain', amount });

  test('runs from the implants’ share to the Constitution score, and an effect past that fails', () => {
    expect(strained(8).track('System Strain')).toMatchObject({ value: 10, min: 2, max: 10 });
    expect(() => strained(9)).toThrow('An effect that would pass it fails.');
    expect(() => strained(1).make('lower', { track: 'strain', amount: 2 })).toThrow('Implants hold');
  });

  test('is on the sheet as it is now', () => {
    const { values, tables, ...context } = strained(3).actor;
    const items = novarion.sheet(values, tables, context).sections.flatMap((section) => section.items);
    expect(items.find(({ label }) => label === 'System Strain').value).toBe('5 of 10');
  });

  test('falls by 1 a night if fed and well, and never below the implants’ share', () => {
    expect(strained(2).make('rest').tracks['System Strain']).toBe(3);
    expect(strained(2).make('damage').make('rest', { night: 'poorly' }).tracks['System Strain']).toBe(4);
    expect(strained(1).make('rest').make('damage').make('rest').tracks['System Strain']).toBe(2);
  });
});

describe('Effort', () => {
  const spent = () =>
    hero({ effort: 3 }).make('commit/effort/active').make('commit/effort/scene').make('commit/effort/day');

  test('is committed a point at a time, until none is free', () => {
    expect(spent().track('Effort')).toMatchObject({
      value: 0,
      note: '1 while active, 1 for the scene, 1 for the day',
    });
    expect(() => spent().make('commit/effort/day')).toThrow('All your Effort is committed.');
    expect(hero().tracks).not.toHaveProperty('Effort');
  });

  test('comes back when its own period ends, and all of it after a night', () => {
    expect(spent().make('end-scene').track('Effort')).toMatchObject({
      value: 1,
      note: '1 while active, 1 for the day',
    });
    expect(spent().make('release/effort').track('Effort').note).toBe('1 for the scene, 1 for the day');
    expect(() => spent().make('release/effort').make('release/effort')).toThrow('No power is active.');
    expect(spent().make('rest').track('Effort')).toMatchObject({ value: 3, note: '' });
  });

  test('stays committed when its maximum changes', () => {
    expect(spent().adjust({ effort: 4 }).tracks.Effort).toBe(1);
    expect(spent().adjust({ effort: 2 }).make('end-scene').tracks.Effort).toBe(0);
    expect(spent().adjust({ effort: 2 }).make('rest').tracks.Effort).toBe(2);
  });

  test('of a Sunblade is a pool of its own', () => {
    const { tracks } = hero({ effort: 2, 'sunblade-effort': 2 }).make('commit/sunblade-effort/scene');
    expect(tracks).toMatchObject({ Effort: 2, 'Sunblade Effort': 1 });
  });
});

describe('time', () => {
  test('a night gives a hit point for each level, and a VI none', () => {
    expect(health(hit(6).make('rest'))).toEqual([3]);
    expect(health(hit(6, { level: 4 }).make('rest'))).toEqual([6]);
    const android = play({ 'inherent-focus': 'android', 'inherent-focus/bonus-skill': 'work' }).values;
    expect(() => hit(1, { ...android, 'hit-points': 8 }).make('rest')).toThrow('nothing to recover');
  });

  test.each(['Warrior', 'Expert'])('a full %s’s ability is once a scene', (name) => {
    const use = (who) => who.make('lower', { track: 'use/class' });
    const used = () => use(hero({ class: name.toLowerCase() }));
    expect(() => use(used())).toThrow(`${name}’s ability can be used only once a scene.`);
    expect(used().make('end-scene').tracks[`${name}’s ability`]).toBe(1);
    expect(Object.keys(hero({ class: 'psychic' }).tracks)).toEqual(['Hit points', 'System Strain']);
  });

  test('what is once a day waits for the night', () => {
    const used = hero({ foci: ['die-hard'], 'focus.die-hard': 2 }).make('lower', { track: 'use/die-hard/2' });
    expect(() => used.make('end-scene')).toThrow('Nothing comes back');
    expect(used.make('rest').tracks['Die Hard 2']).toBe(1);
  });
});

describe('ammunition', () => {
  const shot = (who, id, amount) => who.make('lower', { track: `magazine/${id}`, amount });
  const gun = (who, name) => [who.tracks[name], who.track(name).note];

  test('a weapon starts loaded, and cannot fire more than it holds', () => {
    const armed = hero({ 'item.revolver': 1, 'item.grenade': 1 });
    expect(fire(armed.actor, 'revolver', 3)).toMatchObject([{ id: 'magazine/revolver', amount: -3 }]);
    expect(fire(armed.actor, 'grenade')).toEqual([]);
    expect(() => fire(shot(armed, 'revolver', 4).actor, 'revolver', 3)).toThrow('Reload it first.');
  });

  test('an energy weapon takes one type A cell for a magazine', () => {
    const armed = shot(hero({ 'item.laser-pistol': 1, 'item.power-cell-type-a': 1 }), 'laser-pistol', 4);
    expect(gun(armed, 'Laser Pistol')).toEqual([6, '1 spare cell']);
    expect(gun(armed.make('reload/laser-pistol'), 'Laser Pistol')).toEqual([10, '0 spare cells']);
    expect(() => shot(armed, 'laser-pistol', 1).make('reload/laser-pistol')).toThrow(
      'takes a type A power cell',
    );
  });

  test('rounds come in boxes of 20, and none is lost or made in reloading', () => {
    const armed = hero({ 'item.combat-rifle': 1, 'item.ammo-20-rounds': 2 });
    const reloaded = (shots) =>
      gun(shot(armed, 'combat-rifle', shots).make('reload/combat-rifle'), 'Combat Rifle');
    expect(() => armed.make('reload/combat-rifle')).toThrow('fully loaded');
    expect(reloaded(3)).toEqual([30, '37 spare rounds']);
    expect(reloaded(25)).toEqual([30, '12 spare rounds']);
    expect(reloaded(30)).toEqual([12, '0 spare rounds']);
  });
});
