import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { withDroppedFlags } from '@/server/cli/dropped-flags';
import { addStart } from '@/server/cli/start';
import { satisfies } from '@/server/setup/platform.mjs';
import { ROOT } from '@/server/setup/root.mjs';
import { environmentWith } from '../hosting/support/process';
import { muster, newFolder } from './support/muster';

const enginesOf = (folder) =>
  JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).engines.node;

/** Runs the installed command, after a script that makes this machine pass for another. */
function musterAfter(script, ...args) {
  const preload = join(newFolder(), 'preload.cjs');
  writeFileSync(preload, script);
  return spawnSync(process.execPath, ['-r', preload, join(ROOT, 'server/setup/bin.mjs'), ...args], {
    env: environmentWith({ MUSTER_DATA: newFolder() }),
    encoding: 'utf8',
  });
}

const oneLine = (words) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)) });

it('asks for the versions of Node that Prisma does', () => {
  expect(enginesOf('.')).toBe(enginesOf('node_modules/prisma'));
  const versions = [
    '18.20.8',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.11.0',
    '22.12.0',
    '23.11.1',
    '24.0.0',
    '25.1.0',
  ];
  expect(versions.filter((version) => satisfies(version, enginesOf('.')))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
    '25.1.0',
  ]);
});

it('refuses another in a sentence', () => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '23.11.1' })`;
  expect(musterAfter(script, '--help')).toMatchObject(oneLine('cannot run on Node.js 23.11.1'));
});

const windows = (arch) =>
  `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: '${arch}' } });`;

it.skipIf(process.platform === 'win32')('says that Windows on ARM needs the x64 Node', () => {
  expect(musterAfter(windows('arm64'), 'add-user', 'ada')).toMatchObject(oneLine('Install the x64 version'));
});

it('says that Windows needs the Visual C++ runtime', () => {
  const script = `process.dlopen = () => {
    ${windows('x64')}
    throw Object.assign(new Error('The specified module could not be found.'), { code: 'ERR_DLOPEN_FAILED' });
  }`;
  expect(musterAfter(script, 'backup', join(newFolder(), 'a'))).toMatchObject(oneLine('Visual C.. runtime'));
});

/** The arguments and the environment are those that npm 10.8.2 gives when it sees no `--`. */
function mended(values, taken, event = 'start') {
  const program = new Command();
  addStart(program, {});
  const env = Object.fromEntries(Object.entries(taken).map(([name, value]) => [`npm_config_${name}`, value]));
  return withDroppedFlags(program, ['start', ...values], { ...env, npm_lifecycle_event: event }).join(' ');
}

it('takes back the flags that npm keeps in PowerShell', () => {
  expect(mended([], { share: 'true' })).toBe('start --share');
  expect(mended(['0.0.0.0'], { host: 'true', demo: 'true', data: 'saves' })).toBe(
    'start --data=saves --demo --host 0.0.0.0',
  );
  expect(() => mended(['0.0.0.0', '80'], { host: 'true', port: 'true' })).toThrow('type npm.cmd');
  expect(mended(['--demo'], {})).toBe('start --demo');
  expect(mended([], { share: 'true' }, 'test')).toBe('start');
});

it('writes a pack with --out, and points there from a file that PowerShell wrote in UTF-16', async () => {
  const path = join(newFolder(), 'file');
  expect(await muster('pack', 'export', 'hardnova', '--out', path)).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(path, 'utf8')).toBe((await muster('pack', 'export', 'hardnova')).stdout);
  writeFileSync(path, '\uFEFF{}', 'utf16le');
  expect(await muster('verify', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Write it with --out'),
  });
});
