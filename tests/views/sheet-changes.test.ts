import { describe, expect, it } from 'vitest';
import { pin } from '@/lib/engine/system';
import { sheetChanges } from '@/lib/views/sheet-changes';
import { impactOf } from '@/lib/views/impact';
import { novarion } from '@/lib/systems/novarion';
import { Table } from '../engine/support/table';
import { edited, rowOf } from '../systems/novarion/bench';
import { playOn, VETERAN } from '../systems/novarion/ledger';

const sheetOf = (layout, items, figure = undefined) => ({
  sections: [{ title: 'S', layout, items, figure }],
});
const brief = (changes) => changes.map(({ label, before, after }) => [label, before, after]);
const between = (layout, older, newer) => brief(sheetChanges(sheetOf(layout, older), sheetOf(layout, newer)));

describe('two sheets', () => {
  it('differ in what is changed, lost and gained, a 0 being a value', () => {
    const [same, lost, gained] = ['Same', 'Lost', 'Gained'].map((label) => ({ label, value: 0 }));
    expect(
      between('scores', [same, lost, { label: 'Fix', value: 0 }], [same, { label: 'Fix', value: 1 }, gained]),
    ).toEqual([
      ['Lost', '0', undefined],
      ['Fix', '0', '1'],
      ['Gained', undefined, '0'],
    ]);
  });

  it.each([
    ['a total', 'levels', { value: 2, total: 5 }, { value: 2, total: 6 }, '2 (total 5)', '2 (total 6)'],
    ['a track', 'tracks', { max: 5 }, { max: 6 }, '5', '6'],
    ['a note', 'tags', {}, { note: 'readied' }, 'yes', 'yes (readied)'],
  ])('differ in %s alone', (_, layout, older, newer, before, after) => {
    expect(between(layout, [{ label: 'A', ...older }], [{ label: 'A', ...newer }])).toEqual([
      ['A', before, after],
    ]);
  });

  it('differ in how many times a thing is held', () => {
    const scar = { label: 'Scar' };
    expect(between('tags', [scar, scar], [scar])).toEqual([['Scar', 'yes', undefined]]);
  });

  it('differ in a technique, which has no level, and say only what a description has gained', () => {
    const alert = { label: 'Alert', value: 1, note: 'Never surprised.' };
    const newer = [
      { ...alert, value: 2, note: 'Never surprised. Acts first.' },
      { label: 'Far Thought', note: 'Reaches 100 km.' },
    ];
    expect(sheetChanges(sheetOf('levels', [alert]), sheetOf('levels', newer))).toEqual([
      { section: 'S', label: 'Alert', before: '1', after: '2', note: 'Acts first.' },
      { section: 'S', label: 'Far Thought', after: 'yes', note: 'Reaches 100 km.' },
    ]);
  });

  it('differ in a cell of a grid', () => {
    const grid = (text) =>
      sheetOf('facts', [], {
        kind: 'grid',
        columns: ['A', 'B'],
        rows: [{ label: 'Hills', cells: [null, { text }] }],
      });
    expect(brief(sheetChanges(grid('1'), grid('2')))).toEqual([['Hills B', '1', '2']]);
  });
});

describe('what is at stake', () => {
  const veteran = playOn(new Table(pin(novarion)), VETERAN);
  const impact = (act) => impactOf(veteran.character, act(veteran.fork()).character);

  it('in a move to other tables is each value that changes, though no roll or choice is lost', () => {
    const pack = edited((tables) => (rowOf(tables.figures, 'starting-age').value = 20));
    const { sheet, lost, resumesAt } = impact((table) => table.repin(pin(novarion, {}, pack)));
    const { age } = veteran.values;
    expect({ lost, resumesAt }).toEqual({ lost: [], resumesAt: undefined });
    expect(brief(sheet)).toEqual([['Age', `${age}`, `${age + 2}`]]);
  });

  it('in a move to other house rules is each rule, and maybe no value', () => {
    expect(impact((table) => table.repin(pin(novarion, { 'origin-foci': false })))).toMatchObject({
      rules: [{ name: 'Origin foci', from: 'on', to: 'off', summary: expect.stringContaining('Nobody may') }],
      sheet: [],
    });
  });

  it('in a ruling is what the new faces give in place of the old', () => {
    const step = 'term/1/learning';
    const { sheet } = impact((table) => table.on('set-roll', step, { step, faces: [8] }));
    expect(brief(sheet)).toEqual([
      ['Exert', '0', undefined],
      ['Fix', undefined, '0'],
    ]);
  });

  it('in reopening a choice is what leaves the sheet until it is made again', () => {
    const { sheet } = impact((table) => table.on('reopen', 'class'));
    expect(brief(sheet)).toContainEqual(['Class', 'Warrior', undefined]);
  });
});
