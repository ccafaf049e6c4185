import AsyncDatabase from 'libsql/promise';
import { firstColumn, sqliteConfig, withSqlite, type Sql } from './connect';

export interface Table {
  /** Quoted for either dialect, as its columns are. */
  name: string;
  columns: string[];
}

/** A table for each Prisma model, as the database's own migrations have left it. */
export async function tablesIn(client: Sql): Promise<Table[]> {
  const { rows } = await client.execute(
    `SELECT t.name, json_group_array('"' || c.name || '"') AS columns
       FROM main.sqlite_schema t, pragma_table_info(t.name) c
      WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> '_Migration'
      GROUP BY t.name`,
  );
  return rows.map(({ name, columns }) => ({
    name: `"${String(name)}"`,
    columns: JSON.parse(String(columns)) as string[],
  }));
}

/** Copies the database, as it stands at one moment, into an empty file. It has a thread of its own, and writers do not wait for it. */
export async function copyFromSqlite(file: string, empty: string): Promise<void> {
  const { url, timeout } = sqliteConfig(file);
  const database = new AsyncDatabase(url, { timeout });
  await database.exec(`VACUUM INTO '${empty.replaceAll("'", "''")}'`).finally(() => database.close());
}

/** Replaces every row with those of a file at the same migration, wholly or not at all. */
export const copyIntoSqlite = (file: string, source: string): Promise<void> =>
  withSqlite(file, async (client) => {
    const tables = await tablesIn(client);
    // The rows arrive in no order of parent and child, so their references are checked at the end.
    await client.execute('PRAGMA foreign_keys=OFF');
    await client.execute({ sql: 'ATTACH ? AS source', args: [source] });
    await client.execute('BEGIN IMMEDIATE');
    for (const { name, columns } of tables) {
      await client.execute(`DELETE FROM main.${name}`);
      await client.execute(`INSERT INTO main.${name} (${columns}) SELECT ${columns} FROM source.${name}`);
    }
    if ((await firstColumn(client, 'PRAGMA main.foreign_key_check')).length > 0) {
      throw new Error('The backup holds rows without their parents');
    }
    await client.execute('COMMIT');
  });
