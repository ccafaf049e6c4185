import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialect, Direct, Execute, Sql } from './direct';
import { AccessChanged, isRace } from './faults';
import type { Prisma, PrismaClient } from './generated/client';
import type { Announce, News, Relay } from './news';
import { withReadsAhead } from './read-ahead';

/** On whose behalf a database is written to. */
export interface Caller {
  /** Callers with the same queue, which is usually their campaign's id, retry one at a time. */
  queue: string;
  /** Each transaction begins with these statements, and fails unless each finds a row. */
  accessChecks?: readonly Sql[];
}

export type Db = PrismaClient & { dialect: Dialect; direct: Direct; relay?: Relay; caller?: Caller };

/** The database or a transaction on it. On SQLite, using the database inside a transaction never returns. */
export type Queries = Prisma.TransactionClient;

export type Work<Result> = (tx: Queries, announce: Announce) => Promise<Result>;

export { isUniqueConflict } from './faults';

export const onBehalfOf = (db: Db, caller: Caller): Db =>
  Object.create(db, { caller: { value: caller } }) as Db;

const TRIES = 20;
const LONGEST_PAUSE_MS = 250;

/** The last retry in each queue. If many retried at once, one would succeed and the rest would conflict again. */
const lastRetries = new Map<string | undefined, Promise<unknown>>();

async function queued<Result>(queue: string | undefined, attempt: () => Promise<Result>): Promise<Result> {
  const retry = Promise.allSettled([lastRetries.get(queue)]).then(attempt);
  lastRetries.set(queue, retry);
  try {
    return await retry;
  } finally {
    if (lastRetries.get(queue) === retry) lastRetries.delete(queue);
  }
}

/** Runs an attempt again for as long as it conflicts with another write, so it must be safe to repeat. */
export async function retryOnConflict<Result>(db: Db, attempt: () => Promise<Result>): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      return await (tried === 1 ? attempt() : queued(db.caller?.queue, attempt));
    } catch (error) {
      if (!isRace(error) || tried === TRIES) throw error;
      // At random, so that different processes do not collide again.
      await sleep(Math.random() * Math.min(2 ** tried, LONGEST_PAUSE_MS));
    }
  }
}

/** What every transaction does around its work: checks the caller's access first, and sends the news last. */
async function withChecksAndNews<Result>(
  { caller, relay }: Db,
  execute: Execute,
  work: (announce: Announce) => Promise<Result>,
): Promise<{ result: Result; news: News[] }> {
  for (const check of caller?.accessChecks ?? []) if ((await execute(check)) === 0) throw new AccessChanged();
  const news: News[] = [];
  const result = await work((item) => news.push(item));
  if (relay?.notify && news.length > 0) await execute(relay.notify(news));
  return { result, news };
}

async function deliver({ relay }: Db, news: readonly News[]): Promise<void> {
  for (const item of news) await relay?.deliver(item);
}

export const executeIn =
  (tx: Queries): Execute =>
  (statement) =>
    tx.$executeRaw(statement);

/**
 * On PostgreSQL it is serializable, or with `snapshot` only repeatable. That suffices where a version check settles
 * any race, and never conflicts with a write to other rows.
 */
export async function transactOnce<Result>(
  db: Db,
  work: Work<Result>,
  { snapshot = false } = {},
): Promise<Result> {
  const isolationLevel = 'RepeatableRead' as Prisma.TransactionIsolationLevel;
  const { result, news } = await withReadsAhead(db, (begun) =>
    db.$transaction(
      (tx) => {
        begun(tx);
        return withChecksAndNews(db, executeIn(tx), (announce) => work(tx, announce));
      },
      snapshot && db.dialect === 'postgresql' ? { isolationLevel } : undefined,
    ),
  );
  await deliver(db, news);
  return result;
}

/** One that conflicts with another runs again on what that one wrote, so the work must do nothing but query. */
export const transact: typeof transactOnce = (db, work, options) =>
  retryOnConflict(db, () => transactOnce(db, work, options));

/** One try at a transaction of plain SQL. It has no time limit, and on SQLite may share its commit with others. */
export async function transactDirectly(
  db: Db,
  work: (execute: Execute, announce: Announce) => Promise<void>,
): Promise<void> {
  let news: News[] = [];
  await db.direct.transact(async (execute) => {
    ({ news } = await withChecksAndNews(db, execute, (announce) => work(execute, announce)));
  });
  await deliver(db, news);
}

/** Fails if the caller's access is no longer as it was authorised. */
export const confirmAccess = (db: Db): Promise<void> => transactDirectly(db, async () => undefined);
