import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const TRIES = 8;
const PAUSE_MS = 50;

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/**
 * Deletes an SQLite file that has been closed, or a folder of them. libsql holds a file open until its statements are
 * collected, and Windows will not delete an open file. A virus scanner may hold one for a moment too.
 */
export async function removeClosed(path: string): Promise<void> {
  for (let tried = 1; ; tried++) {
    try {
      return rmSync(path, { recursive: true, force: true });
    } catch (error) {
      if (tried === TRIES) throw error;
      collectGarbage();
      await sleep(tried * PAUSE_MS);
    }
  }
}
