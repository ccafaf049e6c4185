import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it, onTestFinished, vi } from 'vitest';
import { auditExcerpt } from '@/lib/ledger/audit';
import * as migrations from '@/server/db/migrations';
import { makeMove } from '../api/support/moves';
import { makeScene } from '../api/support/play';
import { newFolder, saved } from '../cli/support/muster';
import { column, connectTo } from '../db/support/files';
import { checkLedgers } from './support/ledgers';
import { musterOn, newDatabase, opened, whileStopped } from './support/scene';

const cluster = inject('cluster');

async function backedUp(environment) {
  const file = join(newFolder(), 'a backup');
  const { status, stderr } = await musterOn(environment, 'backup', file);
  expect(status, stderr).toBe(0);
  return file;
}

/** A database that is being served, with a character between two rolls, and a roll in play. */
async function inUse(on = cluster) {
  const environment = await newDatabase(on);
  const server = await opened(environment);
  const scene = await makeScene(server, 'rolled', {
    briefing: 'Tabs\tquotes \' " \\ and 星',
    policy: { typedDice: true },
  });
  await makeMove(scene.owner, scene.campaignId, 'plain', { notation: 'd6' });
  return { ...scene, environment, server };
}

/** Every row, less what a restore must change. */
async function keptOf(server) {
  const { Ledger, PlayLedger, Entry, Setting, ...rest } = await server.snapshot();
  return {
    ...rest,
    Entry: Entry.filter((row) => !row.includes('rekey')),
    Setting: Setting.filter((row) => JSON.parse(row).id !== 'keys'),
    ledgers: [Ledger.length, PlayLedger.length],
  };
}

const MOVES = cluster
  ? [
      ['the embedded database to PostgreSQL', null, cluster],
      ['PostgreSQL to the embedded database', cluster, null],
    ]
  : [['one data folder to another', null, null]];

it.each(MOVES)('moves every row from %s', async (_, from, to) => {
  const { environment, server } = await inUse(from);
  await server.db.user.createMany({
    data: Array.from({ length: 450 }, (_, place) => ({ name: `${place}` })),
  });
  const target = await newDatabase(to);
  const { status, stderr } = await musterOn(target, 'restore', await backedUp(environment));
  expect(stderr).toContain('Restored 454 accounts, 2 campaigns and 1 character');
  expect(status).toBe(0);
  const restored = await opened(target);
  expect(await keptOf(restored)).toEqual(await keptOf(server));
  const { createdAt } = await server.db.campaign.findFirst();
  expect(await restored.db.campaign.count({ where: { createdAt } })).toBeGreaterThan(0);
  expect(readdirSync(target.MUSTER_DATA).filter((name) => !name.startsWith('muster.'))).toEqual([]);
});

it('takes a whole and private backup while commands are arriving', async () => {
  const { environment, character } = await inUse();
  const [file] = await Promise.all([backedUp(environment), character.playTo()]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const target = await newDatabase();
  await musterOn(target, 'restore', file);
  expect((await checkLedgers((await opened(target)).db)).size).toBe(2);
});

it('replaces data only when asked, keeps what it replaced, and never rolls with a key that has been seen', async () => {
  const { environment, server, character, owner, campaignId } = await inUse();
  const file = await backedUp(environment);
  const bytes = readFileSync(file);
  const keys = (await server.db.ledger.findMany()).map(({ secretKey }) => secretKey);
  const { length } = character.view.ledger;
  const foreseen = character.rollInput();
  await character.playTo();
  const later = await server.snapshot();

  expect(await musterOn(environment, 'restore', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/already: 4 accounts, 2 campaigns and 1 character\. .*--replace/),
  });
  expect(await server.snapshot()).toEqual(later);

  const { stderr } = await whileStopped(server, () => musterOn(environment, 'restore', file, '--replace'));
  const [, kept] = /backed up in (.*)\.\n/.exec(stderr);
  expect(await column(kept, 'SELECT count(*) FROM Entry')).toEqual([later.Entry.length]);
  expect(readFileSync(file).equals(bytes)).toBe(true);

  expect((await owner.api.character.roll(foreseen)).stale).toBeDefined();
  expect((await character.reload()).view.ledger.slice(length)).toMatchObject([{ kind: 'rekey', by: 'host' }]);
  await character.playTo();
  const { entries } = await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
  expect(entries.map(({ kind }) => kind)).toEqual(['rekey', 'move', 'roll']);
  expect(auditExcerpt(entries)).toBeUndefined();
  const everything = JSON.stringify([...(await checkLedgers(server.db))]);
  expect(keys.filter((key) => everything.includes(key))).toEqual([]);
});

