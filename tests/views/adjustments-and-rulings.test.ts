import { describe, expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { sheetViewOf } from '@/lib/views/sheet';
import { explain } from '@/lib/views/explain';
import { findingsOf } from '@/lib/views/findings';
import { SYSTEMS } from '@/lib/systems';
import { check } from '../engine/support/forge';
import { novaLife } from '../engine/support/lives';
import { finish } from '../engine/support/random-play';
import { Table } from '../engine/support/table';

const adjust = (table, id, value) => table.act({ kind: 'adjust', id, value });
const approved = () => novaLife().submit().verdict('approve');

describe('an adjustment', () => {
  it('changes an approved sheet, is marked on it, and verifies', () => {
    const table = adjust(approved(), 'skill.gambling', 3);
    expect([table.values['skill.gambling'], table.character.status]).toEqual([3, 'approved']);
    expect(sheetViewOf(table.character)).toMatchObject({
      credits: [{ id: 'skill.gambling', source: 'GM’s adjustment' }],
      interventions: ['GM’s adjustment: Gambling set to 3.'],
    });
    expect(check(table.file).result).toBe('verified');
  });

  it('waits while the life is incomplete, and applies after the procedure ends', () => {
    const table = adjust(novaLife(), 'skill.firearms', 7).reject('early-education/1');
    expect(table.values).not.toHaveProperty(['skill.firearms']);
    expect(() => adjust(table, 'skill.firearms', 2)).toThrow('once the life is complete');
    expect(table.roll(5).values['skill.firearms']).toBe(7);
  });

  it.each([
    ['skill.firearms', 9, 'Firearms is a whole number from 0 to 8.'],
    ['species', 1, '"species" is not a number that can be adjusted on this sheet.'],
  ])('cannot set %s to %i', (id, value, sentence) => {
    expect(() => adjust(approved(), id, value)).toThrow(sentence);
  });

  it.each(SYSTEMS)('is on offer in $name', (system) => {
    const { values } = finish(new Table(pin(system)));
    expect(system.adjustments.offered(values, system.pack.tables).length).toBeGreaterThan(4);
  });
});

it('a ruling is marked on the sheet, on the number that it changed, and in the report', () => {
  const step = 'early-education/1';
  const { character } = novaLife().on('set-roll', step, { step, faces: [5] });
  const { credits, interventions } = sheetViewOf(character);
  expect(credits).toEqual([{ id: 'skill.piloting-spacecraft', source: 'GM’s ruling' }]);
  expect(interventions).toEqual([expect.stringMatching(/^GM’s ruling: Early Education.*, 5\.$/)]);
  expect(findingsOf(character).departures).toEqual([
    expect.stringMatching(/^Ruling: Early Education \(Military\), which showed 5 \(entry \d+\)$/),
  ]);
});

it('a number is explained by the entries that changed it, in order', () => {
  const table = adjust(approved(), 'skill.firearms', 4);
  const { steps } = explain(table.character, ['skill.firearms']);
  expect(steps.map(({ change }) => change)).toEqual(['Firearms 0 → 1', 'Firearms 1 → 4']);
  expect(steps.map(({ entries }) => entries.at(-1))).toEqual([
    table.latest('early-education/1').seq,
    table.entries.length - 1,
  ]);
});
