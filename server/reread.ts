import { TRPCError } from '@trpc/server';
import { Refusal } from '@/lib/refusal';
import { outageOf } from './db/faults';

/** Whether an error is neither a refusal nor an outage. */
export function isUnexpectedError(error: unknown): boolean {
  if (error instanceof TRPCError)
    return error.code === 'INTERNAL_SERVER_ERROR' && isUnexpectedError(error.cause);
  return !(error instanceof Refusal) && !outageOf(error);
}

/**
 * A read is several queries, and a deletion between two of them can make it fail in any way. The retry finds that the
 * thing is gone, and reports that.
 */
export const retryRead = <Result>(read: () => Promise<Result>): Promise<Result> =>
  read().catch((error: unknown) => (isUnexpectedError(error) ? read() : Promise.reject(error)));
