import { setTimeout as sleep } from 'node:timers/promises';
import { isRace } from './faults';
import type { Prisma, PrismaClient } from './generated/client';

export type Dialect = 'sqlite' | 'postgresql';

export type Db = PrismaClient & { dialect: Dialect };

/** The database or a transaction on it. On SQLite, using the database inside a transaction never returns. */
export type Queries = Prisma.TransactionClient;

type Work<Result> = (tx: Queries) => Promise<Result>;

export { isUniqueConflict } from './faults';

const TRIES = 20;
const LONGEST_PAUSE_MS = 250;

/** Losers run again one at a time. A crowd of them at once would only make one winner, and go round again. */
let losers: Promise<unknown> = Promise.resolve();

function inTurn<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const turn = losers.then(attempt);
  losers = turn.catch(() => undefined);
  return turn;
}

async function untilWon<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      return await (tried === 1 ? attempt() : inTurn(attempt));
    } catch (error) {
      if (!isRace(error) || tried === TRIES) throw error;
      // At random, so that the losers of different processes do not collide again.
      await sleep(Math.random() * Math.min(2 ** tried, LONGEST_PAUSE_MS));
    }
  }
}

/**
 * Runs a transaction as if no other ran beside it. One that loses a race runs again on what its rival wrote, so
 * the work must do nothing but query.
 */
export const transact = <Result>(db: Db, work: Work<Result>): Promise<Result> =>
  untilWon(() => db.$transaction(work));

const SNAPSHOT = { isolationLevel: 'RepeatableRead' as Prisma.TransactionIsolationLevel };

/**
 * The same, for work that appends to a ledger, whose key (ledger, seq) settles any race. On PostgreSQL it needs
 * only a snapshot, and so is never run again on account of another ledger.
 */
export const transactOnLedger = <Result>(db: Db, work: Work<Result>): Promise<Result> =>
  untilWon(() => db.$transaction(work, db.dialect === 'postgresql' ? SNAPSHOT : undefined));
