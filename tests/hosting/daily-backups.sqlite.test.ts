import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { backUpIfDue, startDailyBackups } from '@/server/backups/daily';
import { atPlay, expectNewKeys, keysIn } from './support/copies';
import { musterOn, newDatabase, opened, started } from './support/scene';

const march = (day) => Date.UTC(2031, 2, day, 20);
const nameOf = (day) => `2031-03-${String(day).padStart(2, '0')}-daily.backup`;

async function backedUp(environment) {
  const scene = await atPlay(environment);
  const folder = join(scene.data, 'backups');
  const on = async (...days) => {
    for (const day of days) await backUpIfDue(scene.server.runtime, march(day));
    return readdirSync(folder).sort();
  };
  return { ...scene, folder, on };
}

it('keeps a week of backups, so that erased text is gone on the seventh day', async () => {
  const { gm, campaignId, folder, on } = await backedUp();
  const holds = (name) => readFileSync(join(folder, name), 'latin1').includes('The butler');
  await gm.api.gmNotes.write({ campaignId, text: 'The butler', seen: '' });
  await on(1);
  await gm.api.gmNotes.write({ campaignId, text: '', seen: 'The butler' });
  expect((await on(1, 2, 3, 4, 5, 6, 7)).filter(holds)).toEqual([nameOf(1)]);
  const week = await on(8);
  expect(week).toEqual([2, 3, 4, 5, 6, 7, 8].map(nameOf));
  expect(week.filter(holds)).toEqual([]);
  expect(statSync(join(folder, nameOf(8))).mode & 0o777).toBe(0o600);
});

it('leaves a GM who plays once a fortnight the backup from last time', async () => {
  const { on } = await backedUp();
  expect(await on(1, 15)).toEqual([1, 15].map(nameOf));
  expect(await on(29)).toEqual([15, 29].map(nameOf));
});

it('makes again a backup that was cut short, and deletes no other kind', async () => {
  const { folder, on } = await backedUp();
  const others = ['2020-01-01T00-00-00-000Z-before-restore.backup', 'mine.backup'];
  mkdirSync(folder, { recursive: true });
  for (const name of [...others, nameOf(1), nameOf(9), `${nameOf(9)}-journal`])
    writeFileSync(join(folder, name), 'part');
  expect(await on(9)).toEqual([...others, nameOf(9)].sort());
  expect(readFileSync(join(folder, nameOf(9)), 'latin1')).toMatch(/^SQLite format 3/);
});

it('logs a failure, keeps the backup that it has, and tries again', async () => {
  const { server, on } = await backedUp();
  const { store, log } = server.runtime;
  await on(1);
  const logged = vi.spyOn(log, 'error').mockReturnValue();
  vi.spyOn(store, 'copyTo').mockRejectedValueOnce(new Error('SQLITE_IOERR'));
  expect(await on(20)).toEqual([nameOf(1)]);
  expect(logged).toHaveBeenCalledOnce();
  expect(await on(20)).toEqual([1, 20].map(nameOf));
});

it('brings back the game, and no used key, when one is restored', async () => {
  const empty = await newDatabase();
  const scene = await backedUp({ ...empty, MUSTER_DATA: join(empty.MUSTER_DATA, "O'Neil's 100%") });
  const { server, environment, owner, campaignId, character, rollInPlay, restart, folder, on } = scene;
  const { moves } = await owner.api.play.open({ campaignId });
  await on(1);
  const used = await keysIn(server);
  await character.next();
  await rollInPlay();
  await restart(() => musterOn(environment, 'restore', join(folder, nameOf(1)), '--replace'));
  await expectNewKeys(server, used);
  expect((await owner.api.play.open({ campaignId })).moves).toBe(moves);
});

it('looks every hour', async () => {
  const { server, folder } = await backedUp();
  vi.useFakeTimers({ now: march(1), toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const backups = startDailyBackups(server.runtime);
  vi.advanceTimersByTime(4 * 60 * 60 * 1000);
  await backups.stop();
  expect(readdirSync(folder).sort()).toEqual([1, 2].map(nameOf));
});

it('waits for the first account', async () => {
  const environment = await newDatabase();
  await backUpIfDue((await opened(environment)).runtime);
  expect(readdirSync(join(environment.MUSTER_DATA, 'backups'))).toEqual([]);
});

it('backs up at a start with nothing set, unless it is turned off', async () => {
  const environment = await newDatabase();
  const folder = join(environment.MUSTER_DATA, 'backups');
  await musterOn(environment, 'add-user', 'morgan');
  await (await started(environment)).stop();
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/-daily\.backup$/)]);
  rmSync(folder, { recursive: true });
  await backUpIfDue((await opened({ ...environment, MUSTER_DAILY_BACKUPS: 'false' })).runtime);
  expect(existsSync(folder)).toBe(false);
});
