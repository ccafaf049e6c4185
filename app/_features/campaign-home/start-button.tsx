import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { BringButton } from '../carry/bring-button';
import { useStart } from '../character/use-start';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';

export function StartButton({ campaign }: { campaign: CampaignView }): ReactNode {
  const { uncounted, died = 0 } = campaign.me;
  const attempts = campaign.me.attempts - uncounted;
  const { maxAttempts } = campaign.policy;
  const { start, busy, error } = useStart(campaign);
  const first = attempts === 0;
  const hasNone = attempts === died;
  const isGm = campaign.me.role === 'gm';
  const label = isGm
    ? 'Make a character, to keep or hand over'
    : first
      ? `Start a ${uncounted > 0 ? 'replacement' : 'character'}`
      : 'Start another character';
  if (!isGm && maxAttempts !== null && attempts - died >= maxAttempts) {
    return (
      <p className="text-center text-sm text-dim">
        You have used the {counted(maxAttempts, 'attempt')} that this campaign allows.
      </p>
    );
  }
  return (
    <div className="grid gap-2">
      <Button
        look={isGm ? 'plain' : hasNone ? 'primary' : 'quiet'}
        small={!hasNone || isGm}
        busy={busy}
        onClick={start}
      >
        <Plus /> {label}
      </Button>
      {!first && !isGm && (
        <p className="text-center text-sm text-dim">
          Your GM will see it as attempt {attempts + 1}
          {maxAttempts !== null && died === 0 && ` of ${maxAttempts}`}.
          {died > 0 && ' A death in service is not held against you.'}
        </p>
      )}
      <ErrorNotice error={error} />
      <BringButton campaign={campaign} />
    </div>
  );
}
