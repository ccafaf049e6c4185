import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { Refusal } from '@/lib/refusal';
import { withPostgresql } from './connect';

/** Any numbers would do that nothing else in the database locks. These spell "MUST", "MUSE" and "MUSK". */
export const LOCKS = { migration: 0x4d555354, use: 0x4d555345, keys: 0x4d55534b };

/** PostgreSQL drops a lock with its connection. Left to itself, it takes hours to notice that a machine has died. */
const NOTICE_DEATH = `SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 60000`;

/** Keeps restores out for as long as the connection lasts. It waits for one that is under way. */
export const shareDatabase = (client: pg.ClientBase): Promise<unknown> =>
  client.query(`${NOTICE_DEATH}; SELECT pg_advisory_lock_shared(${LOCKS.use})`);

const TRIES = 10;
const PAUSE_MS = 100;

/** Does work while no process has the database open. */
export const whileAlone = <Result>(
  url: string,
  refusal: string,
  work: () => Promise<Result>,
): Promise<Result> =>
  withPostgresql(url, async (client) => {
    await client.query(NOTICE_DEATH);
    // A process that has just been killed takes a moment to let go. To queue for the lock would hold a live one up.
    for (let tried = 0; tried < TRIES; tried++) {
      const { rowCount } = await client.query('SELECT 1 WHERE pg_try_advisory_xact_lock($1)', [LOCKS.use]);
      if (rowCount) return work();
      await sleep(PAUSE_MS);
    }
    throw new Refusal(refusal);
  });
