import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { BringButton } from '../carry/bring-button';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';

export function StartButton({ campaign }: { campaign: CampaignView }): ReactNode {
  const { uncounted } = campaign.me;
  const attempts = campaign.me.attempts - uncounted;
  const { maxAttempts } = campaign.policy;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const start = useMutation(
    trpc.character.start.mutationOptions({
      onSuccess({ id }) {
        void queries.invalidateQueries(trpc.campaign.get.pathFilter());
        router.push(`/characters/${id}`);
      },
    }),
  );
  const first = attempts === 0;
  const isGm = campaign.me.role === 'gm';
  const label = isGm
    ? 'Make a character, to keep or hand over'
    : first
      ? `Start a ${uncounted > 0 ? 'replacement' : 'character'}`
      : 'Start another character';
  if (!isGm && maxAttempts !== null && attempts >= maxAttempts) {
    return (
      <p className="text-center text-sm text-dim">
        You have used the {counted(maxAttempts, 'attempt')} that this campaign allows.
      </p>
    );
  }
  return (
    <div className="grid gap-2">
      <Button
        look={first && !isGm ? 'primary' : isGm ? 'plain' : 'quiet'}
        small={!first || isGm}
        busy={start.isPending || start.isSuccess}
        onClick={() => start.mutate({ campaignId: campaign.id, attempt: campaign.me.attempts + 1 })}
      >
        <Plus /> {label}
      </Button>
      {!first && !isGm && (
        <p className="text-center text-sm text-dim">
          Your GM will see it as attempt {attempts + 1}
          {maxAttempts !== null && ` of ${maxAttempts}`}.
        </p>
      )}
      <ErrorNotice error={start.error} />
      <BringButton campaign={campaign} />
    </div>
  );
}
