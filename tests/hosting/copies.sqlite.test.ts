import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { removeClosed } from '@/server/db/remove';
import { ROOT } from '@/server/setup/root.mjs';
import { withRecoveryCode } from '../api/support/passwords';
import { newFolder, saved } from '../cli/support/muster';
import { atPlay, expectNewKeys, keysIn } from './support/copies';
import { musterOn, newDatabase, serving, whileStopped } from './support/scene';

function copyOf(folder) {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

const overwrite = (copy, data, name) => writeFileSync(join(data, name), readFileSync(join(copy, name)));

const PUT_BACK = {
  'over the same files': (copy, data) => readdirSync(copy).forEach((name) => overwrite(copy, data, name)),
  'as a new folder'(copy, data) {
    renameSync(data, join(newFolder(), 'old'));
    cpSync(copy, data, { recursive: true });
  },
  'as muster.db alone': (copy, data) => overwrite(copy, data, 'muster.db'),
};

/** Copies the folder between two runs, and reveals one of the copy's keys. */
async function outdatedCopy(scene) {
  const keys = await keysIn(scene.server);
  const copy = await scene.restart(() => copyOf(scene.data));
  await scene.rollInPlay();
  return { keys, copy };
}

it.each(Object.keys(PUT_BACK))('gives new keys, once, to a copy that is put back %s', async (how) => {
  const scene = await atPlay();
  const { keys, copy } = await outdatedCopy(scene);
  await scene.restart(() => PUT_BACK[how](copy, scene.data));
  await expectNewKeys(scene.server, keys);
  await scene.restart();
  await expectNewKeys(scene.server, keys);
  await (await scene.character.reload()).playTo();
});

it('gives them each time that the same copy is put back, whatever commands are run on it first', async () => {
  const scene = await atPlay();
  const { keys, copy } = await outdatedCopy(scene);
  for (let time = 0; time < 2; time++) {
    await scene.restart(async () => {
      PUT_BACK['over the same files'](copy, scene.data);
      for (const name of ['a', 'b', 'c', 'd'])
        expect((await musterOn(scene.environment, 'add-user', name)).status).toBe(0);
    });
    await expectNewKeys(scene.server, keys);
  }
});

it.each([
  ['another path', ({ MUSTER_MARKS }) => ({ MUSTER_MARKS })],
  ['another machine', () => ({})],
])('gives them to a copy at %s, and leaves the original alone', async (_, shared) => {
  const scene = await atPlay();
  const keys = await keysIn(scene.server);
  const elsewhere = { ...(await newDatabase()), ...shared(scene.environment) };
  await scene.restart(() => cpSync(scene.data, elsewhere.MUSTER_DATA, { recursive: true }));
  await expectNewKeys(await serving(elsewhere), keys);
  await scene.restart();
  expect(await keysIn(scene.server)).toEqual(keys);
});

it('gives them when the marks are put back too, as with a whole home folder', async () => {
  const scene = await atPlay();
  const keys = await keysIn(scene.server);
  const folders = [scene.data, scene.environment.MUSTER_MARKS];
  const copies = await scene.restart(() => folders.map(copyOf));
  await scene.rollInPlay();
  await scene.restart(() => folders.forEach((to, place) => PUT_BACK['as a new folder'](copies[place], to)));
  await expectNewKeys(scene.server, keys);
});

describe.each([
  ['is lost at every stop', (environment) => environment, (marks) => rmSync(marks, { recursive: true })],
  [
    'cannot be written',
    (environment) => ({ ...environment, MUSTER_MARKS: join(saved(''), 'marks') }),
    () => {},
  ],
])('where the mark %s', (_, arrange, atStop) => {
  it('keeps the keys at a restart, and still tells a new folder', async () => {
    const scene = await atPlay({ ...arrange(await newDatabase()), MUSTER_LOG_LEVEL: 'silent' });
    const keys = await keysIn(scene.server);
    const copy = await scene.restart(() => (atStop(scene.environment.MUSTER_MARKS), copyOf(scene.data)));
    expect(await keysIn(scene.server)).toEqual(keys);
    await scene.rollInPlay();
    await scene.restart(() => {
      atStop(scene.environment.MUSTER_MARKS);
      PUT_BACK['as a new folder'](copy, scene.data);
    });
    await expectNewKeys(scene.server, keys);
  });
});

it('keeps the keys of the released version at an upgrade, but not when its file is put back afterwards', async () => {
  const environment = await newDatabase();
  const putBack = () =>
    copyFileSync(
      join(ROOT, 'tests/fixtures/data/0.1.0/muster.db'),
      join(environment.MUSTER_DATA, 'muster.db'),
    );
  putBack();
  const server = await serving(environment);
  expect(await server.db.entry.count({ where: { json: { contains: '"rekey"' } } })).toBe(0);
  const keys = await keysIn(server);
  await whileStopped(
    server,
    async () => {
      for (const name of readdirSync(environment.MUSTER_DATA))
        if (name.startsWith('muster.db')) await removeClosed(join(environment.MUSTER_DATA, name));
      putBack();
    },
    { serving: true },
  );
  await expectNewKeys(server, keys);
});

it('revives no recovery code with a copy, and keeps one through a plain restart', async () => {
  const scene = await atPlay();
  await withRecoveryCode(scene.owner);
  const { copy } = await outdatedCopy(scene);
  expect(await scene.server.db.recoveryCode.count()).toBe(1);
  await scene.restart(() => PUT_BACK['over the same files'](copy, scene.data));
  expect(await scene.server.db.recoveryCode.count()).toBe(0);
});
