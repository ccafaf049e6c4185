import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@/lib/refusal';
import { removeClosed } from './remove';

/** About what an empty database takes. */
const ROOM_BYTES = 512 * 1024;

const STAGING = 'restoring-';

/** Makes the folder, and says plainly if it is read-only or full. SQLite would call either an I/O error. */
export function requireWritable(data: string): void {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    // Not opened: closing a file drops every lock that this process has on it.
    for (const file of ['muster.db', 'muster.lock'].map((name) => join(data, name)))
      if (existsSync(file)) accessSync(file, constants.W_OK);
    tryWriting(join(data, `probe-${randomUUID()}`));
  } catch (error) {
    const { code = '', path } = error as NodeJS.ErrnoException;
    if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code))
      throw new Refusal(
        `The data folder ${data} is full. Make room on its disk, or name another with --data.`,
      );
    if (['EROFS', 'EACCES', 'EPERM'].includes(code)) {
      const what = path?.startsWith(join(data, 'muster.')) ? path : `The data folder ${data}`;
      throw new Refusal(
        `${what} is read-only. Let this user write to it, or name another folder with --data.`,
      );
    }
    // This is all that a recursive mkdir says of either.
    if (code === 'ENOENT')
      throw new Refusal(
        `The data folder ${data} cannot be made, because its disk is read-only or full. Name another with --data.`,
      );
    throw error;
  }
}

function tryWriting(probe: string): void {
  writeFileSync(probe, '');
  try {
    writeFileSync(probe, Buffer.alloc(ROOM_BYTES));
  } finally {
    rmSync(probe);
  }
}

/** A new folder for a restore's copy of its backup. */
export const stagingFolder = (data: string): string => mkdtempSync(join(data, STAGING));

/** A restore that was killed leaves its copy, with text that may be erased later. Call only while none can be running. */
export async function dropStagingFolders(data: string): Promise<void> {
  for (const name of readdirSync(data).filter((each) => each.startsWith(STAGING)))
    await removeClosed(join(data, name));
}
