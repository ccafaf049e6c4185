import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import type { OwnHold } from '@/server/features/hold/hold';
import type { CommandSender } from '../character/use-command-sender';
import { useTRPC, useTRPCClient } from '../client/api';

/** `asking` lasts until the server has said whether the others are there, so that the next step never flashes by. */
export interface Hold extends Pick<OwnHold, 'awaited'> {
  asking: boolean;
  /** The title of the chapter just ended. */
  after: string;
}

/** The hold that keeps a player's character from its next chapter, if there is one. */
export function useHold(
  { policy, me }: CampaignView,
  { id: characterId, place }: CharacterView,
  { error: refusal, reset }: CommandSender,
): Hold | undefined {
  const api = useTRPCClient();
  const { rank, after } = place ?? {};
  const enabled = policy.holdChapters && me.role !== 'gm' && !!after;
  const { data, isPending, refetch } = useQuery({
    queryKey: [...useTRPC().hold.own.queryKey({ characterId }), enabled && rank],
    queryFn: () => api.hold.own.query({ characterId }),
    enabled,
    gcTime: 0,
  });
  // The refusal may be of a hold that began after this page last asked, and the hold's own screen says more.
  useEffect(() => {
    if (enabled && refusal) void refetch().then(({ data }) => data?.held && reset());
  }, [enabled, refusal, refetch, reset]);
  return enabled && (isPending || data?.held)
    ? { asking: isPending, after, awaited: data?.awaited }
    : undefined;
}
