import { describe, expect, test } from 'vitest';
import { micronauts } from '@/lib/systems/micronauts';
import { ACROYEAR, edited, planOf, play, rowOf, whole } from './play';

const acroyear = (tables) => rowOf(tables.species, 'acroyear');
const limit = (trait, bound, sides) => ({ trait, bound, sides });
const rename = (tables, from, to) =>
  Object.assign(tables, JSON.parse(JSON.stringify(tables).replaceAll(`"${from}"`, `"${to}"`)));
const withDice = (tables, dice) => tables.dice.rows.forEach((row, index) => (row.sides = dice[index]));

test('the built-in pack passes its own schema unchanged, and marks what is ours', () => {
  expect(edited(() => {})).toEqual(micronauts.pack);
  const ours = Object.entries(micronauts.pack.tables).filter(([, { source }]) => source !== 'published');
  expect(ours.map(([id, { source }]) => `${id} ${source}`).sort()).toEqual(
    ['dice', 'downgrades', 'ranks', 'resource-roll', 'species'].map((id) => `${id} stand-in`),
  );
});

test.each([
  ['also has the id "acroyear"', (t) => t.species.rows.push(acroyear(t))],
  ['Attributes batch needs exactly 5', (t) => (t.traits.rows[0].batch = 'talents')],
  ['needs the trait "fate"', (t) => rename(t, 'fate', 'doom')],
  ['need the row "enigma"', (t) => rename(t, 'enigma', 'luck')],
  ['Dice of a batch: This needs exactly 5', (t) => t.dice.rows.pop()],
  ['must give a smaller die', (t) => (t.downgrades.rows[0].to = 6)],
  ['From 6 is listed twice', (t) => t.downgrades.rows.push({ id: 'again', from: 6, to: 2 })],
  ['Racial traits: This needs exactly 5', (t) => acroyear(t).racial.pop()],
  ['"charm" is not in Traits', (t) => (acroyear(t).racial[0] = 'charm')],
  ['Armour is listed twice', (t) => (acroyear(t).racial[0] = 'armour')],
  ['never Racial', (t) => (acroyear(t).racial[0] = 'species')],
  ['its die to itself', (t) => acroyear(t).speciesDie.push('species')],
  ['"luck" is not in Traits', (t) => acroyear(t).limitations.push(limit('luck', 'most', 6))],
  ['no way to assign the Attributes', (t) => acroyear(t).limitations.push(limit('endurance', 'most', 6))],
  [
    'no way to assign the Talents',
    (t) => acroyear(t).limitations.push(limit('fly', 'most', 4), limit('duel', 'most', 4)),
  ],
  ['Acroyear, Limitations: They leave no way', (t) => withDice(t, [4, 4, 6, 6, 6])],
  ['kept for what a player writes', (t) => (t.fates.rows[0].id = 'own')],
  ['also has the id "hero"', (t) => (t.fates.rows[0].labels[1].id = 'hero')],
  ['"wits" is not in Traits', (t) => t.pools.rows[0].traits.push('wits')],
  ['must always be rolled', (t) => t['resource-roll'].rows.shift()],
  ['Dice: This takes at most 2', (t) => (t.ranks.rows[0].dice = [4, 4, 4])],
])('a pack is refused with: %s', (words, edit) => {
  expect(() => edited(edit)).toThrow(words);
});

describe('an edited pack', () => {
  const plain = (tables) => (tables.species.rows = [{ ...acroyear(tables), limitations: [] }]);

  test('with like dice deals each distinct arrangement once', () => {
    const pack = edited((tables) => {
      plain(tables);
      withDice(tables, [20, 8, 6, 8, 6]);
    });
    // 5! / (2! × 2!).
    const { next } = play({}, { pack, house: { assignment: 'roll' } });
    expect(next.dice).toEqual([30]);
    expect(next.rows[0].label).toBe('Agility D6, Precision D6, Strength D8, Endurance D8, Enigma D20');
  });

  test.each(['choose', 'roll'])('is asked no question with one answer, under assignment=%s', (assignment) => {
    const pack = edited((tables) => {
      plain(tables);
      withDice(tables, [8, 8, 8, 8, 8]);
      tables.callings.rows = [rowOf(tables.callings, 'healer')];
      tables.fates.rows = [{ ...tables.fates.rows[0], labels: [{ id: 'hero', name: 'Hero' }] }];
    });
    const { next, values, sheet } = play({}, { pack, house: { assignment, 'own-callings': false } });
    expect([next.step, values['trait.armour'], sheet.headline]).toEqual([
      'weapon',
      'D8 + D8 + d8',
      'Acroyear · Calling: Healer · Fate: Hero',
    ]);
  });

  test('whose limitations settle one batch goes on to the next', () => {
    const limitations = ['agility', 'precision', 'strength', 'endurance'].map((id, n) =>
      limit(id, 'most', 4 + 2 * n),
    );
    const pack = edited((tables) => Object.assign(acroyear(tables), { limitations }));
    const { next, values } = play({ species: 'acroyear' }, { pack });
    expect([next.step, values['die.enigma']]).toEqual(['assign/talents', 12]);
  });

  test('can change the resource roll, and give another Fate the escape', () => {
    const pack = edited((tables) => {
      tables['resource-roll'].rows = [{ id: 'species' }, { id: 'calling' }];
      rowOf(tables.fates, 'sidekick').move = 'escape';
    });
    const persona = play(whole(ACROYEAR), { pack });
    expect(planOf(persona, 'resource').dice).toEqual([8, 10]);
    expect(planOf(persona, 'escape').dice).toEqual([4, 4]);
  });
});
