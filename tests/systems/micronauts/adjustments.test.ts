import { expect, test } from 'vitest';
import { adjust, adjustableIn } from '@/lib/engine/adjust';
import { pin } from '@/lib/engine/system';
import { micronauts } from '@/lib/systems/micronauts';
import { behind } from '@/tests/engine/support/behind';
import { check } from '@/tests/engine/support/forge';
import { ACROYEAR, ARCHVILLAIN, HOMEWORLDER, itemOf, MENTOR, planOf, play, seated, whole } from './play';

const game = pin(micronauts);
const acroyear = seated(whole(ACROYEAR));
const adjusted = (id, value) => acroyear.fork().act({ kind: 'adjust', id, value });

/** With every die that a GM may set at one end of its range. */
function allAt(end, script, totals = {}) {
  const persona = play(script, { totals });
  const { life, actor } = persona;
  adjust(
    game,
    life,
    adjustableIn(game, life).map((offer) => ({ id: offer.id, value: offer[end] })),
  );
  return { ...persona, sheet: micronauts.sheet(life.values, life.tables, actor) };
}

test('a GM may set the fifteen own dice and the five Racial ones, to real dice only', () => {
  expect(adjustableIn(game, acroyear.now.life)).toHaveLength(20);
  for (const sides of [0, 7, 20])
    expect(() => adjusted('die.fly', sides)).toThrow('Fly die is 4, 6, 8, 10 or 12.');
  expect(() => adjusted('racial.fly', 8)).toThrow('not a number that can be adjusted');
});

test('an adjustment to a die that the pack does not have lies dormant', () => {
  expect(adjust(game, play(whole(ACROYEAR)).life, [{ id: 'die.fly', value: 7 }])).toEqual([]);
});

test('the trait follows its die, past a limitation too', () => {
  expect(adjusted('die.endurance', 4).values['trait.endurance']).toBe('D4 + D10 + d10');
  expect(adjusted('racial.endurance', 6).values['trait.endurance']).toBe('D10 + D6 + d10');
});

test('the species die changes on every trait that takes it, and the file verifies', () => {
  const { values, file } = adjusted('die.species', 4);
  expect(values).toMatchObject({
    'trait.species': 'd4',
    'trait.endurance': 'D10 + D10 + d4',
    'trait.armour': 'D6 + D8 + d4',
  });
  expect(check(file).result).toBe('verified');
});

test.each([
  ['min', 4],
  ['max', 12],
])('the sheet and the moves work with every die at its %s', (end, sides) => {
  const persona = allAt(end, whole(HOMEWORLDER, { ...MENTOR, ...ARCHVILLAIN }));
  expect(itemOf(persona.sheet, 'Pilot-Blast').value).toBe(`D${sides} + D${sides} + D${sides} + d${sides}`);
  expect(planOf(persona, 'pool', { traits: ['agility', 'duel'] }).dice).toEqual(Array(3).fill(sides));
  expect(planOf(persona, 'resource').dice).toEqual([sides, sides]);
  expect(planOf(persona, 'escape').dice).toEqual(Array(4).fill(sides));
  const loan = planOf(persona, 'lend-enigma', { persona: 'kit' }, [{ id: 'kit', name: 'Kit' }]);
  expect(loan.read([]).changes[0].id).toBe(`loan/me/${sides}-0-${sides}`);
});

test('a downgrade falls from the die that the GM set', () => {
  const guard = whole(HOMEWORLDER, { calling: 'bodyguard' });
  expect(itemOf(allAt('max', guard, { 'fate-downgrades': 1 }).sheet, 'Fate').value).toBe('D10 + D10');
  expect(() => planOf(allAt('min', guard), 'downgrade-fate')).toThrow('can fall no further');
});

test('a pool opens the batches and the adjustments behind its traits', () => {
  expect(behind(adjusted('die.fly', 12), 'Agility-Fly')).toEqual([
    ['Agility D6', 'assign/attributes'],
    ['Fly D6', 'assign/talents'],
    ['Fly D6 → D12', 'adjust'],
  ]);
});

test('a Racial trait opens the species as well as its batches', () => {
  expect(behind(acroyear, 'Duel')).toEqual([
    ['Racial dice for Strength, Endurance, Duel, Weapon and Armour', 'species'],
    ['Duel D12', 'assign/talents'],
    ['Duel D12 + D6', 'assign/racial'],
  ]);
});
