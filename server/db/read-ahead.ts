import type { Prisma } from './generated/client';

// Slow reading must not hold a transaction open, since on SQLite everyone else waits for it. A transaction that comes to
// need some is rolled back, and runs again once the reading is done.

type Queries = Prisma.TransactionClient;
type Read<Result = unknown> = (db: Queries) => Promise<Result>;

/** For each open transaction, what has been read for it. */
const readsOf = new WeakMap<Queries, Map<string, Promise<unknown>>>();

class ReadsNeeded extends Error {
  constructor(readonly reads: readonly (readonly [string, Read])[]) {
    super('A transaction needs reading that is done outside it');
  }
}

/** In a transaction, has these reads made outside it, all at the cost of one new start. Elsewhere it does nothing. */
export function readAhead(db: Queries, reads: readonly (readonly [key: string, Read])[]): void {
  const done = readsOf.get(db);
  const missing = reads.filter(([key]) => done && !done.has(key));
  if (missing.length > 0) throw new ReadsNeeded(missing);
}

/** What `readAhead` read under this key for the transaction, or why it could not. */
export const alreadyRead = <Result>(db: Queries, key: string): Promise<Result> | undefined =>
  readsOf.get(db)?.get(key) as Promise<Result> | undefined;

/** `attempt` opens a transaction, and passes it to `begun` before anything else. */
export async function withReadsAhead<Result>(
  db: Queries,
  attempt: (begun: (tx: Queries) => void) => Promise<Result>,
): Promise<Result> {
  const done = new Map<string, Promise<unknown>>();
  for (;;) {
    try {
      return await attempt((tx) => readsOf.set(tx, done));
    } catch (error) {
      if (!(error instanceof ReadsNeeded)) throw error;
      for (const [key, read] of error.reads) {
        const reading = read(db);
        done.set(key, reading);
        await Promise.allSettled([reading]);
      }
    }
  }
}
