import { existsSync, readdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sql } from '@/server/db/direct';
import { outageOf } from '@/server/db/faults';
import { firstColumn, withSqlite } from '@/server/db/sqlite/connect';
import { readySqlite, sqliteClient } from '@/server/db/sqlite/open';
import { isUniqueConflict, transact } from '@/server/db/transact';
import { column, connectTo, newFile } from './support/files';

async function open() {
  const file = newFile();
  await readySqlite(file);
  const db = sqliteClient(file);
  onTestFinished(() => db.$disconnect());
  return { file, db, committed: () => column(file, 'SELECT id FROM Setting ORDER BY id') };
}

const write = (db, id) => db.setting.create({ data: { id, value: '' } });
const writeDirectly = (db, { id, value }) =>
  db.direct.transact((change) => change(sql`INSERT INTO "Setting" VALUES (${id}, ${value})`));
const writeOrphan = (db) => db.invite.create({ data: { token: 'orphan', campaignId: 'none' } });

/** Writes are committed, alone and in transactions, and foreign keys still hold. */
async function expectSound({ db, committed }) {
  await write(db, 'a');
  expect(await committed()).toEqual(['a']);
  await transact(db, (tx) => write(tx, 'b'));
  await write(db, 'c');
  expect(await committed()).toEqual(['a', 'b', 'c']);
  await expect(writeOrphan(db)).rejects.toMatchObject({ code: 'P2003' });
}

it('is in WAL mode, and syncs every commit', async () => {
  const { db } = await open();
  expect(await db.$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: 'wal' }]);
  const [{ synchronous }] = await db.$queryRaw`PRAGMA synchronous`;
  const FULL = 2;
  expect(Number(synchronous)).toBe(FULL);
});

it('asks macOS to flush the disk’s own cache', async () => {
  const { db, file } = await open();
  const [{ fullfsync }] = await db.$queryRaw`PRAGMA fullfsync`;
  expect(Number(fullfsync)).toBe(1);
  expect(await withSqlite(file, (client) => firstColumn(client, 'PRAGMA fullfsync'))).toEqual(['1']);
});

it.runIf(existsSync('/dev/fd'))('does not pile up open files', async () => {
  const { db } = await open();
  await transact(db, (tx) => write(tx, 'first'));
  const before = readdirSync('/dev/fd').length;
  for (let n = 0; n < 100; n++) await transact(db, (tx) => write(tx, `${n}`));
  expect(readdirSync('/dev/fd').length - before).toBeLessThan(10);
});

it.each([
  ['a plain write', (db) => write(db, 'blocked')],
  ['a transaction', (db) => transact(db, (tx) => write(tx, 'blocked'))],
  ['a direct transaction', (db) => writeDirectly(db, { id: 'blocked', value: '' })],
])('recovers after %s times out on another process’s lock', async (_, blocked) => {
  const database = await open();
  await database.db.$queryRaw`PRAGMA busy_timeout = 1`;
  const lock = await connectTo(database.file).transaction('write');
  expect(await blocked(database.db).catch(outageOf)).toContain('too busy');
  await lock.rollback();
  await expectSound(database);
});

const WRITES = [
  ['a plain write', (db, data) => db.setting.create({ data })],
  ['a transaction', (db, data) => transact(db, (tx) => tx.setting.create({ data }))],
  ['a direct transaction', writeDirectly],
];

it.each(WRITES)('says that the disk is full when %s finds no room, and recovers', async (_, store) => {
  const database = await open();
  await database.db.$queryRaw`PRAGMA max_page_count = 1`;
  const storing = store(database.db, { id: 'large', value: 'x'.repeat(100_000) });
  expect(await storing.catch(outageOf)).toContain('probably full');
  await expectSound(database);
});

it.each(WRITES)('does not acknowledge %s while its file is gone, and recovers', async (_, store) => {
  const database = await open();
  await database.db.setting.count();
  const folder = dirname(database.file);
  renameSync(folder, `${folder}-away`);
  const outcome = await store(database.db, { id: 'lost', value: '' }).catch(outageOf);
  renameSync(`${folder}-away`, folder);
  expect(outcome).toContain('lost touch with its database');
  await expectSound(database);
});

it('keeps a write made during another request’s transaction, which is rolled back', async () => {
  const { db, committed } = await open();
  let meanwhile;
  const doomed = transact(db, async (tx) => {
    await write(tx, 'doomed');
    // `then` sends the query, and the turns of the event loop give it every chance to run.
    meanwhile = write(db, 'meanwhile').then(({ id }) => id);
    for (let turn = 0; turn < 20; turn++) await setImmediate();
    throw new Error('Changed my mind');
  });
  await expect(doomed).rejects.toThrow('Changed my mind');
  expect(await meanwhile).toBe('meanwhile');
  expect(await committed()).toEqual(['meanwhile']);
});

it('really commits the writes that follow a failed COMMIT', async () => {
  const database = await open();
  let reachedCommit = false;
  const failing = transact(database.db, async (tx) => {
    await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
    await write(tx, 'lost');
    await writeOrphan(tx);
    reachedCommit = true;
  });
  await expect(failing).rejects.toThrow();
  expect(reachedCommit).toBe(true);
  await expectSound(database);
});

it('lets transactions take turns, so that none overwrites another', async () => {
  const { db } = await open();
  const where = { id: 'tally' };
  await write(db, where.id);
  const mark = async (tx) => {
    const { value } = await tx.setting.findUnique({ where });
    await tx.setting.update({ where, data: { value: `${value}|` } });
  };
  await Promise.all(Array.from({ length: 20 }, () => transact(db, mark)));
  expect((await db.setting.findUnique({ where })).value).toHaveLength(20);
});

describe('a transaction that loses a race for a key', () => {
  it('is run again from the start', async () => {
    const { db, committed } = await open();
    await write(db, 'place 1');
    let tries = 0;
    await transact(db, async (tx) => {
      await write(tx, `try ${++tries}`);
      await write(tx, `place ${tries}`);
    });
    expect(await committed()).toEqual(['place 1', 'place 2', 'try 2']);
  });

  it('is not run again for ever', async () => {
    const { db } = await open();
    await write(db, 'taken');
    await expect(transact(db, (tx) => write(tx, 'taken'))).rejects.toSatisfy(isUniqueConflict);
  });

  it('is the only kind that is run again', async () => {
    const { db } = await open();
    let tries = 0;
    await expect(transact(db, (tx) => (tries++, writeOrphan(tx)))).rejects.toMatchObject({ code: 'P2003' });
    expect(tries).toBe(1);
  });
});
