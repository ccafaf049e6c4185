import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readEarlierRules, writeEarlierRules } from '@/lib/engine/earlier-rules';
import { packHash } from '@/lib/engine/hashes';
import { pin, rulesHashOf } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { withoutPauses } from '@/lib/pauses';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { edited } from '../packs/support';
import { check, failure } from './support/forge';
import { Table, viaJson } from './support/table';

const size = (value) => JSON.stringify(value).length;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const renamed = (n) =>
  pin(
    hardnova,
    {},
    edited(hardnova, ({ assets }) => (assets.rows[0].name = `Boat ${n}`)),
  );
const through = ([first, ...rest]) => rest.reduce((table, game) => table.repin(game), new Table(first));

it.each(SYSTEMS)('hashes the pack and the rules of $name as their canonical JSON', (system) => {
  expect([packHash(system.pack), rulesHashOf(pin(system))]).toEqual([
    hashOf(system.pack),
    hashOf(pin(system).rules),
  ]);
});

describe('nine moves give a file of little over one pack', () => {
  it.each([
    ['a house rule', (n) => pin(hardnova, { 'heroic-skills': 5 + (n % 5), 'one-sector': n > 4 })],
    ['one cell', renamed],
    [
      'a row at the top of a table',
      (n) =>
        pin(
          hardnova,
          {},
          edited(hardnova, ({ gimmicks: { rows } }) =>
            rows.unshift(...times(n, (m) => ({ ...rows[0], id: `new-${m}`, name: `New ${m}` }))),
          ),
        ),
    ],
  ])('when %s changes each time', (_, game) => {
    const { file } = through(times(10, game));
    expect([file.version, file.earlierRules.length]).toEqual([2, 9]);
    expect(file.rules).toEqual(viaJson(game(9).rules));
    expect(size(file.earlierRules)).toBeLessThan(9 * 500);
    expect(check(file).result).toBe('verified');
  });
});

it('holds a pack once when the character comes back to it', () => {
  const games = [
    renamed(1),
    renamed(2),
    pin(hardnova, { 'one-sector': true }, renamed(1).rules.pack),
    renamed(3),
  ];
  const { file } = through(games);
  expect(file.earlierRules[0]).toMatchObject({ base: 2, patch: [] });
  expect(check(file).result).toBe('verified');
});

it('writes version 1 for a character that was never moved, and reads its whole earlier packs', () => {
  expect(new Table(renamed(0)).file.version).toBe(1);
  const { file } = through(times(3, renamed));
  const earlierRules = viaJson(times(2, (n) => renamed(n).rules));
  expect(check({ ...file, version: 1, earlierRules }).result).toBe('verified');
});

it('writes a file that verifies for a character that was moved more often than is now allowed', () => {
  const { file } = through(times(53, renamed));
  expect(file.earlierRules.filter(({ pack }) => pack)).toHaveLength(2);
  expect(check(file).result).toBe('verified');
});

it('holds whole a pack of another revision, since a patch changes only tables', () => {
  const { rules } = pin(hardnova);
  const later = { ...rules.pack, revision: rules.revision + 1 };
  expect(withoutPauses(writeEarlierRules([rules], later))).toEqual([rules]);
});

it('gives back each pack exactly, whatever was done to its rows', () => {
  const row = fc.record(
    { id: fc.constantFrom(...'abcdef'), n: fc.nat(3), list: fc.array(fc.array(fc.nat(2))) },
    { requiredKeys: [] },
  );
  const packOf = (rows) => ({ tables: { long: { note: 'x'.repeat(9_999) }, edited: { rows } } });
  const property = fc.property(fc.array(fc.array(row), { minLength: 2, maxLength: 5 }), (versions) => {
    const games = versions.map((rows) => pin(hardnova, {}, packOf(viaJson(rows))));
    const current = games.pop();
    const writing = writeEarlierRules(
      games.map(({ rules }) => rules),
      current.rules.pack,
    );
    const reading = readEarlierRules(viaJson(withoutPauses(writing)), current, function* (rules) {
      return { rules };
    });
    const read = withoutPauses(reading);
    expect(read.map(({ rules }) => hashOf(rules)).sort()).toEqual(
      games.map(({ rules }) => hashOf(rules)).sort(),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

describe('a bad patch fails', () => {
  const { file } = through(times(2, renamed));
  const [earlier] = file.earlierRules;
  const NAME = '/tables/assets/rows/0/name';
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));

  it.each([
    [{ patch: [{ op: 'copy', from: '/tables', path: '/tables/more' }] }, 'earlierRules.0.patch.0.op'],
    [{ patch: [{ op: 'replace', path: '/system', value: 'universe' }] }, 'changes only tables'],
    [{ patch: [{ op: 'replace', path: '/tables/__proto__/polluted', value: 1 }] }, 'does not fit'],
    [{ patch: [{ op: 'remove', path: '/tables/assets/rows/9999' }] }, 'does not fit'],
    [{ patch: [{ op: 'replace', path: NAME, value: deep }] }, 'does not fit'],
    [{ patch: [{ op: 'replace', path: NAME, value: 'x'.repeat(2 ** 21) }] }, 'at most 2 MB'],
    [{ patch: Array(10_001).fill({ op: 'replace', path: NAME, value: 'x' }) }, '10000'],
    [{ base: 0 }, 'must come later'],
    [{ pack: file.rules.pack }, 'either a pack or a patch'],
    [{ patch: undefined }, 'either a pack or a patch'],
  ])('%#', (changes, words) => {
    expect(check({ ...file, earlierRules: [{ ...earlier, ...changes }] })).toEqual(failure(undefined, words));
    expect({}.polluted).toBeUndefined();
  });

  it('when it gives another pack than the ledger pins', () => {
    const patch = [{ op: 'replace', path: NAME, value: 'Raft' }];
    expect(check({ ...file, earlierRules: [{ ...earlier, patch }] })).toEqual(failure(0, 'pins other rules'));
  });

  it('when there are too many of them', () => {
    expect(check({ ...file, earlierRules: Array(51).fill(earlier) })).toEqual(
      failure(undefined, 'at most 50'),
    );
  });
});
