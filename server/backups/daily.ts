import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { isFinishedBackup, writeBackup } from '../db/backup-file';
import type { Runtime } from '../runtime';

const HOUR_MS = 60 * 60 * 1000;

/**
 * A backup is kept this long after the next one is made, which is a week in all on a server that is always on. Going
 * by its own age would leave a GM who starts Muster once a week with nothing but a copy of the present.
 */
const DAYS_AFTER_NEXT = 6;

const DAILY = /^\d{4}-\d\d-\d\d-daily\.backup(-journal)?$/;

/** These names sort by date. */
const nameFor = (time: number): string => `${new Date(time).toISOString().slice(0, 10)}-daily.backup`;

/** Deletes what is unfinished or no longer needed, and resolves to the daily backups that are left. */
async function prune(folder: string, now: number): Promise<string[]> {
  const finished: string[] = [];
  for (const name of (await readdir(folder)).filter((each) => DAILY.test(each)).sort()) {
    if (await isFinishedBackup(join(folder, name))) finished.push(name);
    else await rm(join(folder, name));
  }
  const cutoff = nameFor(now - DAYS_AFTER_NEXT * 24 * HOUR_MS);
  const expired = finished.filter((name) => name <= cutoff).slice(0, -1);
  for (const name of expired) await rm(join(folder, name));
  return finished.slice(expired.length);
}

/** A backup must not take the last of the room, since no roll could then be stored. */
async function requireRoom(data: string, folder: string): Promise<void> {
  const [{ size }, { bavail, bsize }] = await Promise.all([stat(join(data, 'muster.db')), statfs(folder)]);
  if (bavail * bsize < 2 * size) throw new Error('The disk is nearly full.');
}

/** Makes today's backup unless there is one. A failure is logged, and the next call tries again. */
export async function backUpIfDue({ settings, db, store, log }: Runtime, now = Date.now()): Promise<void> {
  if (!settings.dailyBackups || settings.databaseUrl) return;
  const folder = join(settings.data, 'backups');
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const kept = await prune(folder, now);
    if (kept.includes(nameFor(now))) return;
    // A new server waits for its first account, so that the day's backup is not an empty one.
    if (kept.length === 0 && (await db.user.count()) === 0) return;
    await requireRoom(settings.data, folder);
    const backup = join(folder, nameFor(now));
    await writeBackup(backup, () => store.copyTo(backup));
    log.debug({ backup }, 'Made the daily backup.');
  } catch (err) {
    log.error({ err }, 'Could not make the daily backup. Muster will try again in an hour.');
  }
}

/** Looks now, and then every hour: a day's timer would not count the time for which a laptop sleeps. */
export function startDailyBackups(runtime: Runtime): { stop(): Promise<void> } {
  let running = backUpIfDue(runtime);
  const timer = setInterval(() => (running = running.then(() => backUpIfDue(runtime))), HOUR_MS);
  return {
    stop() {
      clearInterval(timer);
      return running;
    },
  };
}
