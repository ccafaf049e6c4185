import { join } from 'node:path';
import Database from 'libsql';
import { Refusal } from '@/lib/refusal';

/** Long enough for a process that has just been killed to let go. */
const WAIT_MS = 1_000;

/**
 * Keeps other servers and restores out of a data folder, and returns how to let them in again. It is SQLite's lock on
 * an empty file, which the operating system drops when the process ends, however that happens.
 */
export function lockFolder(data: string, refusal: string): () => void {
  const lock = new Database(join(data, 'muster.lock'), { timeout: WAIT_MS });
  try {
    lock.exec('PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY'
      ? new Refusal(refusal)
      : error;
  }
  return () => void lock.close();
}
