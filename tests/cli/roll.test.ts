import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { check } from '../engine/support/forge';
import { filesIn, muster, newFolder, rolled, saved } from './support/muster';

const abilityPoints = ({ ledger }) =>
  Object.values(ledger.find(({ step }) => step === 'abilities').value).reduce((sum, points) => sum + points);

const rollHardNova = (...args) => muster('roll', 'hardnova', ...args);

describe.each(SYSTEMS)('$id', ({ id, name, describedBy }) => {
  const quiet = { status: 0, stderr: describedBy ? expect.stringMatching(/^With no --pack FILE.*\n$/) : '' };

  it('prints one character file a line, each of which verifies', async () => {
    const { status, stdout, stderr } = await muster(
      'roll',
      id,
      '--seed',
      '1',
      '--count',
      '3',
      '--format',
      'json',
    );
    expect({ status, stderr }).toEqual(quiet);
    const files = filesIn(stdout);
    expect(files.map((file) => check(file).result)).toEqual(['verified', 'verified', 'verified']);
    expect(new Set(files.map(({ ledger }) => ledger[0].commit)).size).toBe(3);
    expect(files[0]).toMatchObject({ format: 'muster-character', version: 1, rules: { system: id } });
    expect(files[0].ledger[0]).toMatchObject({ kind: 'open', origin: 'cli' });
  });

  it('prints a sheet as text unless told otherwise', async () => {
    const { status, stdout, stderr } = await muster('roll', id, '--seed', '1');
    expect({ status, stderr }).toEqual(quiet);
    expect(stdout.startsWith(`${name}: `)).toBe(true);
    expect(stdout).not.toMatch(/undefined|NaN|\[object/);
  });
});

describe('a seed', () => {
  const bytes = async (...args) => (await rollHardNova('--format', 'json', ...args)).stdout;

  it('fixes every byte, dates included', async () => {
    expect(await bytes('--seed', 'x')).toBe(await bytes('--seed', 'x'));
    expect(filesIn(await bytes('--seed', 'x'))[0].ledger[0].at).toBe('1970-01-01T00:00:00.000Z');
  });

  it('is all that makes two runs alike', async () => {
    const runs = [await rolled('--seed', 'x'), await rolled('--seed', 'y'), await rolled(), await rolled()];
    expect(new Set(runs.map(([file]) => file.ledger[0].commit)).size).toBe(4);
  });

  it('gives the same character as text and as a file', async () => {
    const [{ values }] = await rolled('--seed', 'x');
    const { stdout } = await rollHardNova('--seed', 'x');
    for (const name of ['Fitness', 'Awareness', 'Creativity', 'Reasoning', 'Influence']) {
      expect(stdout).toMatch(new RegExp(`^ +${name} +${values[`ability.${name.toLowerCase()}`]}$`, 'm'));
    }
  });
});

it('writes to --out what it would have printed, and prints nothing', async () => {
  const path = saved('what was there before '.repeat(10_000));
  const args = ['--seed', '1', '--count', '2'];
  expect(await rollHardNova(...args, '--out', path)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(path, 'utf8')).toBe((await rollHardNova(...args)).stdout);
});

describe('house rules', () => {
  it('are the book’s unless given, and are all listed', async () => {
    const [file] = await rolled('--seed', '1');
    expect(file.rules.houseRules).toMatchObject({
      events: 'optional',
      'one-sector': false,
      'max-detriments': null,
    });
    expect(abilityPoints(file)).toBe(12);
  });

  it('come from a preset, under any --rule wherever it stands', async () => {
    const [heroic] = await rolled('--seed', '1', '--preset', 'heroic');
    expect(abilityPoints(heroic)).toBe(16);
    const [lesser] = await rolled('--seed', '1', '--rule', 'heroic-abilities=1', '--preset', 'heroic');
    expect(abilityPoints(lesser)).toBe(13);
    expect(lesser.rules.houseRules['heroic-skills']).toBe(10);
  });

  it('may be repeated, and are of every type', async () => {
    const rules = ['one-sector=on', 'events=off', 'max-detriments=2', 'max-detriments=none'];
    const args = ['--seed', '1', ...rules.flatMap((rule) => ['--rule', rule])];
    const [file] = await rolled(...args);
    expect(file.rules.houseRules).toMatchObject({
      'one-sector': true,
      events: 'off',
      'max-detriments': null,
    });
    expect((await rollHardNova(...args)).stdout).toContain('House rules: Life event: off; One sector: on');
  });
});

describe('a pack file', () => {
  const pack = structuredClone(hardnova.pack);
  pack.tables.figures.source = 'house';
  pack.tables.figures.rows.find(({ id }) => id === 'ability-points').value = 14;

  it.each([
    ['JSON', JSON.stringify],
    ['YAML', stringify],
  ])('in %s is played by, and travels in the character file', async (_, format) => {
    const [file] = await rolled('--seed', '1', '--pack', saved(format(pack)));
    expect(abilityPoints(file)).toBe(14);
    expect(file.rules.pack).toEqual(pack);
    expect((await muster('verify', saved(file))).stdout).toContain('Pack: differs from the built-in one');
  });

  it('has its house tables named on the sheet', async () => {
    expect((await rollHardNova('--seed', '1', '--pack', saved(pack))).stdout).toContain(
      '1 row of Figures (house)',
    );
  });

  it.each([
    ['is not YAML', '{ [', 'not a usable HardNova 2 pack'],
    ['is for another system', { ...pack, system: 'chess' }, 'system'],
    [
      'lacks a table',
      { ...pack, tables: { ...pack.tables, species: undefined } },
      'Species: This is missing.',
    ],
    ['is too big', `#${'x'.repeat(2 * 2 ** 20)}`, 'A pack is at most 2 MB.'],
  ])('that %s is a wrong call', async (_, content, words) => {
    const outcome = await rollHardNova('--pack', saved(content));
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });
});

describe('a wrong call exits 2, with a message and no result', () => {
  it.each([
    ['', 'Usage'],
    ['conjure', 'unknown command'],
    ['roll', 'missing required argument'],
    ['roll chess', 'There is no system "chess".'],
    ['roll hardnova --colour', 'unknown option'],
    ['roll hardnova --format morse', 'Allowed choices'],
    ['roll hardnova --count 0', 'from 1 to 1,000,000'],
    ['roll hardnova --count 1.5', 'from 1 to 1,000,000'],
    ['roll hardnova --count 1000001', 'from 1 to 1,000,000'],
    ['roll hardnova --preset godlike', 'There is no preset "godlike".'],
    ['roll hardnova --rule events', '--rule takes ID=VALUE'],
    ['roll hardnova --rule flying=on', 'There is no house rule "flying".'],
    ['roll hardnova --rule heroic-abilities=5', 'must be 0 to 4.'],
    ['roll hardnova --rule one-sector=maybe', 'must be on or off.'],
    ['roll hardnova --pack no-such-pack.yaml', 'Cannot read no-such-pack.yaml'],
    ['roll hardnova --out no-such-folder/crew.txt', 'Cannot write no-such-folder/crew.txt'],
    ['start --port 65536', '0 to 65535'],
  ])('muster %s', async (line, words) => {
    const outcome = await muster(...line.split(' ').filter(Boolean));
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });

  it('and does not touch --out', async () => {
    const path = join(newFolder(), 'crew.txt');
    expect((await rollHardNova('--preset', 'godlike', '--out', path)).status).toBe(2);
    expect(existsSync(path)).toBe(false);
  });
});

it('takes asking for help as a right call', async () => {
  expect(await muster('roll', '--help')).toEqual({
    status: 0,
    stdout: expect.stringContaining('--preset'),
    stderr: '',
  });
});

describe('--level', () => {
  it('plays a Novarion character up to it, on a ledger that verifies', async () => {
    const { stdout } = await muster('roll', 'novarion', '--level', '7', '--seed', '1', '--format', 'json');
    const [file] = filesIn(stdout);
    expect(file.values).toMatchObject({ level: 7, xp: 39 });
    expect(file.ledger.find(({ step }) => step === 'level/7/hit-points').dice).toEqual(Array(7).fill(6));
    expect(check(file).result).toBe('verified');
  });

  it.each([
    ['novarion', '11', 'from 1 to 10'],
    ['novarion', '0', 'from 1 to 10'],
    ['novarion', 'two', 'a whole number'],
    ['universe', '2', 'has no levels'],
  ])('is refused for %s as %s', async (system, level, why) => {
    const { status, stdout, stderr } = await muster('roll', system, '--level', level);
    expect([status === 0, stdout, stderr]).toEqual([false, '', expect.stringContaining(why)]);
  });
});