it('is opened by a later version through its migrations, and not migrated by one’s backup or refused restore', async () => {
  const { environment, server } = await inUse();
  const shipped = migrations.shippedMigrations;
  const added = { name: '9000-shout.sql', sql: `UPDATE "Campaign" SET "name" = upper("name");` };
  const upgrade = () =>
    vi.spyOn(migrations, 'shippedMigrations').mockImplementation((dialect) => [...shipped(dialect), added]);
  onTestFinished(() => vi.restoreAllMocks());
  upgrade();
  const file = await backedUp(environment);
  upgrade();
  expect((await musterOn(environment, 'restore', file)).stderr).toContain('add --replace');
  expect(await server.db.campaign.count({ where: { name: 'Rim' } })).toBe(1);
  const target = await newDatabase();
  upgrade();
  expect((await musterOn(target, 'restore', file)).status).toBe(0);
  upgrade();
  expect(await (await opened(target)).db.campaign.count({ where: { name: 'RIM' } })).toBe(1);
});

describe('refuses', () => {
  async function expectRefusal(environment, args, words) {
    const { status, stderr } = await musterOn(environment, ...args);
    expect(stderr).toContain(words);
    expect(status).toBe(2);
  }

  it('to write over a file, or to back up nothing', async () => {
    const environment = await newDatabase();
    const precious = saved('precious');
    await expectRefusal(environment, ['backup', precious], 'exists already');
    expect(readFileSync(precious, 'utf8')).toBe('precious');
    const folder = newFolder();
    await expectRefusal(
      environment,
      ['backup', join(folder, 'b')],
      cluster ? 'holds nothing' : 'There is no database',
    );
    await expectRefusal(environment, ['backup', join(folder, 'no/b')], 'Cannot write');
    expect(readdirSync(folder)).toEqual([]);
  });

  it('a file that is missing, foreign, cut short, incomplete or newer, and changes nothing', async () => {
    const { environment, server } = await inUse();
    const file = await backedUp(environment);
    const before = await server.snapshot();
    const refuses = (path, words) =>
      whileStopped(server, () => expectRefusal(environment, ['restore', path, '--replace'], words));
    async function edited(sql) {
      const copy = join(newFolder(), 'copy');
      copyFileSync(file, copy);
      await connectTo(copy).executeMultiple(sql);
      return copy;
    }

    await refuses(`${file}-missing`, 'no such file');
    await refuses(saved(''), 'is not a Muster backup');
    await refuses(saved('A shopping list. '.repeat(100)), 'is not a Muster backup');
    await refuses(await edited(`INSERT INTO _Migration VALUES ('9999-future.sql')`), 'newer Muster');
    await refuses(await edited('PRAGMA foreign_keys=OFF; DELETE FROM Pack'), 'Cannot restore');
    writeFileSync(file, readFileSync(file).subarray(0, 50_000));
    await refuses(file, 'is damaged');
    expect(await server.snapshot()).toEqual(before);
  });

  it('to serve a backup that has been copied into place, with its old keys', async () => {
    const target = await newDatabase(null);
    copyFileSync(await backedUp((await inUse()).environment), join(target.MUSTER_DATA, 'muster.db'));
    await expect(opened(target)).rejects.toThrow('load it with: muster restore');
  });
});
