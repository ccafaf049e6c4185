import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { newFolder } from '../cli/support/muster';
import { atPlay, expectNewKeys, keysIn } from './support/copies';
import { seatTable, signIn } from './support/http';
import { musterOn, newDatabase, started } from './support/scene';

const onSqlite = !inject('cluster');

it('lets every command but a restore work under a live server, and a restore too once it is killed', async () => {
  const environment = await newDatabase();
  const muster = await started(environment);
  const { gm } = await seatTable(muster);
  const file = join(newFolder(), 'backup');
  expect((await musterOn(environment, 'backup', file)).status).toBe(0);
  await gm.api.campaign.create({ name: 'Since the backup', system: 'hardnova' });

  expect(await musterOn(environment, 'restore', file, '--replace')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Muster is using .*, so nothing has been restored\. Stop it first\.\n$/),
  });
  expect(await gm.api.campaign.list()).toHaveLength(2);
  for (const command of ['add-user', 'reset-password'])
    await signIn(muster, 'morgan', (await musterOn(environment, command, 'morgan')).stdout.trim());

  await muster.stop('SIGKILL');
  expect((await musterOn(environment, 'restore', file, '--replace')).status).toBe(0);
  await muster.start();
  expect(await gm.api.campaign.list()).toHaveLength(1);
});

it.runIf(onSqlite)('refuses a second server on a folder, until the first is killed', async () => {
  const environment = await newDatabase();
  const first = await started(environment);
  await expect(started(environment)).rejects.toThrow(
    `exited with 2: Another Muster is using ${environment.MUSTER_DATA}. Stop it first`,
  );
  await seatTable(first);
  await first.stop('SIGKILL');
  await signIn(await started(environment), 'gm');
});

it('gives a restored database its new keys once, and not again when it is served', async () => {
  const { server, environment, rollInPlay, restart } = await atPlay();
  const [keys, file] = [await keysIn(server), join(newFolder(), 'backup')];
  await musterOn(environment, 'backup', file);
  await rollInPlay();
  await restart(() => musterOn(environment, 'restore', file, '--replace'));
  await expectNewKeys(server, keys);
});

it.runIf(onSqlite)('clears away what a killed restore left in the folder', async () => {
  const { data, restart } = await atPlay();
  await restart(() => mkdirSync(join(data, 'restoring-abc123')));
  expect(readdirSync(data).filter((name) => !name.startsWith('muster.'))).toEqual([]);
});
