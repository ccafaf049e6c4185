import { expect, it } from 'vitest';
import { parsePack } from '@/lib/packs/inspect';
import { packCaveats } from '@/lib/packs/marks';
import { hashOf } from '@/lib/ledger/chain';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { BUILT_IN } from '@/tests/engine/support/systems';
import { viaJson } from './support/table';
import { toy } from './support/toy';

const withHomes = (changes) => ({ ...toy.pack, tables: { homes: { ...toy.pack.tables.homes, ...changes } } });
const read = (pack) => parsePack(toy.packSchema, pack);

it.each(BUILT_IN)('pins the pack of $name to the same hash once exported and read back', (system) => {
  expect(hashOf(parsePack(system.packSchema, viaJson(system.pack)))).toBe(hashOf(system.pack));
});

it('allows a table 1,000 rows, and names the limit past that', () => {
  const rows = (length) => withHomes({ rows: Array(length).fill('moon') });
  expect(read(rows(1000))).toEqual(rows(1000));
  expect(() => read(rows(1001))).toThrow(new Refusal('Homes: A table has at most 1,000 rows.'));
});

it('allows a pack 2 MB, counted in bytes', () => {
  const room = 2 * 1024 * 1024 - JSON.stringify(withHomes({ rows: [''] })).length;
  expect(read(withHomes({ rows: ['x'.repeat(room)] })).tables.homes.rows[0]).toHaveLength(room);
  const over = withHomes({ rows: [`é${'x'.repeat(room - 1)}`] });
  expect(() => read(over)).toThrow(new Refusal('A pack is at most 2 MB.'));
});

it.each([
  ['another system', { ...toy.pack, system: 'chess' }, /^Its system is "chess"/],
  ['an empty table', withHomes({ rows: [] }), /^Homes: This needs at least 1/],
  ['a bad row', withHomes({ rows: ['moon', 7] }), /^Homes: This must be text/],
  ['an unknown source', withHomes({ source: 'rumour' }), /^Homes, Source: /],
  ['a title of 81 characters', withHomes({ title: 'x'.repeat(81) }), /, Title: .*80/],
  ['a stray field', withHomes({ script: 'run()' }), /^Homes: .*script/],
])('says where a pack has %s', (_, pack, sentence) => expect(() => read(pack)).toThrow(sentence));

it('points out every table that is not published', () => {
  const tables = ['published', 'reconstructed', 'stand-in', 'house'].map((source) => ({
    title: 'T',
    source,
  }));
  expect(packCaveats(SYSTEMS[0], { tables })).toEqual(tables.slice(1));
});
