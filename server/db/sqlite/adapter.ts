import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createClient, type Client, type Config, type Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

const SPOILS_CONNECTION = /SQLITE_(BUSY|FULL|IOERR|CANTOPEN)/;

/** SQLite goes on writing to a file that has been deleted, and all that it acknowledges then is lost. */
function guardFile(file: string): () => void {
  const inode = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  return () => {
    if (inode() !== opened) throw new Error(`SQLITE_CANTOPEN: ${file} has been moved, replaced or deleted`);
  };
}

/**
 * Holds libsql to one connection. As it comes, it gives each transaction its connection and opens another,
 * which leaves thousands of files open. The adapter's mutex keeps other queries out of an open transaction.
 */
export class SingleConnectionAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = createClient(config);
    const execute = client.execute.bind(client);
    const requireFile = guardFile(fileURLToPath(config.url));

    // The log's index goes with the last connection. On a full disk it could not be made again, even for reading.
    const anchor = createClient(config);
    anchor.execute('PRAGMA schema_version').catch(() => undefined);
    const close = client.close.bind(client);
    client.close = () => {
      anchor.close();
      close();
    };

    // After a lock timeout or a failed commit, the connection acknowledges later writes and never commits them.
    let spoilt = false;
    const spoil = async (error: unknown): Promise<never> => {
      spoilt = true;
      await execute('ROLLBACK').catch(() => undefined);
      throw error;
    };
    async function ready(): Promise<void> {
      requireFile();
      if (spoilt) await client.reconnect();
      spoilt = false;
    }
    const control = async (sql: string): Promise<void> => void (await execute(sql).catch(spoil));

    client.execute = async (...args: Parameters<typeof execute>) => {
      await ready();
      return execute(...args).catch((error: unknown) =>
        SPOILS_CONNECTION.test(String(error)) ? spoil(error) : Promise.reject(error),
      );
    };

    client.transaction = async () => {
      await ready();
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
