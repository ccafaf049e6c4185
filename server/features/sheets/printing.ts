import { TRPCError } from '@trpc/server';
import { Refusal } from '@/lib/refusal';

const DEADLINE_SECONDS = 90;
const MAX_JOBS_EACH = 2;
const MAX_JOBS = 12;

/** Who each job that is running or waiting is for. */
const requesters: string[] = [];

/** Bounds the work that waits for the printer's one thread, so that no one user can monopolise it. */
export async function queuePrint<Result>(
  asker: string,
  gone: AbortSignal,
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (requesters.length >= MAX_JOBS || requesters.filter((each) => each === asker).length >= MAX_JOBS_EACH) {
    throw new TRPCError({
      code: 'TOO_MANY_REQUESTS',
      message: 'Other files are being made. Try again in a few seconds.',
    });
  }
  const deadline = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  requesters.push(asker);
  try {
    return await job(AbortSignal.any([gone, deadline]));
  } catch (error) {
    if (gone.aborted)
      throw new TRPCError({ code: 'CLIENT_CLOSED_REQUEST', message: 'The download was cancelled.' });
    if (!deadline.aborted) throw error;
    throw new Refusal(
      `The file was not ready in ${DEADLINE_SECONDS} seconds. Try again, or export one sheet at a time.`,
    );
  } finally {
    requesters.splice(requesters.indexOf(asker), 1);
  }
}
