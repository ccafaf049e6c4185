import type { InValue } from '@libsql/client';
import pg from 'pg';
import { Refusal } from '@/lib/refusal';
import { pendingAfter, shippedMigrations } from '../migrations';
import { withSqlite, type Sql } from '../sqlite/connect';
import { tablesIn, type Table } from '../sqlite/copy';
import { migrateSqlite } from '../sqlite/migrate';
import type { Target } from './address';
import { withPostgresql } from './connect';
import { writeMark } from './mark';
import { appliedMigrations } from './migrate';

/** Rows go across this many at a time, so that a database of any size fits in memory. */
const BATCH = 200;

function insertSql({ name, columns }: Table, rows: number, mark: (place: number) => string): string {
  const tuples = Array.from(
    { length: rows },
    (_, row) => `(${columns.map((_, column) => mark(row * columns.length + column + 1))})`,
  );
  return `INSERT INTO ${name} (${columns}) VALUES ${tuples}`;
}

/** As Prisma writes a time in SQLite, where times are compared as text. */
const sqliteTime = (text: string): string => new Date(`${text}Z`).toISOString().replace('Z', '+00:00');

async function readTable(from: pg.Client, to: Sql, table: Table): Promise<void> {
  await from.query(`DECLARE batch CURSOR FOR SELECT ${table.columns} FROM ${table.name}`);
  for (;;) {
    const { rows } = await from.query<InValue[]>({ text: `FETCH ${BATCH} FROM batch`, rowMode: 'array' });
    if (rows.length === 0) break;
    await to.execute({ sql: insertSql(table, rows.length, () => '?'), args: rows.flat() });
  }
  await from.query('CLOSE batch');
}

/** Copies the database, as it stands at one moment, into an empty SQLite file. Writers do not wait for it. */
export const copyFromPostgresql = (target: Target, empty: string): Promise<void> =>
  withPostgresql(
    target,
    async (from) => {
      const applied = await appliedMigrations(from, target);
      if (applied.length === 0) throw new Refusal('That PostgreSQL database holds nothing of Muster’s.');
      const shipped = shippedMigrations('sqlite');
      const pending = pendingAfter(applied, shipped);
      await migrateSqlite(
        empty,
        shipped.filter((migration) => !pending.includes(migration)),
      );
      from.setTypeParser(pg.types.builtins.TIMESTAMP, sqliteTime);
      await withSqlite(empty, async (to) => {
        await to.execute('PRAGMA foreign_keys=OFF');
        await to.execute('BEGIN');
        for (const table of await tablesIn(to)) {
          // A migration may have written rows, which the database holds as well.
          await to.execute(`DELETE FROM ${table.name}`);
          await readTable(from, to, table);
        }
        await to.execute('COMMIT');
      });
    },
    'ISOLATION LEVEL REPEATABLE READ READ ONLY',
  );

async function writeTable(from: Sql, to: pg.Client, table: Table): Promise<void> {
  const sql = `SELECT rowid, ${table.columns} FROM ${table.name} WHERE rowid > ? ORDER BY rowid LIMIT ${BATCH}`;
  for (let after = 0; ;) {
    const rows = (await from.execute({ sql, args: [after] })).rows.map((row) => Array.from(row));
    if (rows.length === 0) break;
    const values = rows
      .flatMap((row) => row.slice(1))
      .map((value) => (value instanceof ArrayBuffer ? Buffer.from(value) : value));
    await to.query(
      insertSql(table, rows.length, (place) => `$${place}`),
      values,
    );
    after = Number(rows.at(-1)?.[0]);
  }
}

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
         format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`;

const SEQUENCES = `
  SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, attrelid::regclass) AS advance
    FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
   WHERE attrelid = ANY ($1::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`;

/** Replaces every row with those of an SQLite file at the same migration, wholly or not at all. */
export const copyIntoPostgresql = (target: Target, source: string): Promise<void> =>
  withSqlite(source, (from) =>
    withPostgresql(target, async (to) => {
      const tables = await tablesIn(from);
      const names = tables.map(({ name }) => name);
      await to.query(`TRUNCATE ${names}`);
      // The rows arrive in no order of parent and child. Adding the keys again checks their references.
      const keys = await to.query<{ drop: string; add: string }>(FOREIGN_KEYS, [names]);
      for (const { drop } of keys.rows) await to.query(drop);
      for (const table of tables) await writeTable(from, to, table);
      for (const { add } of keys.rows) await to.query(add);
      const sequences = await to.query<{ advance: string }>(SEQUENCES, [names]);
      for (const { advance } of sequences.rows) await to.query(advance);
      await writeMark(to);
      await to.query(`ANALYZE ${names}`);
    }),
  );
