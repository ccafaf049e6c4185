import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replayOf } from '@/lib/engine/character/character';
import { toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { checkGame } from '@/lib/language/check';
import { customSystem, soundGame } from '@/lib/language/load';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { Hero } from './in-play';
import { playWith } from './support';

const text = readFileSync('tests/language/games/point-buy.yaml', 'utf8');
const system = customSystem(soundGame(text));
const GREENHORNS = { 'build-points': 12, 'no-implants': true };

// 16 points, and 1 + 3 for the flaws, make 20. The edges take 2 + 3, and the attributes 4 + 3 + 4 + 2, which leaves 2.
// Those give 4 + 2 × 2 levels of skill, of which 7 are taken.
const MINER = {
  flaws: { 'in-debt': 1, 'the-shakes': 1 },
  edges: { tough: 1, 'wired-reflexes': 1 },
  attributes: { muscle: 2, reflex: 1, wits: 2, nerve: 2 },
  skills: { drilling: 3, piloting: 2, repair: 2 },
  'company-store': { 'ice-axe': 1 },
  'your-contract': 'written',
};

const miner = () => new Hero(system, playWith(system, MINER).values);

test('the game is sound, and automatic play reaches all of it', () => {
  expect(checkGame(text)).toEqual({ problems: [], warnings: [], unreached: [], lives: 500 });
});

describe('a miner', () => {
  test('has what the points bought', () => {
    const { values, prompt, story } = playWith(system, MINER);
    expect(prompt).toBeUndefined();
    expect(values).toEqual({
      'attributes.muscle': 3,
      'attributes.reflex': 2,
      'attributes.wits': 3,
      'attributes.nerve': 3,
      'skills.drilling': 3,
      'skills.piloting': 2,
      'skills.repair': 2,
      edges: ['tough', 'wired-reflexes'],
      flaws: ['in-debt', 'the-shakes'],
      gear: ['ice-axe'],
      scrip: 300 - 200 - 60,
      experience: 1,
    });
    expect(story).toEqual(['Owed the company before the first shift.', 'Signed for five years on the ice.']);
    const figures = ['Health', 'Reaction', 'Air hours'].map((label) => Number(miner().item(label).value));
    expect(figures).toEqual([4 + 3 * 2 + 2, 2 + 3 + 2, 3]);
  });

  test.each([
    [
      { flaws: { 'in-debt': 1, 'the-shakes': 1, 'brittle-bones': 1 } },
      'That takes 3 points, and you have 2.',
    ],
    [{ edges: { tough: 2 } }, 'Tough cannot be above 1.'],
    [{ edges: { 'nest-egg': 1 } }, 'Needs no In debt.'],
    [{ edges: { 'wired-reflexes': 1, 'pure-blood': 1 } }, 'Wired reflexes cannot be taken with Pure blood.'],
    [{ attributes: { muscle: 2, reflex: 4 } }, 'That takes 16 points, and you have 15.'],
    [{ attributes: { nerve: 5 } }, 'Nerve cannot be above 5.'],
    [{ skills: { piloting: 3 } }, 'Piloting cannot be above 2.'],
    [{ skills: { drilling: 3, brawling: 3, repair: 3 } }, 'That takes 9 points, and you have 8.'],
    [{ 'company-store': { 'ice-axe': 2 } }, 'That costs 120 chits, and you have 100 chits.'],
  ])('cannot take %j', (answers, refusal) => {
    expect(() => playWith(system, { ...MINER, ...answers })).toThrow(refusal);
  });

  test('has fewer points and no implants as a greenhorn', () => {
    expect(system.presets.find(({ id }) => id === 'greenhorns').values).toEqual(GREENHORNS);
    expect(playWith(system, { flaws: {} }, GREENHORNS).prompt.points).toBe(12);
    expect(() => playWith(system, MINER, GREENHORNS)).toThrow('No implants');
  });

  test('rolls worse with each wound', () => {
    const hero = miner();
    // Drilling 3 and Muscle 3 need 4 on the dice, then 5 with the shakes, and 7 when hurt as well.
    const chance = () => hero.odds('roll/task', { skill: 'drilling', attribute: 'muscle' }).Passed;
    const after = (damage) => {
      hero.change('change/take-a-hit', { damage });
      return [hero.tracks.Health, hero.states.map(({ name }) => name)];
    };
    expect(chance()).toBeCloseTo(33 / 36);
    expect(after(5)).toEqual([7, []]);
    expect(chance()).toBeCloseTo(30 / 36);
    expect(after(1)).toEqual([6, ['Hurt']]);
    expect(chance()).toBeCloseTo(21 / 36);
    expect(after(9)).toEqual([0, ['Out cold']]);
  });

  test('buys levels with experience, up to the attribute, and saves the rest', () => {
    const hero = miner();
    expect(() => hero.award('end-of-a-haul', 4, { drilling: 1 })).toThrow('Drilling cannot be above 3.');
    expect(() => hero.award('end-of-a-haul', 4, { haggling: 2 })).toThrow(
      'That takes 6 points, and you have 5.',
    );
    hero.award('end-of-a-haul', 4, { repair: 1 });
    expect(hero.actor.values).toMatchObject({ 'skills.repair': 3, experience: 1 + 4 - 3 });
  });
});

test.each([
  [16, {}],
  [12, GREENHORNS],
])('lives on %i points finish, verify, and account for every point', (points, houseRules) => {
  const COSTS = { tough: 2, 'wired-reflexes': 3, 'pure-blood': 1, 'nest-egg': 1 };
  const REFUNDS = { 'brittle-bones': 2, 'in-debt': 1, 'the-shakes': 3 };
  const total = (ids, each) => ids.reduce((sum, id) => sum + each(id), 0);
  for (let seed = 0; seed < 20; seed++) {
    const character = autoplay(pin(system, houseRules), `${seed}`, {
      at: '2030-01-01T00:00:00.000Z',
      by: 'cli',
    });
    const { prompt, life } = replayOf(character);
    const { edges = [], flaws = [], experience, ...values } = life.values;
    const raised = (id) => values[`attributes.${id}`] - 1;
    const attributes = 2 * raised('muscle') + 3 * raised('reflex') + 2 * raised('wits') + raised('nerve');
    const left = points + total(flaws, (id) => REFUNDS[id]) - total(edges, (id) => COSTS[id]) - attributes;
    const skills = Object.keys(values).filter((id) => id.startsWith('skills.'));
    expect(prompt).toBeUndefined();
    expect(left).toBeGreaterThanOrEqual(0);
    expect(total(skills, (id) => values[id]) + experience).toBe(4 + 2 * left);
    expect(edges.includes('wired-reflexes') && edges.includes('pure-blood')).toBe(false);
    expect(verify(JSON.parse(JSON.stringify(toFile(character, {}))), SYSTEMS).result).toBe('verified');
  }
});
