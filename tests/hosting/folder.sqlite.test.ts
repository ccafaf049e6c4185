import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '@/server/setup/root.mjs';
import { makeMove } from '../api/support/moves';
import { newFolder } from '../cli/support/muster';
import { seatTable } from './support/http';
import { environmentWith } from './support/process';
import { musterOn, newDatabase, started } from './support/scene';

const RELEASED = join(ROOT, 'tests/fixtures/data/0.1.0');

describe('after a kill', () => {
  /** A server process, whose GM has made one roll in play. */
  async function rolling() {
    const environment = await newDatabase();
    const muster = await started(environment);
    const { gm, campaignId } = await seatTable(muster);
    const roll = () => makeMove(gm, campaignId, 'plain', { notation: 'd6' });
    await roll();
    const kinds = async () => (await gm.api.play.open({ campaignId })).tail.map(({ kind }) => kind).join(' ');
    return { data: environment.MUSTER_DATA, muster, roll, kinds };
  }

  it('the keys are kept, unless a copy from the same run is put back over the same files', async () => {
    const { data, muster, roll, kinds } = await rolling();
    const copy = newFolder();
    cpSync(data, copy, { recursive: true });
    await roll();
    await muster.stop('SIGKILL');
    await muster.start();
    expect(await kinds()).toBe('open-play move roll move roll');
    await muster.stop('SIGKILL');
    for (const name of readdirSync(copy).filter((each) => each !== 'backups'))
      copyFileSync(join(copy, name), join(data, name));
    await muster.start();
    expect(await kinds()).toBe('open-play move roll rekey');
  });

  it('an old muster.db is not mixed with the log that was left', async () => {
    const { data, muster, roll, kinds } = await rolling();
    const [file, copy] = [join(data, 'muster.db'), join(newFolder(), 'copy')];
    await muster.stop();
    copyFileSync(file, copy);
    for (const signal of ['SIGTERM', 'SIGKILL']) {
      await muster.start();
      await roll();
      await muster.stop(signal);
    }
    copyFileSync(copy, file);
    await expect(muster.start()).rejects.toThrow('delete muster.db-wal and muster.db-shm');
    for (const end of ['-wal', '-shm']) rmSync(file + end);
    await muster.start();
    expect(await kinds()).toBe('open-play move roll rekey');
  });
});

it('leaves the released version’s folder as it was, when it refuses a restore for want of --replace', async () => {
  const environment = await newDatabase();
  const file = join(environment.MUSTER_DATA, 'muster.db');
  copyFileSync(join(RELEASED, 'muster.db'), file);
  const { stderr } = await musterOn(environment, 'restore', join(RELEASED, 'muster.backup'));
  expect(stderr).toContain('add --replace');
  expect(readdirSync(environment.MUSTER_DATA)).toEqual(['muster.db']);
  expect(readFileSync(file).equals(readFileSync(join(RELEASED, 'muster.db')))).toBe(true);
});

describe('a start names', () => {
  const runs = (command) => spawnSync(command, ['--version']).status === 0;
  const isRoot = process.getuid?.() === 0;

  function expectRefusal(wrapper, environment, words) {
    const [command, ...args] = [...wrapper, process.execPath, join(ROOT, 'server/setup/bin.mjs'), 'start'];
    const env = environmentWith({ ...environment, PORT: '0' });
    const { status, stderr } = spawnSync(command, args, { env, encoding: 'utf8', timeout: 100_000 });
    expect(stderr).toContain(words);
    expect(status).toBe(2);
  }

  // Root may write anywhere, until it gives that power up.
  const unprivileged = isRoot ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

  it.runIf(process.platform !== 'win32' && (!isRoot || runs('setpriv')))(
    'a folder or a database that is read-only',
    async () => {
      const environment = await newDatabase();
      const [data, file] = [environment.MUSTER_DATA, join(environment.MUSTER_DATA, 'muster.db')];
      copyFileSync(join(RELEASED, 'muster.db'), file);
      chmodSync(data, 0o500);
      try {
        expectRefusal(unprivileged, environment, `The data folder ${data} is read-only.`);
      } finally {
        chmodSync(data, 0o700);
      }
      chmodSync(file, 0o400);
      expectRefusal(unprivileged, environment, `${file} is read-only.`);
    },
  );

  it.runIf(runs('prlimit'))('a folder that is full, and leaves nothing in it', async () => {
    const environment = await newDatabase();
    const data = environment.MUSTER_DATA;
    expectRefusal(['prlimit', '--fsize=1'], environment, `The data folder ${data} is full.`);
    expect(readdirSync(data)).toEqual([]);
  });
});
