import { beforeAll, describe, expect, test } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { replay } from '@/lib/engine/replay';
import { toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { characterDetails } from '@/lib/views/character';
import { micronauts } from '@/lib/systems/micronauts';
import { viaJson } from '@/tests/engine/support/table';
import { BATCHES, CALLINGS, DICE, FATES } from './book';
import { rowOf } from './play';

const STAMP = { at: '2030-01-01T00:00:00.000Z', by: 'tester' };
const { species } = micronauts.pack.tables;

describe.each([
  ['the book', {}, ['own']],
  ['dealt dice and listed Callings', { assignment: 'roll', 'own-callings': false }, []],
])('automatic play under %s', (name, house, own) => {
  let characters, all;
  beforeAll(() => {
    const game = pin(micronauts, house);
    characters = Array.from({ length: 120 }, (_, index) => autoplay(game, `${name} ${index}`, STAMP));
    all = characters.map(({ standing }) => replay(standing).life.values);
  });

  test('uses each die of each batch once, within the species’ limitations', () => {
    for (const values of all) {
      const { racial, limitations } = rowOf(species, values.species);
      const dice = (kind, traits) => traits.map((id) => values[`${kind}.${id}`]).sort((a, b) => a - b);
      for (const traits of Object.values(BATCHES)) expect(dice('die', traits)).toEqual(DICE);
      expect(dice('racial', racial)).toEqual(DICE);
      for (const { trait, bound, sides } of limitations) {
        expect((values[`die.${trait}`] - sides) * (bound === 'least' ? 1 : -1)).toBeGreaterThanOrEqual(0);
      }
    }
  });

  test('uses every species, Calling, Fate, weapon and armour', () => {
    const used = (id) => new Set(all.map((values) => values[id]));
    expect(used('species')).toEqual(new Set(species.rows.map(({ id }) => id)));
    expect(used('calling')).toEqual(new Set([...Object.keys(CALLINGS), ...own]));
    expect(used('fate')).toEqual(new Set([...Object.keys(FATES), ...own]));
    expect([used('weapon'), used('armour')]).toEqual([
      new Set(['melee', 'blast']),
      new Set(['worn', 'none']),
    ]);
  });

  test('makes files that verify, and that can be drawn without their texts', () => {
    for (const character of characters.slice(0, 10)) {
      expect(verify(viaJson(toFile(character, {})), [micronauts]).result).toBe('verified');
      const { sheet, story, log, turn } = characterDetails(character, {});
      expect(turn).toBeUndefined();
      expect(JSON.stringify([sheet, story, log])).not.toMatch(/undefined|NaN/);
    }
  });
});
