import { setTimeout as sleep } from 'node:timers/promises';
import { textOf, type Direct, type Sql } from './direct';
import { ConditionFailed, isRace, Overtaken } from './faults';
import type { Prisma, PrismaClient } from './generated/client';

export type Dialect = 'sqlite' | 'postgresql';

export type Db = PrismaClient & { dialect: Dialect; direct: Direct; conditions?: readonly Sql[] };

/** The database or a transaction on it. On SQLite, using the database inside a transaction never returns. */
export type Queries = Prisma.TransactionClient;

export type Work<Result> = (tx: Queries) => Promise<Result>;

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

/** Runs an attempt again for as long as it loses a race, so all that it does must bear repeating. */
export async function untilWon<Result>(attempt: () => Promise<Result>): Promise<Result> {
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

/** The same database, on which each transaction begins with these statements, and fails unless each finds a row. */
export const provided = (db: Db, conditions: readonly Sql[]): Db =>
  Object.create(db, { conditions: { value: conditions } }) as Db;

type Change = (statement: Sql) => Promise<number>;

async function checkConditions({ conditions = [] }: Db, change: Change): Promise<void> {
  for (const condition of conditions) if ((await change(condition)) === 0) throw new ConditionFailed();
}

const changeIn =
  (tx: Queries, { dialect }: Db): Change =>
  (statement) =>
    tx.$executeRawUnsafe(textOf(statement, dialect), ...statement.values);

const checked =
  <Result>(db: Db, work: Work<Result>): Work<Result> =>
  async (tx) => {
    await checkConditions(db, changeIn(tx, db));
    return work(tx);
  };

/** One statement, free of the time limit on Prisma's transactions. */
export const writeAlone = (db: Db, statement: Sql): Promise<void> =>
  untilWon(() =>
    db.direct.transact(async (change) => {
      await checkConditions(db, change);
      await change(statement);
    }),
  );

/** Fails if a transaction would now fail its conditions. */
export const confirmConditions = (db: Db): Promise<void> =>
  db.direct.transact((change) => checkConditions(db, change));

/**
 * Runs a transaction as if no other ran beside it. One that loses a race runs again on what its rival wrote, so
 * the work must do nothing but query.
 */
export const transact = <Result>(db: Db, work: Work<Result>): Promise<Result> =>
  untilWon(() => db.$transaction(checked(db, work)));

const snapshotIn = ({ dialect }: Db): { isolationLevel: Prisma.TransactionIsolationLevel } | undefined =>
  dialect === 'postgresql'
    ? { isolationLevel: 'RepeatableRead' as Prisma.TransactionIsolationLevel }
    : undefined;

/**
 * The same, for work that appends to a ledger, whose key (ledger, seq) settles any race. On PostgreSQL it needs
 * only a snapshot, and so is never run again on account of another ledger.
 */
export const transactOnLedger = <Result>(db: Db, work: Work<Result>): Promise<Result> =>
  untilWon(() => db.$transaction(checked(db, work), snapshotIn(db)));

/** Writes that were worked out from what was read before them, outside any transaction. */
export interface Writes {
  /** Changes a row only if that is still as it was read. */
  claim: Sql;
  /** What the rarer commands do besides, through Prisma's client. */
  errands: readonly Work<void>[];
  statements: readonly Sql[];
}

/** Stores all the writes or none. If the claim fails, it throws what `untilWon` takes for a lost race. */
export function commit(db: Db, { claim, errands, statements }: Writes): Promise<void> {
  async function write(change: Change, tx?: Queries): Promise<void> {
    await checkConditions(db, change);
    if ((await change(claim)) === 0) throw new Overtaken();
    if (tx) for (const errand of errands) await errand(tx);
    for (const statement of statements) await change(statement);
  }
  if (errands.length === 0) return db.direct.transact(write);
  return db.$transaction((tx) => write(changeIn(tx, db), tx), snapshotIn(db));
}
