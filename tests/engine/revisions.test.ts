import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { barrable, idIn, packOf, tableOf } from '@/lib/packs/schema';
import { importDraft, upgradePack } from '@/lib/packs/upgrade';
import { pick } from '@/lib/engine/prompts/pick';
import { pin } from '@/lib/engine/system';
import { verify } from '@/lib/verifier';
import { toy } from './support/toy';
import { Table } from './support/table';

const table = (title, rows) => ({ title, source: 'published', rows });
const ship = z.strictObject({ ...barrable, speed: z.int(), guns: z.int(), rival: idIn('ships').optional() });
const [cutter, barge, yacht] = [
  { id: 'cutter', name: 'Cutter', speed: 3, guns: 1 },
  { id: 'barge', name: 'Barge', speed: 1, guns: 0 },
  { id: 'yacht', name: 'Yacht', speed: 4, guns: 0 },
];

function* choose(life, step, { rows }) {
  life.set(
    step,
    yield* pick({ step, title: step, options: rows.map(({ id, name }) => ({ id, label: name })) }),
  );
}

function* procedure(life) {
  life.begin(toy.chapters[0]);
  yield* choose(life, 'ship', life.tables.ships);
  life.set('speed', life.tables.ships.rows.find(({ id }) => id === life.values.ship).speed);
  if (life.house.pets) yield* choose(life, 'pet', life.tables.pets);
}

const first = {
  ...toy,
  procedure,
  packSchema: packOf('toy', z.strictObject({ ships: tableOf(ship) })),
  pack: { ...toy.pack, tables: { ships: table('Ships', [cutter, barge]) } },
};

/** It adds a house rule, a table and a row, and corrects a row. */
const corrected = { ...cutter, speed: 5, rival: 'barge' };
const pets = table('Pets', [{ id: 'cat', name: 'Cat' }]);
const second = {
  ...first,
  revision: 2,
  previous: first,
  houseRules: [
    ...toy.houseRules,
    { id: 'pets', name: 'Pets', chapter: 'life', type: 'switch', default: true, means: { on: '', off: '' } },
  ],
  packSchema: packOf(
    'toy',
    z.strictObject({ ships: tableOf(ship), pets: tableOf(z.strictObject(barrable)) }),
    undefined,
    2,
  ),
  pack: { ...toy.pack, revision: 2, tables: { ships: table('Ships', [corrected, barge, yacht]), pets } },
};

describe('after a revision that adds a rule and a table', () => {
  const older = () => new Table(pin(first)).answer('ship', 'cutter').submit();

  it('an older file still verifies, with its own values', () => {
    const { file } = older();
    expect(file.values).toEqual({ ship: 'cutter', speed: 3 });
    expect(verify(file, [second]).result).toBe('verified');
  });

  it('an older file cannot claim the new rule or the new table', () => {
    const { file } = older();
    const withRules = (rules) => verify({ ...file, rules: { ...file.rules, ...rules } }, [second]).problem;
    expect(withRules({ houseRules: { target: 5, pets: true } })).toContain('no house rule');
    expect(withRules({ pack: second.pack })).toContain('revision 2');
  });

  it('a character that is moved to it keeps its choices, meets the new step, and verifies', () => {
    const { file } = older().repin(pin(second)).answer('pet', 'cat');
    expect(file.values).toEqual({ ship: 'cutter', speed: 5, pet: 'cat' });
    expect(verify(file, [second]).result).toBe('verified');
    expect(verify(file, [first]).result).toBe('cannot-check');
  });
});

describe('a pack that is carried to a new revision', () => {
  const withShips = (rows) => ({
    ...first.pack,
    tables: { ships: { title: 'Ships', source: 'house', rows } },
  });
  const own = { id: 'raft', name: 'Raft', speed: 0, guns: 0 };

  it('becomes the new built-in pack, if it was the old', () => {
    expect(upgradePack(second, first.pack)).toEqual(second.pack);
  });

  it.each([
    ['an added row, in its place', [own, cutter, barge], [own, corrected, barge, yacht]],
    ['a barred row', [{ ...cutter, off: true }, barge], [{ ...corrected, off: true }, barge, yacht]],
    [
      'a cell beside a corrected one',
      [{ ...cutter, guns: 9 }, barge],
      [{ ...corrected, guns: 9 }, barge, yacht],
    ],
    [
      'a cell that is also corrected',
      [{ ...cutter, speed: 9 }, barge],
      [{ ...corrected, speed: 9 }, barge, yacht],
    ],
    ['a removed row', [barge], [barge, yacht]],
    [
      'a row with the id of a new one',
      [cutter, barge, { ...own, id: 'yacht' }],
      [corrected, barge, { ...own, id: 'yacht' }],
    ],
    ['its whole table, where a correction names a removed row', [cutter], [cutter]],
    ['a blank cell of a draft', [cutter, { ...barge, name: '' }], [corrected, { ...barge, name: '' }, yacht]],
  ])('keeps %s', (_, rows, expected) => {
    const { revision, tables } = upgradePack(second, withShips(rows));
    expect([revision, tables.ships.rows, tables.pets]).toEqual([2, expected, pets]);
  });

  it('takes the corrections to other tables, where one table’s do not fit', () => {
    const withKat = (pack) => ({
      ...pack,
      tables: { ...pack.tables, pets: table('Pets', [{ id: 'cat', name: 'Kat' }]) },
    });
    const previous = { ...first, pack: withKat(first.pack) };
    const { tables } = upgradePack({ ...second, previous }, withKat(withShips([cutter])));
    expect([tables.ships.rows, tables.pets]).toEqual([[cutter], pets]);
  });

  it('is read from a file of any revision but a later one', () => {
    for (const { pack } of [first, second]) expect(importDraft(second, pack)).toEqual(second.pack);
    expect(() => importDraft(second, { ...second.pack, revision: 3 })).toThrow('needs a newer Muster');
  });
});
