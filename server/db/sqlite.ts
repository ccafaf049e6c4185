import { pathToFileURL } from 'node:url';
import { createClient, type Client, type Config, type Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

/** How long to wait for another process's write, such as a backup's. The wait blocks this process. */
const BUSY_TIMEOUT_MS = 2_000;

export const sqliteConfig = (file: string): Config => ({
  url: pathToFileURL(file).href,
  timeout: BUSY_TIMEOUT_MS,
});

/**
 * Holds libsql to one connection. As it comes, it gives each transaction its connection and opens another,
 * which leaves thousands of files open. The adapter's mutex keeps other queries out of an open transaction.
 */
export class SingleConnectionAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = createClient(config);
    const execute = client.execute.bind(client);

    // After a lock timeout or a failed commit, the connection acknowledges later writes and never commits them.
    const afresh = async (error: unknown): Promise<never> => {
      await execute('ROLLBACK').catch(() => undefined);
      await client.reconnect();
      throw error;
    };
    const isBusy = (error: unknown): boolean => String(error).includes('SQLITE_BUSY');
    const control = async (sql: string): Promise<void> => void (await execute(sql).catch(afresh));

    client.execute = (...args: Parameters<typeof execute>) =>
      execute(...args).catch((error: unknown) => (isBusy(error) ? afresh(error) : Promise.reject(error)));

    client.transaction = async () => {
      await control('BEGIN IMMEDIATE');
      const transaction: Pick<Transaction, 'execute' | 'commit' | 'rollback'> = {
        execute,
        commit: () => control('COMMIT'),
        rollback: () => control('ROLLBACK'),
      };
      return transaction as Transaction;
    };
    return client;
  }
}
