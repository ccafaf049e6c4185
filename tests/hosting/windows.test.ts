import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { writeBackup } from '@/server/db/backup-file';
import { withSqlite } from '@/server/db/sqlite/connect';
import { makeScene } from '../api/support/play';
import { Server } from '../api/support/server';
import { newFolder } from '../cli/support/muster';
import { atPlay } from './support/copies';
import { musterOn } from './support/scene';
import { CAN_EMULATE, deleteLikeWindows } from './support/windows';

const stagedIn = ({ MUSTER_DATA }) =>
  readdirSync(MUSTER_DATA).filter((name) => name.startsWith('restoring-'));

async function backedUp() {
  const { environment, restart } = await atPlay();
  const file = join(newFolder(), 'backup');
  await musterOn(environment, 'backup', file);
  return {
    environment,
    file,
    restore: () => restart(() => musterOn(environment, 'restore', file, '--replace')),
  };
}

describe.runIf(CAN_EMULATE)('where an open file cannot be deleted', () => {
  beforeEach(() => deleteLikeWindows());

  it('cannot simply delete a database that is open', async () => {
    const file = join(newFolder(), 'muster.db');
    await withSqlite(file, async () => expect(() => rmSync(file)).toThrow('EBUSY'));
  });

  it('restores, says so, and leaves no copy of the backup', async () => {
    const { environment, restore } = await backedUp();
    expect(await restore()).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Restored 4 accounts'),
    });
    expect(stagedIn(environment)).toEqual([]);
  });

  it('gives the real reason for refusing a backup, and leaves no copy of it', async () => {
    const { environment, file, restore } = await backedUp();
    writeFileSync(file, 'A letter home. '.repeat(100));
    expect((await restore()).stderr).toContain('is not a Muster backup');
    expect(stagedIn(environment)).toEqual([]);
  });

  it('deletes a backup that failed half way, and gives the real reason', async () => {
    const file = join(newFolder(), 'backup');
    const fill = () => withSqlite(file, (client) => client.execute('SELECT * FROM nowhere'));
    await expect(writeBackup(file, fill)).rejects.toThrow('nowhere');
    expect(existsSync(file)).toBe(false);
  });

  it('clears away the folder of a test’s server', async () => {
    const server = await new Server().open();
    await makeScene(server, 'rolled');
    await server.close();
    expect(existsSync(server.database.environment.MUSTER_DATA)).toBe(false);
  });
});

it('reports a restore as done even if another program holds its working copy', async () => {
  const { file } = await backedUp();
  const environment = {
    MUSTER_DATA: newFolder(),
    MUSTER_MARKS: newFolder(),
    DATABASE_URL: '',
    MUSTER_LOG_LEVEL: 'silent',
  };
  const undo = deleteLikeWindows((path) => path.includes('restoring-'));
  expect((await musterOn(environment, 'restore', file).finally(undo)).status).toBe(0);
  expect(stagedIn(environment)).toHaveLength(1);
});
