import { pathToFileURL } from 'node:url';
import { createClient, type Client, type Config } from '@libsql/client';

/** How long to wait for another process's write, such as a password reset's. The wait blocks this process. */
const BUSY_TIMEOUT_MS = 2_000;

/** On macOS a plain sync leaves the data in the disk's own cache, where a power cut loses it. Elsewhere this does nothing. */
export const FULL_SYNC = 'PRAGMA fullfsync=ON';

export type Sql = Pick<Client, 'execute'>;

export const sqliteConfig = (file: string): Config => ({
  url: pathToFileURL(file).href,
  timeout: BUSY_TIMEOUT_MS,
});

/** Does work on a connection of its own. A transaction that the work leaves open is rolled back. */
export async function withSqlite<Result>(
  file: string,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = createClient(sqliteConfig(file));
  try {
    await client.executeMultiple(`PRAGMA secure_delete=ON; ${FULL_SYNC}`);
    return await work(client);
  } finally {
    // Closing is not enough: libsql keeps the connection, and its locks, until its statements are collected.
    await client.execute('ROLLBACK').catch(() => undefined);
    client.close();
  }
}

/** The first column of a query's rows. */
export const firstColumn = async (client: Sql, sql: string): Promise<string[]> =>
  (await client.execute(sql)).rows.map((row) => String(row[0]));
