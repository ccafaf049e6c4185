import { renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sql } from '@/server/db/direct';
import { outageOf } from '@/server/db/faults';
import { readySqlite, sqliteClient } from '@/server/db/sqlite/open';
import { column, newFile } from './support/files';

async function open() {
  const file = newFile();
  await readySqlite(file);
  const db = sqliteClient(file);
  // Or it would have nothing to disconnect.
  await db.$connect();
  onTestFinished(() => db.$disconnect());
  const committed = () => column(file, 'SELECT id FROM Setting ORDER BY id');
  const write = (id, then = () => undefined) =>
    db.direct.transact(async (change) => {
      await change(sql`INSERT INTO "Setting" VALUES (${id}, '')`);
      await then();
    });
  return { file, db, committed, write };
}

it('commits the writes that wait together at once, and acknowledges none before that', async () => {
  const { committed, write } = await open();
  let duringLast;
  const seenOnReply = await Promise.all([
    write('a').then(committed),
    write('b').then(committed),
    write('c', async () => (duringLast = await committed())).then(committed),
  ]);
  expect(duringLast).toEqual([]);
  expect(seenOnReply).toEqual(Array(3).fill(['a', 'b', 'c']));
});

it('gives a write that comes once a transaction has begun a later one', async () => {
  const { committed, write } = await open();
  let late, duringLate;
  await write('a', () => {
    late = write('b', async () => (duringLate = await committed()));
  });
  await late;
  expect(duringLate).toEqual(['a']);
  expect(await committed()).toEqual(['a', 'b']);
});

it('stores the others once when one of them fails, and nothing of that one', async () => {
  const { committed, write } = await open();
  const failure = new Error('WriteConflict');
  const outcomes = await Promise.allSettled([
    write('a'),
    write('b', () => Promise.reject(failure)),
    write('c'),
  ]);
  expect(outcomes.map(({ reason }) => reason)).toEqual([undefined, failure, undefined]);
  expect(await committed()).toEqual(['a', 'c']);
});

it('acknowledges none of them when their transaction cannot begin, and recovers', async () => {
  const { file, db, committed, write } = await open();
  await db.setting.count();
  const folder = dirname(file);
  renameSync(folder, `${folder}-away`);
  const outcomes = await Promise.all([write('a').catch(outageOf), write('b').catch(outageOf)]);
  renameSync(`${folder}-away`, folder);
  expect(outcomes).toEqual(Array(2).fill(expect.stringContaining('lost touch with its database')));
  await Promise.all([write('c'), write('d')]);
  expect(await committed()).toEqual(['c', 'd']);
});
