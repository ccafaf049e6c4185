import { expect, it } from 'vitest';
import { Refusal } from '@/lib/refusal';
import { shippedMigrations } from '@/server/db/migrations';
import { migrateSqlite as migrate } from '@/server/db/sqlite/migrate';
import { readySqlite } from '@/server/db/sqlite/open';
import { column, newFile } from './support/files';

const FIRST = {
  name: '0001-ships.sql',
  sql: `CREATE TABLE Ship (id TEXT PRIMARY KEY);
        CREATE TABLE Hand (name TEXT, shipId TEXT REFERENCES Ship (id) ON DELETE CASCADE);
        INSERT INTO Ship VALUES ('kestrel');
        INSERT INTO Hand VALUES ('Vex', 'kestrel');`,
};

const HIRE = { name: '0002-hire.sql', sql: `INSERT INTO Hand VALUES ('Ona', 'kestrel');` };

/** As Prisma writes a change to a column. */
const REBUILD = {
  name: '0002-tonnage.sql',
  sql: `PRAGMA defer_foreign_keys=ON;
        PRAGMA foreign_keys=OFF;
        CREATE TABLE new_Ship (id TEXT PRIMARY KEY, tons INTEGER NOT NULL DEFAULT 100);
        INSERT INTO new_Ship (id) SELECT id FROM Ship;
        DROP TABLE Ship;
        ALTER TABLE new_Ship RENAME TO Ship;
        PRAGMA foreign_keys=ON;
        PRAGMA defer_foreign_keys=OFF;`,
};

async function migrated(...migrations) {
  const file = newFile();
  await migrate(file, migrations);
  return file;
}

const hands = (file) => column(file, 'SELECT name FROM Hand ORDER BY name');

it('runs each migration once', async () => {
  const file = await migrated(FIRST);
  await migrate(file, [FIRST, HIRE]);
  await migrate(file, [FIRST, HIRE]);
  expect(await hands(file)).toEqual(['Ona', 'Vex']);
});

it('keeps child rows when their parents’ table is rebuilt', async () => {
  const file = await migrated(FIRST);
  await migrate(file, [FIRST, REBUILD]);
  expect(await column(file, 'SELECT tons FROM Ship')).toEqual([100]);
  expect(await hands(file)).toEqual(['Vex']);
});

it.each([
  ['fails', 'DELETE FROM Nowhere;', 'no such table'],
  ['would leave orphans', 'DELETE FROM Ship;', 'without their parents'],
])('applies none if one %s, and can be tried again', async (_, sql, words) => {
  const file = await migrated(FIRST);
  // As text, since an error that is kept holds the file open.
  expect(await migrate(file, [FIRST, HIRE, { name: '0003-bad.sql', sql }]).catch(String)).toContain(words);
  expect(await hands(file)).toEqual(['Vex']);
  await migrate(file, [FIRST, HIRE]);
  expect(await hands(file)).toEqual(['Ona', 'Vex']);
});

it('refuses to open what a newer Muster has migrated, and leaves it alone', async () => {
  const file = await migrated(...shippedMigrations('sqlite'), { ...FIRST, name: '9999-future.sql' });
  const opening = readySqlite(file);
  await expect(opening).rejects.toThrow(Refusal);
  await expect(opening).rejects.toThrow('newer Muster');
  expect(await hands(file)).toEqual(['Vex']);
});

it('backs a database up before it migrates it, and only then', async () => {
  const file = newFile();
  expect(await readySqlite(file, [FIRST])).toBeUndefined();
  expect(await readySqlite(file, [FIRST])).toBeUndefined();
  const backup = await readySqlite(file, [FIRST, HIRE]);
  expect(backup).toMatch(/before-0002-hire\.backup$/);
  expect(await hands(backup)).toEqual(['Vex']);
  expect(await column(backup, 'SELECT name FROM _Migration')).toEqual([FIRST.name]);
  expect(await hands(file)).toEqual(['Ona', 'Vex']);
});
