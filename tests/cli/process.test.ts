import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '@/server/setup/root.mjs';
import { muster, newFolder, rolled } from './support/muster';

/** As it is typed in a checkout, from another folder. Its set-up may say what it is doing, on standard error. */
const spawned = (cwd, ...args) =>
  spawnSync('npm', ['run', '-s', '--prefix', ROOT, 'muster', '--', ...args], {
    cwd,
    env: { ...process.env, MUSTER_DATA: join(cwd, 'data') },
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });

it('prints the same bytes for a seed in another process, and opens no database', async () => {
  const folder = newFolder();
  const args = ['roll', 'hardnova', '--seed', '7', '--count', '5', '--format', 'json'];
  expect(spawned(folder, ...args)).toMatchObject({ status: 0, stdout: (await muster(...args)).stdout });
  expect(readdirSync(folder)).toEqual([]);
});

it('finds a file from where it was typed, and exits 1 when that fails its check', async () => {
  const folder = newFolder();
  const [file] = await rolled('--seed', '7');
  writeFileSync(join(folder, 'vex.json'), JSON.stringify({ ...file, values: {} }));
  expect(spawned(folder, 'verify', 'vex.json')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^vex\.json: FAILED/),
  });
});

it('exits 2 for a wrong call, with only a message', () => {
  expect(spawned(newFolder(), 'roll', 'chess')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('There is no system "chess".'),
  });
});
