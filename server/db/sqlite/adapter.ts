import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createClient, type Client, type Config, type InValue } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { FULL_SYNC } from './connect';
import { finishErasures, watchErasures } from './erasure';
import { logEmptier } from './log';
import type { Mark } from './mark';
import { PreparedConnection, type Result } from './prepared';

interface Statement {
  sql: string;
  args?: InValue[];
}

interface Transaction {
  execute(statement: Statement): Promise<Result>;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

const SPOILS_CONNECTION = /SQLITE_(BUSY|FULL|IOERR|CANTOPEN)/;

const WRITES = /^\s*(INSERT|UPDATE|DELETE)/;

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
  constructor(
    config: Config,
    private mark?: Mark,
  ) {
    super(config);
  }

  override createClient({ url, timeout }: Config): Client {
    const file = fileURLToPath(url);
    const { mark } = this;
    const log = logEmptier(file);
    function connect(): PreparedConnection {
      const fresh = new PreparedConnection(file, timeout);
      watchErasures(fresh);
      return fresh;
    }
    let connection = connect();
    const execute = async ({ sql, args }: Statement): Promise<Result> => connection.execute(sql, args);
    const requireFile = guardFile(file);

    // The log's index goes with the last connection. On a full disk it could not be made again, even for reading.
    const anchor = createClient({ url, timeout });
    anchor.executeMultiple(`${FULL_SYNC}; PRAGMA schema_version`).catch(() => undefined);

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

    const changesSoFar = (): unknown => connection.execute('SELECT total_changes()').rows.flat()[0];

    async function transaction(): Promise<Transaction> {
      ready();
      await control('BEGIN IMMEDIATE');
      const changesBefore = changesSoFar();
      async function commit(): Promise<void> {
        // One that has only read must go on working on a full disk.
        const counted = changesSoFar() === changesBefore ? undefined : mark;
        const erased = finishErasures(connection);
        if (counted) connection.script(`PRAGMA user_version=${counted.commits + 1}`);
        await connection.commit();
        counted?.record(counted.commits + 1);
        if (erased) await log.empty();
      }
      return { execute, commit: () => commit().catch(spoil), rollback: () => control('ROLLBACK') };
    }

    /** A lone write takes a transaction too, since erasures are finished and commits counted there. */
    async function write(statement: Statement): Promise<Result> {
      const { commit, rollback } = await transaction();
      const result = await execute(statement).catch(async (error: unknown) => {
        if (SPOILS_CONNECTION.test(String(error))) return spoil(error);
        await rollback();
        throw error;
      });
      await commit();
      return result;
    }

    // All that the adapter calls, for queries and transactions.
    const client = {
      async execute(statement: Statement) {
        if (WRITES.test(statement.sql)) return write(statement);
        ready();
        return execute(statement).catch((error: unknown) =>
          SPOILS_CONNECTION.test(String(error)) ? spoil(error) : Promise.reject(error),
        );
      },
      transaction,
      close() {
        log.stop();
        anchor.close();
        connection.close();
      },
    };
    return client as unknown as Client;
  }
}
