import type pg from 'pg';
import { LOCKS } from './lock';

const CHANNEL = 'muster_peers';
const LOOK_MS = 2_000;

/** Every process that has the database open holds this lock. */
const PEERS = `
  SELECT pid FROM pg_locks JOIN pg_database d ON d.oid = database
  WHERE locktype = 'advisory' AND objid = ${LOCKS.use} AND datname = current_database()`;

/**
 * Says when another process has gone, for as long as the connection lasts. It may have been killed between storing a
 * change and announcing it. Watching for that costs a command nothing, unlike a NOTIFY in its transaction.
 */
export async function watchPeers(client: pg.Client, gone: () => void): Promise<void> {
  const known = new Set<number>();

  async function look(): Promise<void> {
    const before = [...known];
    const present = (await client.query<{ pid: number }>(PEERS)).rows.map(({ pid }) => pid);
    const missing = before.filter((pid) => !present.includes(pid));
    for (const pid of present) known.add(pid);
    for (const pid of missing) known.delete(pid);
    if (missing.length > 0) gone();
  }

  // A process introduces itself, in case it is gone again before the next look.
  client.on('notification', ({ channel, processId }) => channel === CHANNEL && known.add(processId));
  await client.query(`LISTEN ${CHANNEL}; NOTIFY ${CHANNEL}`);
  await look();
  // A failure ends the connection, which is where it is dealt with.
  const timer = setInterval(() => look().catch(() => undefined), LOOK_MS).unref();
  client.once('end', () => clearInterval(timer));
}
