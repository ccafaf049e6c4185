import { describe, expect, test } from 'vitest';
import { pin } from '@/lib/engine/system';
import { micronauts } from '@/lib/systems/micronauts';
import { Table } from '@/tests/engine/support/table';
import { BATCHES } from './book';
import { play } from './play';

const house = { assignment: 'roll' };
const STEPS = ['deal/attributes', 'deal/talents', 'deal/identity', 'deal/racial'];

function dealt(species, face, batch = 'attributes') {
  const script = { species, ...Object.fromEntries(STEPS.map((step) => [step, 1])), [`deal/${batch}`]: face };
  const { values } = play(script, { house });
  return BATCHES[batch].map((id) => values[`die.${id}`]);
}

describe('under assignment=roll', () => {
  test.each([
    ['homeworlder', [120, 120, 120, 120]],
    // Endurance takes one of three dice: 3 × 4!.
    ['acroyear', [72, 120, 120, 120]],
    // Agility and Strength take one of two each: 2 × 2 × 3!. Fly takes the D4: 4!.
    ['cragback', [24, 24, 120, 120]],
  ])('%s rolls four dice in one click, each with a side for every legal arrangement', (species, sides) => {
    const { next } = play({ species }, { house });
    const batch = [next, ...next.ahead];
    expect(batch.map(({ step, dice }) => [step, ...dice])).toEqual(
      STEPS.map((step, index) => [step, sides[index]]),
    );
    expect(batch.map(({ rows }) => new Set(rows.map(({ label }) => label)).size)).toEqual(sides);
    expect(batch.map(({ name }) => name)).toEqual(['Attributes', 'Talents', 'Identity', 'Racial']);
  });

  test.each([
    [1, [4, 6, 8, 10, 12]],
    [2, [4, 6, 8, 12, 10]],
    [3, [4, 6, 10, 8, 12]],
    [25, [6, 4, 8, 10, 12]],
    [120, [12, 10, 8, 6, 4]],
  ])('face %i is that arrangement in lexicographic order', (face, dice) => {
    for (const batch of Object.keys(BATCHES)) expect(dealt('homeworlder', face, batch)).toEqual(dice);
  });

  test('the order skips what a limitation forbids', () => {
    expect(dealt('acroyear', 72)).toEqual([12, 10, 6, 8, 4]);
    for (let face = 1; face <= 72; face++) expect(dealt('acroyear', face)[3]).toBeGreaterThanOrEqual(8);
  });

  test('a row names the arrangement that it gives', () => {
    const script = { species: 'acroyear', ...Object.fromEntries(STEPS.map((step) => [step, 2])) };
    const { asked, values, next } = play(script, { house });
    expect(asked['deal/racial'].rows[1].label).toBe(
      'Strength D4, Endurance D6, Duel D8, Weapon D12, Armour D10',
    );
    expect(values).toMatchObject({
      'racial.weapon': 12,
      'racial.armour': 10,
      'trait.armour': 'D10 + D10 + d4',
    });
    expect(next.step).toBe('calling');
  });

  test('a rejected deal is rolled again alone', () => {
    const table = new Table(pin(micronauts, house)).answer('species', 'lumen');
    table.act(table.rollAct()).reject('deal/talents');
    expect(table.now.batch.map(({ step }) => step)).toEqual(['deal/talents']);
    expect(table.act(table.rollAct()).step).toBe('calling');
  });
});

test.each([
  ['deal/attributes', { assignment: 'choose' }, 'Dice assignment, which is set to choose'],
  ['assign/attributes', { assignment: 'roll' }, 'Dice assignment, which is set to roll'],
  ['calling/own', { 'own-callings': false }, 'Own Callings and Fates, which is off'],
  ['fate/own', { 'own-callings': false }, 'Own Callings and Fates, which is off'],
])('%s under %j is refused in the name of the house rule', (step, rules, words) => {
  const table = new Table(pin(micronauts, rules)).answer('species', 'acroyear');
  expect(() => table.answer(step, 'written')).toThrow(`the house rule ${words}`);
});
