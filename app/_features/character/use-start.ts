import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';

/** Starts the member's next character, and goes to it. */
export function useStart({ id: campaignId, me }: CampaignView): {
  start(): void;
  busy: boolean;
  error: { message: string } | null;
} {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const { mutate, isPending, isSuccess, error } = useMutation(
    trpc.character.start.mutationOptions({
      onSuccess({ id }) {
        void queries.invalidateQueries(trpc.campaign.get.pathFilter());
        router.push(`/characters/${id}`);
      },
    }),
  );
  return {
    start: () => mutate({ campaignId, attempt: me.attempts + 1 }),
    busy: isPending || isSuccess,
    error,
  };
}
