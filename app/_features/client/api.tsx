'use client';

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createTRPCClient, isTRPCClientError, type TRPCLink } from '@trpc/client';
import { createTRPCContext } from '@trpc/tanstack-react-query';
import { useState, type ReactNode } from 'react';
import type { AppRouter } from '@/server/features';
import { abridgedLink, type HeldCharacter } from './abridged-link';
import { connection } from './connection';
import { isUnanswered, statusOf } from './errors';
import { resendLink } from './resend-link';

const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export { isUnanswered, useTRPC, useTRPCClient };

/** Whether a procedure, or the route of a file, has refused for want of a session. */
export const isSignedOut = (error: unknown): boolean =>
  statusOf(error) === 401 || (error instanceof Error && error.cause === 401);

/**
 * A refusal is not tried again, since it would just be repeated. But a page that has read too fast must still catch
 * up: four tries, each after twice the wait, outlast the limit.
 */
const retryQuery = (failures: number, error: unknown): boolean =>
  statusOf(error) === 429 ? failures < 4 : failures < 2 && isUnanswered(error);

/** Whether the server has said that the user may no longer see this, or that it is damaged. */
export const lostAccess = (error: unknown): boolean => [400, 403, 404].includes(statusOf(error) ?? 0);

export function messageOf(error: { message: string }): string {
  if (isSignedOut(error)) return 'You were signed out, so that did not go through. Try it again.';
  return isTRPCClientError(error) && !statusOf(error)
    ? 'The server could not be reached. Check your connection, then try again: no roll is ever made twice.'
    : error.message;
}

/** For a call whose error is shown elsewhere. */
export const succeeds = (call: Promise<unknown>): Promise<boolean> =>
  call.then(
    () => true,
    () => false,
  );

/** Makes `SessionGuard` check the session again. */
export const checkSession = (queries: QueryClient): void =>
  void queries.invalidateQueries({ queryKey: [['account', 'me']] }, { cancelRefetch: false });

function newQueryClient(): QueryClient {
  // A browser with no internet says that it is offline, though a server in the same room may still answer.
  const networkMode = 'always';
  const onError = (error: unknown): void => {
    if (isSignedOut(error)) checkSession(queries);
  };
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: { queries: { networkMode, retry: retryQuery }, mutations: { networkMode } },
  });
  return queries;
}

function serverLinks(queries: QueryClient): TRPCLink<AppRouter>[] {
  const held: HeldCharacter = (characterId) =>
    queries.getQueryData([['character', 'get'], { input: { characterId }, type: 'query' }]);
  return [abridgedLink(held), resendLink(held), connection.link];
}

/** With a `link`, everything inside calls that instead of the server, and has its own cache. */
export function Api({ link, children }: { link?: TRPCLink<AppRouter>; children: ReactNode }): ReactNode {
  const [queries] = useState(newQueryClient);
  const [client] = useState(() =>
    createTRPCClient<AppRouter>({ links: link ? [link] : serverLinks(queries) }),
  );
  return (
    <QueryClientProvider client={queries}>
      <TRPCProvider trpcClient={client} queryClient={queries}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
