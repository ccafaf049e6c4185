import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { Refusal } from '@/lib/refusal';
import type { Target } from './address';
import { withPostgresql } from './connect';

/** Locks and channels belong to the whole database, so the Muster in each schema has numbers of its own for them. */
export const keyOf = ({ schema }: Target, purpose: 'migration' | 'use' | 'keys' | 'news'): number =>
  createHash('sha256').update(`muster ${purpose} ${schema}`).digest().readUIntBE(0, 6);

/** PostgreSQL drops a lock with its connection. Left to itself, it takes hours to notice that a machine has died. */
const NOTICE_DEATH = `SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
  SET tcp_user_timeout = 60000`;

/** Keeps restores out for as long as the connection lasts. It waits for one that is under way. */
export const shareDatabase = (client: pg.ClientBase, target: Target): Promise<unknown> =>
  client.query(`${NOTICE_DEATH}; SELECT pg_advisory_lock_shared(${keyOf(target, 'use')})`);

const TRIES = 10;
const PAUSE_MS = 100;

/** Does work while no process has the database open. */
export const whileAlone = <Result>(
  target: Target,
  refusal: string,
  work: () => Promise<Result>,
): Promise<Result> =>
  withPostgresql(target, async (client) => {
    await client.query(NOTICE_DEATH);
    // A process that has just been killed takes a moment to let go. To queue for the lock would hold a live one up.
    for (let tried = 0; tried < TRIES; tried++) {
      const { rowCount } = await client.query('SELECT 1 WHERE pg_try_advisory_xact_lock($1)', [
        keyOf(target, 'use'),
      ]);
      if (rowCount) return work();
      await sleep(PAUSE_MS);
    }
    throw new Refusal(refusal);
  });
