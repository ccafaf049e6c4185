import type { Prisma, PrismaClient } from './generated/client';

export type Db = PrismaClient;

/** The database or a transaction on it. On SQLite, using the database inside a transaction never returns. */
export type Queries = Prisma.TransactionClient;

const TRIES = 5;

export const isUniqueConflict = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'P2002';

/** Runs a transaction, and runs it again on what a rival wrote if both inserted the same key. */
export async function transact<Result>(db: Db, work: (tx: Queries) => Promise<Result>): Promise<Result> {
  for (let tried = 1; ; tried++) {
    try {
      return await db.$transaction(work);
    } catch (error) {
      if (!isUniqueConflict(error) || tried === TRIES) throw error;
    }
  }
}
