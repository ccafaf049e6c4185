import { isTRPCClientError } from '@trpc/client';
import type { AppRouter } from '@/server/features';

/** Undefined if the server gave no answer. */
export const statusOf = (error: unknown): number | undefined =>
  isTRPCClientError<AppRouter>(error) ? error.data?.httpStatus : undefined;

/** Whether the server, or its database, was not reached, or its reply was lost. The call may have been carried out. */
export const isUnanswered = (error: unknown): boolean => [undefined, 503].includes(statusOf(error));
