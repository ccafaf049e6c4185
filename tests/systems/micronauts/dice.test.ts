import { describe, expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { micronauts } from '@/lib/systems/micronauts';
import { BATCHES, DICE, TRAITS, USUAL_POOLS } from './book';
import { ACROYEAR, HOMEWORLDER, itemOf, marked, placing, play, rowOf, whole } from './play';

const idsOf = (list) => list.map(({ id }) => id);

describe('the published examples', () => {
  test('Agility D12 + D8 with Duel D8', () => {
    const { sheet } = play(HOMEWORLDER);
    expect(marked(itemOf(sheet, 'Agility').notation)).toBe('D12 + _D8_');
    expect(marked(itemOf(sheet, 'Duel').notation)).toBe('D8');
  });

  test('Endurance and Armour share one species die', () => {
    const { sheet } = play(ACROYEAR);
    expect(marked(itemOf(sheet, 'Endurance').notation)).toBe('D10 + _D10_ + *d10*');
    expect(marked(itemOf(sheet, 'Armour').notation)).toBe('D6 + _D8_ + *d10*');
    expect(marked(itemOf(sheet, 'Endurance-Armour').notation)).toBe('D10 + _D10_ + _D8_ + D6 + *d10*');
  });

  test('the stand-in species keep what is known of the game’s own', () => {
    const { species } = micronauts.pack.tables;
    const [acroyear, homeworlder] = [rowOf(species, 'acroyear'), rowOf(species, 'homeworlder')];
    for (const list of [acroyear.racial, acroyear.speciesDie]) {
      expect(list).toEqual(expect.arrayContaining(['endurance', 'armour']));
    }
    const ofExample = (list) => list.filter((id) => id === 'agility' || id === 'duel');
    expect([ofExample(homeworlder.racial), ofExample(homeworlder.speciesDie)]).toEqual([['agility'], []]);
  });
});

describe('the batches', () => {
  const { asked, values, next } = play(whole(ACROYEAR));

  test('follow the species (ruling 2), and lead on to the end', () => {
    expect(Object.keys(asked)).toEqual([
      ...['species', 'assign/attributes', 'assign/talents', 'assign/identity', 'assign/racial'],
      ...['calling', 'fate', 'weapon', 'armour', 'signature', 'background'],
    ]);
    expect(next).toBeUndefined();
  });

  test.each(Object.entries(BATCHES))('%s gives five dice to its five traits', (batch, traits) => {
    const { slots, tokens } = asked[`assign/${batch}`];
    expect(idsOf(slots)).toEqual(traits);
    expect(tokens).toEqual(DICE.map((die) => ({ label: `D${die}`, die })));
  });

  test('the Racial batch is five of the fifteen traits, different for every species', () => {
    expect(idsOf(asked['assign/racial'].slots)).toEqual([
      'strength',
      'endurance',
      'duel',
      'weapon',
      'armour',
    ]);
    const { rows } = micronauts.pack.tables.species;
    expect(new Set(rows.map(({ racial }) => racial.toSorted().join())).size).toBe(rows.length);
  });

  test('leave a trait one die, a Racial trait two, and three at most with the species die', () => {
    expect(TRAITS.map((id) => values[`trait.${id}`])).toEqual([
      ...['D6', 'D8', 'D12 + D12', 'D10 + D10 + d10', 'D4'],
      ...['D10', 'D12 + D6', 'D8', 'D6', 'D4'],
      ...['d10', 'D8', 'D4', 'D12 + D4', 'D6 + D8 + d10'],
    ]);
  });

  test('record each die as its number of sides', () => {
    expect(values).toMatchObject({
      species: 'acroyear',
      'die.species': 10,
      'die.armour': 6,
      'racial.armour': 8,
    });
    expect(Object.keys(values).filter((id) => id.startsWith('racial.'))).toHaveLength(5);
  });

  test('the species die reaches a trait that is not Racial', () => {
    expect(play(HOMEWORLDER).values).toMatchObject({ 'trait.enigma': 'D10 + d6', 'trait.pilot': 'D12 + d6' });
  });

  test('each change to a trait is put down to the batch that made it', () => {
    const changes = play(ACROYEAR).life.changes.filter(({ id }) => id === 'trait.endurance');
    expect(changes.map(({ step, to }) => [step, to])).toEqual([
      ['assign/attributes', 'D10'],
      ['assign/identity', 'D10 + d10'],
      ['assign/racial', 'D10 + D10 + d10'],
    ]);
    expect(changes.map((change) => micronauts.effect(change, micronauts.pack.tables))).toEqual([
      undefined,
      'Endurance D10 + d10',
      'Endurance D10 + D10 + d10',
    ]);
  });
});

describe('an assignment', () => {
  const attributes = (species, sides) => () => play({ species, 'assign/attributes': placing(sides) });

  test('cannot use a die twice', () => {
    expect(
      attributes('homeworlder', { agility: 12, precision: 12, strength: 6, endurance: 4, enigma: 10 }),
    ).toThrow('The same D12 cannot go to both Agility and Precision.');
  });

  test('cannot leave a trait without a die, or reach into another batch', () => {
    const four = { agility: 12, precision: 8, strength: 6, endurance: 4 };
    expect(attributes('homeworlder', four)).toThrow('Enigma still needs');
    expect(attributes('homeworlder', { ...four, duel: 10 })).toThrow('"duel" is not a slot');
  });

  test('cannot go under a least die, but can meet it', () => {
    expect(
      attributes('acroyear', { agility: 8, precision: 4, strength: 12, endurance: 6, enigma: 10 }),
    ).toThrow('Acroyear personas need at least D8 in Endurance, so it cannot take the D6.');
    expect(
      attributes('acroyear', { agility: 6, precision: 4, strength: 12, endurance: 8, enigma: 10 }),
    ).not.toThrow();
  });

  test('cannot go over a greatest die, but can meet it', () => {
    expect(
      attributes('glasswing', { agility: 8, precision: 4, strength: 10, endurance: 6, enigma: 12 }),
    ).toThrow('Glasswing personas need at most D8 in Strength, so it cannot take the D10.');
    expect(
      attributes('glasswing', { agility: 10, precision: 4, strength: 8, endurance: 6, enigma: 12 }),
    ).not.toThrow();
  });

  test('is free of limitations in the Racial batch (ruling 2)', () => {
    const racial = placing({ strength: 12, endurance: 4, duel: 6, weapon: 10, armour: 8 });
    expect(play({ ...ACROYEAR, 'assign/racial': racial }).values['trait.endurance']).toBe('D10 + D4 + d10');
  });

  test('previews the usual pools with the dice placed so far', () => {
    const [{ rows }] = previewOf(
      play(ACROYEAR).asked['assign/identity'],
      placing({ species: 4, calling: 12 }),
    );
    expect(rows.map(({ label }) => label)).toEqual(USUAL_POOLS);
    expect(rows.map(({ notation }) => marked(notation))).toEqual([
      ...['D10 + D8', 'D12 + D12', 'D10 + *d4*', 'D10 + D8', 'D12 + D10', 'D6 + D6', 'D12 + D4'],
    ]);
  });

  test('previews empty pools before any die is placed', () => {
    const [{ rows }] = previewOf(play({ species: 'acroyear' }).next, {});
    expect(rows).toEqual(USUAL_POOLS.map((label) => ({ label, value: 'No dice yet' })));
  });
});
