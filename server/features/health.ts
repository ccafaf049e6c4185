import { setTimeout as sleep } from 'node:timers/promises';
import { outageOf } from '../db/faults';
import type { Db } from '../db/transact';

const DEADLINE_MS = 5_000;

/** Why this process cannot serve, or nothing if it can. */
export const healthProblem = (db: Db): Promise<string | undefined> =>
  Promise.race([
    db.setting.count().then(
      () => undefined,
      (error: unknown) => outageOf(error) ?? 'The server cannot read its database.',
    ),
    sleep(DEADLINE_MS, 'The server’s database does not answer.', { ref: false }),
  ]);
