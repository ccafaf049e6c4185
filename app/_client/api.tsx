'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import {
  createTRPCClient,
  httpBatchLink,
  httpSubscriptionLink,
  isTRPCClientError,
  splitLink,
  type TRPCLink,
} from '@trpc/client';
import { createTRPCContext } from '@trpc/tanstack-react-query';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import type { AppRouter } from '@/server/routers';
import { abridgedLink } from './abridged-link';

const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export { useTRPC, useTRPCClient };

const url = '/api/trpc';

const wasAnswered = (error: unknown): boolean => isTRPCClientError<AppRouter>(error) && !!error.data;

const isOutage = (error: unknown): boolean =>
  isTRPCClientError<AppRouter>(error) && error.data?.httpStatus === 503;

/** Whether the server, or its database, was not reached, or its reply was lost. The call may have been carried out. */
export const isUnanswered = (error: unknown): boolean => !wasAnswered(error) || isOutage(error);

/** A refusal is not tried again, since it would just be repeated. */
export const retryUnanswered = (failures: number, error: { message: string }): boolean =>
  failures < 2 && isUnanswered(error);

/** Whether the server has said that this is no longer the user's to see, or no longer sound. */
export const lostAccess = (error: unknown): boolean =>
  isTRPCClientError<AppRouter>(error) && [400, 401, 403, 404].includes(error.data?.httpStatus ?? 0);

export const messageOf = (error: { message: string }): string =>
  isTRPCClientError(error) && !wasAnswered(error)
    ? 'The server could not be reached. Check your connection, then try again: no roll is ever made twice.'
    : error.message;

/** For a call whose error is shown elsewhere. */
export const succeeds = (call: Promise<unknown>): Promise<boolean> =>
  call.then(
    () => true,
    () => false,
  );

/** With a `link`, all within it calls that instead of the server, and has a cache of its own. */
export function Api({ link, children }: { link?: TRPCLink<AppRouter>; children: ReactNode }): ReactNode {
  // A browser with no internet says that it is offline, though a server in the same room may still answer.
  const networkMode = 'always';
  const [queries] = useState(
    () =>
      new QueryClient({
        defaultOptions: { queries: { networkMode, retry: retryUnanswered }, mutations: { networkMode } },
      }),
  );
  const [client] = useState(() =>
    createTRPCClient<AppRouter>({
      links: link
        ? [link]
        : [
            abridgedLink(),
            splitLink({
              condition: ({ type }) => type === 'subscription',
              true: httpSubscriptionLink({ url }),
              false: httpBatchLink({ url, maxItems: LIMITS.batch }),
            }),
          ],
    }),
  );
  return (
    <QueryClientProvider client={queries}>
      <TRPCProvider trpcClient={client} queryClient={queries}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
