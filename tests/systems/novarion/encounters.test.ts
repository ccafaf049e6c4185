import { describe, expect, test } from 'vitest';
import { choicesShown } from '@/lib/engine/play/fields';
import { planMove } from '@/lib/engine/play/make';
import { novarion } from '@/lib/systems/novarion';
import { BENCH } from './bench';
import { play, scores } from './play';

const { tables } = BENCH;
const BASE = play(scores({ dex: 14 })).values;
const [{ id: faction, name }] = tables.factions.rows;

const member = (more) => ({ values: { ...BASE, ...more }, tables });
const alert = (level) => member({ foci: ['alert'], 'focus.alert': level });
const known = (value) => member({ [`reputation.${faction}`]: value });

const movesOf = (...party) =>
  novarion.play.sheetMoves({ id: 'me', ...party[0], texts: {}, play: {}, party }, []);
const planOf = (party, move, choices = {}) => planMove(movesOf(...party), move, choices).plan;
const chances = (plan) => plan.figures()[0].rows.map(({ value }) => value);

describe('initiative', () => {
  test('is 1d8 and DEX', () => {
    const plan = planOf([member()], 'initiative');
    expect([plan.dice, plan.read([5]).result]).toEqual([[8], '6']);
    expect(plan.figures()[0].rows[3]).toMatchObject({ label: '6 or more', value: '50%' });
  });

  test('is the better of two with Alert, whose second level acts first', () => {
    const plan = planOf([alert(1)], 'initiative');
    expect(plan.read([2, 7])).toMatchObject({ result: '8', dropped: [0] });
    expect([plan.dice, chances(plan)[3]]).toEqual([[8, 8], '75%']);
    expect(plan.read([2, 7]).details.join()).not.toContain('Acts first');
    expect(
      planOf([alert(2)], 'initiative')
        .read([2, 7])
        .details.join(),
    ).toContain('Acts first');
  });

  test('is the better of two for the group of someone Alert', () => {
    const helped = { perks: ['alert'] };
    const plan = planOf([member(), alert(2)], 'initiative', helped);
    expect([plan.dice, plan.read([1, 1]).details.join()]).toEqual([
      [8, 8],
      expect.not.stringContaining('first'),
    ]);
    expect(() => planOf([member(), member()], 'initiative', helped)).toThrow('does not ask for "perks"');
  });

  test('tells nothing of a closed sheet, and takes the table’s word for it', () => {
    const beside = (companion) => [member(), { ...companion, closed: true }];
    const offered = (companion) => JSON.stringify(movesOf(...beside(companion)));
    expect(offered(alert(1))).toBe(offered(member()));
    expect(planOf(beside(alert(1)), 'initiative', { perks: ['alert'] }).dice).toEqual([8, 8]);
    expect(planOf(beside(alert(1)), 'initiative').dice).toEqual([8]);
  });
});

describe('a Reaction Roll', () => {
  test.each([
    [[1, 1], 'Hostile, on 2'],
    [[1, 2], 'Negative, on 3'],
    [[1, 4], 'Negative, on 5'],
    [[1, 5], 'Neutral, on 6'],
    [[2, 6], 'Neutral, on 8'],
    [[3, 6], 'Positive, on 9'],
    [[5, 6], 'Positive, on 11'],
    [[6, 6], 'Friendly, on 12'],
  ])('of %j is %s, whatever the Reputation, with no faction', (faces, result) => {
    expect(planOf([known(3)], 'reaction').read(faces).result).toBe(result);
  });

  test('adds the whole party’s Reputation with the faction, and has exact odds', () => {
    const plan = planOf([known(-1), known(3)], 'reaction', { faction });
    expect(plan.read([6, 6])).toMatchObject({
      result: 'Friendly, on 14',
      details: [`Rolled 6 and 6, Reputation with ${name} +2.`],
    });
    // 0, 3, 12, 15 and 6 ways in 36.
    expect(chances(plan)).toEqual(['0%', '8%', '33%', '42%', '17%']);
  });

  test('holds that Reputation to 3 either way, also when the GM rolls', () => {
    expect(planOf([known(2), known(2)], 'reaction', { faction }).read([1, 1]).result).toBe('Negative, on 5');
    const moves = novarion.play.gmRolls({ party: [known(-3), known(-2)], extras: [], tables });
    expect(planMove(moves, 'reaction', { faction }).plan.read([1, 2]).result).toBe('Hostile, on 0');
  });
});

describe('a skill check', () => {
  const check = (party, more) => planOf(party, 'skill-check', { skill: 'pilot', attribute: 'dex', ...more });

  test('has the party’s Reputation taken off its difficulty', () => {
    const plan = check([known(1), known(1)], { difficulty: 10, faction });
    expect([plan.read([4, 4]).result, chances(plan)]).toEqual(['Passed, 8 against 8', ['42%']]);
    expect(check([known(-1)], { difficulty: 8, faction }).read([4, 4]).result).toBe('Failed, 8 against 9');
    expect(check([known(2)], { difficulty: 10 }).read([4, 4]).result).toBe('Failed, 8 against 10');
    expect(check([known(2)], { faction }).read([4, 4])).toMatchObject({
      result: '8',
      details: expect.arrayContaining([`Reputation with ${name} lowers the difficulty by 2.`]),
    });
  });

  test('has a form that follows the skill with its usual attribute, until another is picked', () => {
    const [{ fields }] = movesOf(member());
    const attribute = (...choices) => choicesShown(fields, ...choices).attribute;
    expect(['talk', 'notice', 'fix', 'exert', 'stab'].map((skill) => attribute({ skill }))).toEqual([
      'cha',
      'wis',
      'int',
      'str',
      'dex',
    ]);
    expect(attribute({ skill: 'talk', attribute: 'con' })).toBe('con');
    expect(attribute({}, { skill: 'talk', attribute: 'con' })).toBe('con');
    expect(attribute({ skill: 'fix' }, { skill: 'talk', attribute: 'con' })).toBe('int');
  });
});
