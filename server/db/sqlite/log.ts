// The write-ahead log, muster.db-wal, holds each page as every commit since the last checkpoint left it.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import { Refusal } from '@/lib/refusal';
import { FULL_SYNC } from './connect';

const logOf = (file: string): string => `${file}-wal`;

/**
 * Moves the log into the database, and cuts it to nothing. Resolves to whether it could: it does not wait for a
 * reader, such as a backup, and a full disk may stop it.
 */
export async function emptyLog(file: string): Promise<boolean> {
  const isEmpty = (): boolean => !statSync(logOf(file), { throwIfNoEntry: false })?.size;
  if (isEmpty()) return true;
  try {
    const database = new AsyncDatabase(`${pathToFileURL(file)}?mode=rw`, { timeout: 0 });
    await database.exec(`${FULL_SYNC}; PRAGMA wal_checkpoint(TRUNCATE)`).finally(() => database.close());
    return isEmpty();
  } catch {
    return false;
  }
}

const RETRY_MS = 1_000;

/** Empties the log, and if it cannot, goes on trying in the background until it is stopped. */
export function logEmptier(file: string): { empty(): Promise<void>; stop(): void } {
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;
  async function empty(): Promise<void> {
    if (stopped || (await emptyLog(file))) return;
    clearTimeout(retry);
    retry = setTimeout(empty, RETRY_MS).unref();
  }
  return { empty, stop: () => void (stopped = true) };
}

/** Offsets from https://www.sqlite.org/fileformat.html. */
const LOG = { header: 32, pageSize: 8, salt: 16 };
const FRAME = { header: 24, salt: 8, userVersion: 24 + 60 };

/** The count of commits in the log's first copy of page 1, if it has one. */
function firstCountInLog(file: string): number | undefined {
  const log = openSync(logOf(file), 'r');
  try {
    const [header, frame] = [Buffer.alloc(LOG.header), Buffer.alloc(FRAME.userVersion + 4)];
    const read = (into: Buffer, at: number): boolean =>
      readSync(log, into, 0, into.length, at) === into.length;
    if (!read(header, 0)) return undefined;
    for (let at = LOG.header; read(frame, at); at += FRAME.header + header.readUInt32BE(LOG.pageSize)) {
      if (frame.readBigUInt64BE(FRAME.salt) !== header.readBigUInt64BE(LOG.salt)) break;
      if (frame.readUInt32BE(0) === 1) return frame.readInt32BE(FRAME.userVersion);
    }
    return undefined;
  } finally {
    closeSync(log);
  }
}

/** The count of commits in the file itself, whatever its log says. */
function countInFile(file: string): number {
  const database = new Database(`${pathToFileURL(file)}?immutable=1`);
  try {
    // A kill during a checkpoint leaves the file shorter than its header says, which this forgives.
    database.exec('PRAGMA writable_schema=ON');
    return Number(database.prepare('PRAGMA user_version').raw(true).all().flat()[0]);
  } finally {
    database.close();
  }
}

/**
 * SQLite lays whatever log it finds over whatever file it finds. If an old muster.db has been put beside the log that
 * a killed server left, that would mix two states of the database, and keys that have been seen among them.
 */
export function refuseForeignLog(file: string): void {
  if (!existsSync(file) || !existsSync(logOf(file))) return;
  const first = firstCountInLog(file);
  if (first === undefined || first <= countInFile(file) + 1) return;
  throw new Refusal(
    `${file} is older than the log beside it, and opening them together would damage it. If you have put back a copy, delete muster.db-wal and muster.db-shm, which belong to the database that it replaced.`,
  );
}
