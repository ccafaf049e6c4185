import type pg from 'pg';
import type { Target } from './address';
import { withPostgresql } from './connect';
import { keyOf } from './lock';

const SETTING = 'keys';

const markOf = (transaction: string): string =>
  `(SELECT system_identifier FROM pg_control_system()) || '/' || CAST(${transaction} AS text)`;

/**
 * Accepts the database as it is now as the original. The mark is a row that names the cluster and the transaction that
 * wrote it. A dump that is put back writes every row in a new transaction.
 */
export const writeMark = (client: pg.Client): Promise<unknown> =>
  client.query(
    `INSERT INTO "Setting" VALUES ($1, ${markOf('txid_current() % 4294967296')})
     ON CONFLICT ("id") DO UPDATE SET "value" = excluded."value"`,
    [SETTING],
  );

/** Of processes that start together, the first does it and the others wait. */
export const rekeyIfCopy = (target: Target, rekey: () => Promise<void>): Promise<void> =>
  withPostgresql(
    target,
    async (client) => {
      await client.query('SELECT pg_advisory_xact_lock($1)', [keyOf(target, 'keys')]);
      const { rows } = await client.query<{ copy: boolean }>(
        `SELECT "value" <> ${markOf('xmin')} AS copy FROM "Setting" WHERE "id" = $1`,
        [SETTING],
      );
      if (rows[0]?.copy) await rekey();
      await writeMark(client);
    },
    'ISOLATION LEVEL READ COMMITTED',
  );
