import { describe, expect, test } from 'vitest';
import { ACROYEAR, edited, HOMEWORLDER, itemOf, movesOf, planOf, play, rowOf, whole } from './play';

const guard = (steps, pack = undefined) =>
  play(whole(HOMEWORLDER, { calling: 'bodyguard' }), { totals: { 'fate-downgrades': steps }, pack });

describe('a Bodyguard’s Fate (ruling 6)', () => {
  test('is downgraded by the GM, without a roll', () => {
    expect(movesOf(guard(0)).filter(({ gmOnly }) => gmOnly)).toMatchObject([{ id: 'downgrade-fate' }]);
    const plan = planOf(guard(0), 'downgrade-fate');
    expect(plan.dice).toEqual([]);
    expect(plan.read([])).toMatchObject({
      result: 'Fate falls from D12 + D6 to D10 + D4',
      changes: [{ character: 'me', id: 'fate-downgrades', amount: 1 }],
    });
  });

  test.each([
    [-1, [12, 6]],
    [1, [10, 4]],
    [2, [8, 4]],
    [9, [4, 4]],
  ])('after %i downgrades is %j on the sheet and in pools', (steps, dice) => {
    const persona = guard(steps);
    expect(itemOf(persona.sheet, 'Fate').value).toBe(`D${dice[0]} + D${dice[1]}`);
    expect(planOf(persona, 'pool', { bonus: ['fate'] }).dice).toEqual(dice);
    expect(persona.values['trait.fate']).toBe('D12 + D6');
  });

  test('says on the sheet what it was', () => {
    expect(itemOf(guard(1).sheet, 'Fate').note).toBe('Sidekick, downgraded from D12 + D6');
    expect(itemOf(guard(0).sheet, 'Fate').note).toBe('Sidekick');
  });

  test('stops at D4', () => {
    expect(planOf(guard(3), 'downgrade-fate').read([]).result).toBe('Fate falls from D6 + D4 to D4 + D4');
    expect(() => planOf(guard(4), 'downgrade-fate')).toThrow('Fate is at D4 + D4, and can fall no further.');
  });

  test('keeps its species die', () => {
    const pack = edited((tables) => rowOf(tables.species, 'homeworlder').speciesDie.push('fate'));
    expect(itemOf(guard(1, pack).sheet, 'Fate').value).toBe('D10 + D4 + d6');
  });

  test('follows a GM’s own ladder', () => {
    const pack = edited((tables) => (tables.downgrades.rows = [{ id: 'd12', from: 12, to: 6 }]));
    expect(itemOf(guard(2, pack).sheet, 'Fate').value).toBe('D6 + D6');
  });
});

test('nobody else’s Fate is downgraded', () => {
  expect(() => planOf(play(whole(ACROYEAR)), 'downgrade-fate')).toThrow('There is no roll');
});
