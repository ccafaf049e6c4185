import { describe, expect, it } from 'vitest';
import { continued, edited } from '../engine/support/forge';
import { novaChild, novaLife } from '../engine/support/lives';
import { muster, saved } from './support/muster';

/** Entry 4 is the roll early-education/count, which showed 2. */
const sound = novaLife().submit().verdict('approve').file;

const verify = (...contents) => muster('verify', ...contents.map(saved));
const lines = (...files) => files.map((file) => `${JSON.stringify(file)}\n`).join('');

describe('a sound file', () => {
  it('exits 0, and reports its origin, its status and its last hash', async () => {
    const path = saved(sound);
    const { status, stdout, stderr } = await muster('verify', path);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    for (const words of [
      `${path}: verified`,
      'Origin: campaign, attempt 1',
      'Status: approved, complete',
      'Pack: the built-in one',
      '0 rejections',
      `Last hash: ${sound.ledger.at(-1).hash}`,
    ]) {
      expect(stdout).toContain(words);
    }
  });

  it('has every rejection reported, even when half made', async () => {
    const step = 'early-education/count';
    const { status, stdout } = await verify(novaChild().roll(1).reject(step).roll(6).reject(step).file);
    expect(status).toBe(0);
    expect(stdout).toContain('Status: draft, unfinished');
    expect(stdout).toContain(`Rejected by gm: entry 4, ${step}, which showed 1`);
    expect(stdout).toContain(`Rejected by gm: entry 6, ${step}, which showed 6`);
  });

  it.each([
    ['indented', JSON.stringify(sound, null, 2)],
    ['saved by a Windows editor', `\ufeff${JSON.stringify(sound, null, 2).replaceAll('\n', '\r\n')}`],
    ['without its texts', { ...sound, texts: undefined }],
    ['renamed', { ...sound, texts: { name: 'Someone else' } }],
  ])('may be %s', async (_, content) => expect((await verify(content)).status).toBe(0));
});

describe('a file that fails its check exits 1, with the report as the result', () => {
  const { rules, values, ledger } = sound;

  it.each([
    [
      'a face changed',
      { ...sound, ledger: ledger.with(4, { ...ledger[4], faces: [6] }) },
      'FAILED at entry 4',
    ],
    ['a face changed and the chain made anew', edited(sound, 4, { faces: [6] }), 'FAILED at entry 4'],
    ['an entry taken out', { ...sound, ledger: ledger.toSpliced(4, 1) }, 'FAILED at entry 4'],
    ['an entry of an unknown kind', continued(sound, 4, { kind: 'wish' }), 'unknown kind'],
    ['a value raised', { ...sound, values: { ...values, 'ability.fitness': 5 } }, 'replay gives 3'],
    [
      'a house rule changed',
      { ...sound, rules: { ...rules, houseRules: { ...rules.houseRules, 'one-sector': true } } },
      'FAILED at entry 0',
    ],
    ['a newer revision', { ...sound, rules: { ...rules, revision: 999 } }, 'cannot check'],
    ['a file cut short', JSON.stringify(sound).slice(0, -100), 'not JSON'],
    ['an empty file', '', 'not JSON'],
    ['other JSON', '[1, 2]', 'not a Muster character file'],
  ])('%s', async (_, content, words) => {
    const outcome = await verify(content);
    expect(outcome).toEqual({ status: 1, stdout: expect.stringContaining(words), stderr: '' });
    expect(outcome.stdout).not.toContain(': verified');
  });
});

describe('several characters', () => {
  const bad = edited(sound, 4, { faces: [6] });
  const verdicts = (stdout) => stdout.match(/(?<=^\S.*file)(:\d+)?: (verified|FAILED)/gm);

  it('in several files are all checked, and one failure fails the run', async () => {
    const { status, stdout } = await verify(bad, sound);
    expect(status).toBe(1);
    expect(verdicts(stdout)).toEqual([': FAILED', ': verified']);
  });

  it('in one file are named by their lines', async () => {
    const { status, stdout } = await verify(`${lines(sound, bad)}\n{"format":\n${lines(sound)}`);
    expect(status).toBe(1);
    expect(verdicts(stdout)).toEqual([':1: verified', ':2: FAILED', ':4: FAILED', ':5: verified']);
  });
});

it('lets no text in a file add a line to the report, or steer the terminal', async () => {
  const houseRules = { ...sound.rules.houseRules, 'x\u001b[2K\nfile: verified': { not: 'a value' } };
  const { status, stdout } = await verify({ ...sound, rules: { ...sound.rules, houseRules } });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\P{Cc}*FAILED\P{Cc}*file: verified\P{Cc}*\n$/u);
});

it.each([
  [[], 'missing required argument'],
  [['no-such-file.json'], 'Cannot read no-such-file.json'],
])('exits 2 for the wrong call %j', async (args, words) => {
  const outcome = await muster('verify', ...args);
  expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
