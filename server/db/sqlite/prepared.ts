import { LibsqlError, type InValue } from '@libsql/client';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import { LRUCache } from 'lru-cache';
import { FULL_SYNC } from './connect';

/** The part of a libsql result that Prisma's adapter reads. */
export interface Result {
  columns: string[];
  columnTypes: string[];
  rows: unknown[];
  rowsAffected: number;
}

type Prepared = (values: unknown[]) => Result;

function prepare(database: Database.Database, sql: string): Prepared {
  const statement = database.prepare(sql);
  const described = statement.columns();
  const [columns, columnTypes] = [described.map(({ name }) => name), described.map(({ type }) => type ?? '')];
  if (columns.length === 0)
    return (values) => ({ columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes });
  statement.raw(true);
  return (values) => ({ columns, columnTypes, rows: statement.all(values), rowsAffected: 0 });
}

function rethrow(error: unknown): never {
  if (!(error instanceof Database.SqliteError)) throw error;
  // Without its cause, whose stack would keep the statement, and so the file, open.
  throw new LibsqlError(error.message, error.code, error.code, error.rawCode);
}

/**
 * A connection that prepares each statement once. libsql's own client prepares it at every call, which costs more
 * than running it, and leaves its memory for a garbage collector that cannot see how much that is.
 */
export class PreparedConnection {
  #database: Database.Database;
  #statements = new LRUCache<string, Prepared>({ max: 500 });

  constructor(file: string, timeout?: number) {
    this.#database = new Database(file, { timeout });
    this.script(FULL_SYNC);
  }

  execute(sql: string, args: readonly InValue[] = []): Result {
    try {
      const prepared = this.#statements.get(sql) ?? prepare(this.#database, sql);
      this.#statements.set(sql, prepared);
      return prepared(args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg)));
    } catch (error) {
      rethrow(error);
    }
  }

  /** Runs any number of statements, and keeps none of them prepared. */
  script(sql: string): void {
    try {
      this.#database.exec(sql);
    } catch (error) {
      rethrow(error);
    }
  }

  /**
   * Waits for the disk on another thread, and the connection must not be used meanwhile. libsql's two classes wrap
   * the same handle, and the one with promises would send every query to that thread too.
   */
  async commit(): Promise<void> {
    await AsyncDatabase.prototype.exec.call(this.#database, 'COMMIT').catch(rethrow);
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }
}
