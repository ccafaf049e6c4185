import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { CrewView } from '@/lib/views/crew';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { lostAccess, useTRPC, useTRPCClient } from '../client/api';
import { connection } from '../client/connection';

/**
 * The crew of an open table, which live news keeps current. The member counts as here for as long as it is in use.
 * Undefined until it is read, and from the moment that the table is closed.
 */
export function useCrew({ id: campaignId, policy: { openTable } }: CampaignView): CrewView | undefined {
  const [trpc, api, queries] = [useTRPC(), useTRPCClient(), useQueryClient()];
  const { data, error } = useQuery({
    queryKey: trpc.crew.get.queryKey({ campaignId }),
    queryFn: () => api.crew.get.query({ campaignId, polling: connection.isPolling }),
    enabled: openTable,
    // News keeps it current while a page is shown, and a new socket has everything read again.
    refetchOnWindowFocus: false,
  });

  useEffect(() => {
    if (!openTable) return void queries.resetQueries(trpc.crew.get.queryFilter({ campaignId }));
    // A refusal means that the table has closed or the seat is lost, which the news says too.
    const attend = (): (() => void) =>
      api.crew.attend.subscribe({ campaignId }, { onError: () => undefined }).unsubscribe;
    return connection.whileLive(attend);
  }, [api, campaignId, openTable, queries, trpc]);

  return openTable && !(error && lostAccess(error)) ? data : undefined;
}
