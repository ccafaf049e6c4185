import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createClient, type Client, type Config, type InValue } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PreparedConnection, type Result } from './prepared';

interface Statement {
  sql: string;
  args?: InValue[];
}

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
  override createClient({ url, timeout }: Config): Client {
    const file = fileURLToPath(url);
    const connect = (): PreparedConnection => new PreparedConnection(file, timeout);
    let connection = connect();
    const execute = async ({ sql, args }: Statement): Promise<Result> => connection.execute(sql, args);
    const requireFile = guardFile(file);

    // The log's index goes with the last connection. On a full disk it could not be made again, even for reading.
    const anchor = createClient({ url, timeout });
    anchor.execute('PRAGMA schema_version').catch(() => undefined);

    // After a lock timeout or a failed commit, the connection acknowledges later writes and never commits them.
    let spoilt = false;
    const spoil = async (error: unknown): Promise<never> => {
      spoilt = true;
      await execute({ sql: 'ROLLBACK' }).catch(() => undefined);
      throw error;
    };
    function ready(): void {
      requireFile();
      if (!spoilt) return;
      const old = connection;
      connection = connect();
      old.close();
      spoilt = false;
    }
    const control = async (sql: string): Promise<void> => void (await execute({ sql }).catch(spoil));

    // All that the adapter calls, for queries and transactions.
    const client = {
      async execute(statement: Statement) {
        ready();
        return execute(statement).catch((error: unknown) =>
          SPOILS_CONNECTION.test(String(error)) ? spoil(error) : Promise.reject(error),
        );
      },
      async transaction() {
        ready();
        await control('BEGIN IMMEDIATE');
        return {
          execute,
          commit: () => connection.commit().catch(spoil),
          rollback: () => control('ROLLBACK'),
        };
      },
      close() {
        anchor.close();
        connection.close();
      },
    };
    return client as unknown as Client;
  }
}
