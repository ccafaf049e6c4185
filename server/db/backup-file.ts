// A backup is an SQLite file, whichever database it is of. It holds its own list of migrations, so a later
// version opens it just as it would an old database.
import { chmodSync, closeSync, copyFileSync, mkdirSync, openSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { shippedMigrations } from './migrations';
import { removeClosed } from './remove';
import { firstColumn, withSqlite, type Sql } from './sqlite/connect';
import { migrateSqlite } from './sqlite/migrate';

/** "MUSB", in the header field that SQLite keeps for a file's format. */
const BACKUP_ID = 0x4d555342;

export const isBackup = async (client: Sql): Promise<boolean> =>
  Number(await firstColumn(client, 'PRAGMA application_id')) === BACKUP_ID;

/** Where that field is. */
const ID_OFFSET = 68;

/** Reads the header alone, so that a damaged file is no error and none is left open. */
export async function isFinishedBackup(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, ID_OFFSET).finally(() => file.close());
  return buffer.readUInt32BE() === BACKUP_ID;
}

/** A new path for a backup that Muster takes unasked. */
export function safetyPath(data: string, occasion: string): string {
  const folder = join(data, 'backups');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${new Date().toISOString().replace(/[:.]/g, '-')}-${occasion}.backup`);
}

/** Makes the file, has it filled, and only then marks it, so that one cut short never passes for a backup. */
export async function writeBackup(path: string, fill: () => Promise<void>): Promise<void> {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(
      code === 'EEXIST' ? `${path} exists already. Name a new file.` : `Cannot write ${path}: ${message}.`,
    );
  }
  try {
    await fill();
    await withSqlite(path, (client) => client.execute(`PRAGMA application_id = ${BACKUP_ID}`));
  } catch (error) {
    // The error itself may keep the file open, and matters more.
    await removeClosed(path).catch(() => undefined);
    throw error;
  }
}

async function faultIn(client: Sql): Promise<string | undefined> {
  if (!(await isBackup(client))) return 'is not a Muster backup, or was never finished';
  const [verdict] = await firstColumn(client, 'PRAGMA integrity_check');
  return verdict === 'ok' ? undefined : 'is damaged';
}

/** Copies a backup, checks the copy, and brings that up to date. The backup itself is never changed. */
export async function stageBackup(path: string, copy: string): Promise<void> {
  try {
    copyFileSync(path, copy);
    chmodSync(copy, 0o600);
  } catch (error) {
    throw new Refusal(`Cannot copy ${path}: ${(error as Error).message}.`);
  }
  const fault = await withSqlite(copy, faultIn).catch((error: unknown) => {
    if (/SQLITE_NOTADB/.test(String(error))) return 'is not a Muster backup';
    if (/SQLITE_CORRUPT/.test(String(error))) return 'is damaged';
    throw error;
  });
  if (fault) throw new Refusal(`${path} ${fault}. Nothing has been changed.`);
  await migrateSqlite(copy, shippedMigrations('sqlite'));
}
