import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { benefitsOnOffer } from '@/lib/engine/character/benefit-acts';
import { replay } from '@/lib/engine/replay';
import { pin } from '@/lib/engine/system';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { explain } from '@/lib/views/explain';
import { findingsOf } from '@/lib/views/findings';
import { sheetViewOf } from '@/lib/views/sheet';
import { check } from './support/forge';
import { finish } from './support/random-play';
import { Table } from './support/table';

const lived = (system, seed = 'one', house = { connections: true }) =>
  finish(new Table(pin(system, house)), seedrandom(seed));

const take = (table, connection, id = benefitsOnOffer(table.character)[0].id) =>
  table.act({ kind: 'benefit', connection, with: 'partner', id });

const remove = (table) => table.onLatest('remove-benefit', 'benefit');

describe.each(SYSTEMS)('in $name', (system) => {
  it('a benefit raises one number, is marked as a house rule’s, and verifies alone', () => {
    const table = lived(system);
    const [{ id, value, label }] = benefitsOnOffer(table.character);
    expect(table.values[id] ?? -1).toBeLessThan(value);
    take(table, 'first');
    expect(table.values[id]).toBe(value);
    expect(sheetViewOf(table.character).credits).toContainEqual({ id, source: 'Connections' });
    const { seq } = table.entries.at(-1);
    expect(explain(table.character, [id]).steps.at(-1)).toMatchObject({ rule: 'House rule', entries: [seq] });
    expect(findingsOf(table.character).departures).toEqual([
      `Benefit of a connection: ${label} (entry ${seq})`,
    ]);
    expect(table.file.version).toBe(2);
    expect(check(table.file).result).toBe('verified');
  });

  it('a third is refused, and removing both leaves the sheet as it was', () => {
    const table = lived(system);
    const before = { ...table.values };
    take(take(table, 'first'), 'second');
    expect(() => take(table, 'third', 'any')).toThrow('two benefits at most');
    for (const { seq } of table.ofKind('benefit')) table.act({ kind: 'remove-benefit', target: seq });
    expect({ ...table.values }).toEqual(before);
    expect(check(table.file).result).toBe('verified');
  });

  it('there is none by the book, in any preset, or under revision 1', () => {
    for (const { values } of system.presets)
      expect(pin(system, values).rules.houseRules.connections).toBe(false);
    if (system.previous)
      expect(() => pin(system.previous, { connections: true })).toThrow('There is no house rule');
    for (let revision = system; revision; revision = revision.previous)
      expect(() => take(lived(revision, 'one', {}), 'first', 'any')).toThrow(
        'needs the house rule Connections',
      );
  });
});

describe('what each game offers', () => {
  const offers = (id) =>
    ['a', 'b', 'c', 'd'].flatMap((seed) => {
      const { character, values, now } = lived(findSystem(id), seed);
      const offered = benefitsOnOffer(character);
      expect(offered.length).toBeGreaterThan(1);
      const { tables } = now.life;
      return offered.map((offer) => ({ ...offer, row: offer.id.split('.')[1], values, tables }));
    });

  it('HardNova: a skill level, to 3', () => {
    for (const { id, value, values } of offers('hardnova')) {
      expect(value).toBe((values[id] ?? 0) + 1);
      expect(value).toBeLessThanOrEqual(3);
    }
  });

  it('Novarion: a non-psychic skill, to level 1', () => {
    for (const { id, row, value, values, tables } of offers('novarion')) {
      expect(value).toBe(id in values ? 1 : 0);
      expect(values[id] ?? 0).toBe(0);
      expect(['combat', 'non-combat']).toContain(tables.skills.rows.find((each) => each.id === row).kind);
    }
  });

  it('Universe: level 1 in a familiar skill that brings nothing to choose', () => {
    for (const { row, value, values, tables } of offers('universe')) {
      expect([value, values.familiar]).toEqual([1, expect.arrayContaining([row])]);
      expect(['Psionic', 'Vehicle']).not.toContain(tables.skills.rows.find(({ id }) => id === row).group);
      expect(row).not.toBe('linguistics');
    }
  });

  it('Micronauts: a D4 or a D6 grows by one size, but never an Identity die', () => {
    for (const { id, row, value, values } of offers('micronauts')) {
      expect(value).toBe({ 4: 6, 6: 8 }[values[id]]);
      expect(['species', 'calling', 'fate', 'weapon', 'armour']).not.toContain(row);
    }
  });
});

describe('a benefit', () => {
  const hardnova = findSystem('hardnova');

  it('waits for a complete life, and lapses while the life is played again', () => {
    expect(() => take(new Table(pin(hardnova, { connections: true })), 'first', 'any')).toThrow('complete');
    const table = take(lived(hardnova), 'first');
    table.onLatest('reject-roll', 'roll');
    expect(table.now.earned).toEqual([]);
    finish(table);
    expect(table.now.earned).toHaveLength(1);
    expect(check(table.file).result).toBe('verified');
  });

  it('is earned once by each connection, and only from what is on offer', () => {
    const table = take(lived(hardnova), 'first');
    expect(() => take(table, 'first')).toThrow('already');
    expect(() => take(table, 'second', 'ability.fitness')).toThrow('is not a benefit');
  });

  it('comes before the GM’s adjustments, and is not offered on a number that the GM has set', () => {
    const table = lived(hardnova);
    const [first, second] = benefitsOnOffer(table.character);
    table.act({ kind: 'adjust', id: first.id, value: 7 });
    expect(() => take(table, 'first', first.id)).toThrow('is not a benefit');
    take(table, 'first', second.id);
    expect(table.values).toMatchObject({ [first.id]: 7, [second.id]: second.value });
    table.act({ kind: 'adjust', id: second.id, value: 6 });
    expect(table.values[second.id]).toBe(6);
    expect(table.values).toEqual(replay(table.character.standing).life.values);
  });

  it('keeps an approval, and cannot be traded without end after it', () => {
    const table = lived(hardnova).submit().verdict('approve');
    remove(take(remove(take(table, 'first')), 'second'));
    expect(table.character.status).toBe('approved');
    expect(() => take(table, 'third')).toThrow('after its approval');
  });

  it('does nothing once the character is moved to rules without it', () => {
    const table = lived(hardnova);
    const before = { ...table.values };
    take(table, 'first').repin(pin(hardnova));
    expect({ ...table.values }).toEqual(before);
  });
});
