import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { parsePack } from '@/lib/packs/inspect';
import { importDraft } from '@/lib/packs/upgrade';
import { readYaml, writeYaml } from '@/lib/packs/yaml';
import { replay } from '@/lib/engine/replay';
import { pin } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { BUILT_IN } from '@/tests/engine/support/systems';
import { edited } from './support';

const FIXTURES = new URL('../fixtures/packs/', import.meta.url);

test.each(BUILT_IN)('the pack of $name comes back from YAML as it was', (system) => {
  expect(readYaml(writeYaml(system, system.pack))).toEqual(system.pack);
});

test('a name that looks like YAML stays a name', () => {
  const names = ['no', '1e3', '*a', '!!js/function x', 'a: b', '#1', '[x'];
  const pack = edited(hardnova, ({ species }) => names.forEach((name, n) => (species.rows[n].name = name)));
  expect(readYaml(writeYaml(hardnova, pack))).toEqual(pack);
});

test.each(readdirSync(FIXTURES))('%s, which a GM may have kept, still opens and plays', (name) => {
  const input = readYaml(readFileSync(new URL(name, FIXTURES), 'utf8'));
  const system = findSystem(input.system);
  const game = pin(system, {}, parsePack(system.packSchema, importDraft(system, input)));
  const { life } = replay(autoplay(game, '1', { at: '2020-01-01T00:00:00.000Z', by: 'cli' }).standing);
  // Every other species is barred.
  expect(life.values).toMatchObject({ species: 'vorn', gimmicks: expect.arrayContaining(['night-eyes']) });
});

const laughs = [
  'a0: &a0 [x, x]',
  ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`),
];

test.each([
  ['a syntax error', 'a: [1,\nb: }', /^It cannot be read as YAML: .* at line \d+/],
  ['aliases that multiply', laughs.join('\n'), /Excessive alias count/],
  ['too many aliases', `a: &a 1\nb: [${'*a, '.repeat(51)}]`, /at most 50 aliases/],
  ['an alias inside itself', 'a: &a [*a]', /^It cannot be read as YAML/],
  ['a field given twice', 'a: 1\na: 2', /"a" is given twice/],
  ['nesting without end', '['.repeat(20_000), /^It cannot be read as YAML/],
  ['more than 2 MB', `#${'x'.repeat(2 ** 21)}`, /^A pack is at most 2 MB\.$/],
])('a file with %s is refused', (_, text, why) => expect(() => readYaml(text)).toThrow(why));
