import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { pin } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { check, edited, failure } from '../engine/support/forge';
import { novaLife, toyLife } from '../engine/support/lives';
import { Table, viaJson } from '../engine/support/table';
import { toy, TOY } from '../engine/support/toy';

const { file } = toyLife();
const withRules = (changes) => ({ ...file, rules: { ...file.rules, ...changes } });
const repinned = (changed) => edited(changed, 0, { rules: hashOf(changed.rules) });
const homes = (rows) => ({ pack: { ...toy.pack, tables: { homes: { ...toy.pack.tables.homes, rows } } } });

describe('a good file', () => {
  it.each([
    ['just opened', () => new Table(TOY), 'draft'],
    [
      'under an edited pack',
      () => new Table(pin(toy, {}, homes(['mars']).pack)).answer('home', 'mars'),
      'draft',
    ],
    ['waiting on a rejected roll', () => toyLife().reject('stat/2'), 'draft'],
    ['with voids', () => toyLife().reject('trial').roll(1), 'draft'],
    ['approved', () => novaLife().submit().verdict('approve'), 'approved'],
  ])('passes when %s', (_, live, status) => {
    expect(check(live().file)).toMatchObject({ result: 'verified', character: { status } });
  });

  it('passes without texts, with other texts, and with more than it needs', () => {
    const { texts, ...bare } = file;
    for (const more of [{}, { texts: { ...texts, name: 'Ann' } }, { earlierRules: [] }]) {
      expect(check({ ...bare, ...more }).result).toBe('verified');
    }
  });

  it('passes under an older revision, which the procedure is told', () => {
    function* procedure(life) {
      yield* toy.procedure(life);
      if (life.revision > 1) life.set('pension', 1);
    }
    expect(verify(file, [{ ...toy, revision: 2, procedure, previous: { ...toy, procedure } }]).result).toBe(
      'verified',
    );
  });
});

describe('changed values fail', () => {
  const { fate, ...lacking } = file.values;

  it.each([
    [{ ...lacking, fate: 6 }, 'give 6 for "fate", but replay gives 2'],
    [{ ...lacking, fate: String(fate) }, 'give "2" for "fate", but replay gives 2'],
    [lacking, 'give nothing for "fate", but replay gives 2'],
    [{ ...file.values, ship: true }, 'give true for "ship", but replay gives nothing'],
  ])('%#', (values, words) => expect(check({ ...file, values })).toEqual(failure(undefined, words)));
});

describe('changed rules', () => {
  it.each([
    ['house rules', { houseRules: { target: 6 } }, 7],
    ['pack', homes(['ring']), 1],
  ])('fail at the opening, or if pinned again at the first misfit: %s', (_, changes, misfit) => {
    expect(check(withRules(changes))).toEqual(failure(0, 'pins other rules'));
    expect(check(repinned(withRules(changes)))).toEqual(failure(misfit, 'not legal'));
  });

  it.each([
    [{ houseRules: { target: 1 } }, 'must be 3 to 7'],
    [{ houseRules: { target: 5, luck: true } }, 'no house rule "luck"'],
    [{ houseRules: {} }, 'no value for the house rule target'],
    [homes([]), 'Homes: This needs at least 1 entry'],
  ])('fail if the system does not allow them: %#', (changes, words) => {
    expect(check(repinned(withRules(changes)))).toEqual(failure(undefined, words));
  });
});

it.each([
  ['revision', withRules({ revision: 2, houseRules: { luck: true }, pack: {} }), 'revision 2 of Toy'],
  ['format', { format: 'muster-character', version: 3 }, 'version 3 of the format'],
  ['system', withRules({ system: 'chess' }), 'no system "chess"'],
])('cannot check a newer %s', (_, newer, words) => {
  expect(check(newer)).toEqual({ result: 'cannot-check', problem: expect.stringContaining(words) });
});

describe('junk', () => {
  it.each([[null], [7], ['text'], [[]], [{}], [toy.pack]])('%j is not a character file', (junk) => {
    expect(check(junk)).toEqual(failure(undefined, 'not a Muster character file'));
  });

  it('fails with an empty ledger', () => expect(check({ ...file, ledger: [] }).result).toBe('failed'));

  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  const at = (value, path) => path.reduce((inner, key) => inner[key], value);

  it.each([
    ['the toy', () => toyLife().reject('trial').roll(1).file],
    ['HardNova', () => novaLife().file],
  ])('in place of any part of a file of %s neither throws nor passes', (_, make) => {
    const good = make();
    const paths = pathsIn(good).filter(([part]) => part !== 'texts');
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, Infinity, -1, '', [], {}),
    );
    const property = fc.property(fc.constantFrom(...paths), junk, (path, value) => {
      fc.pre(JSON.stringify(value) !== JSON.stringify(at(good, path)));
      const bad = viaJson(good);
      at(bad, path.slice(0, -1))[path.at(-1)] = value;
      expect(check(bad).result).not.toBe('verified');
    });
    fc.assert(property, { seed: 1, numRuns: 250 });
  });
});
