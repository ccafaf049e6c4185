import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Hold } from '../table/use-hold';
import { AwaitedList } from '../table/whereabouts';
import { Button } from '../ui/button';
import { ActionBar, StageTitle, type Controls } from './stage';

interface HeldStageProps {
  campaign: CampaignView;
  hold: Hold;
  controls: Controls;
}

/** The end of a chapter, while the others catch up. */
export function HeldStage({ campaign, hold: { after, awaited }, controls }: HeldStageProps): ReactNode {
  return (
    <>
      <StageTitle
        title="Waiting for the others"
        help={`That is the end of ${after}. Your GM is keeping everyone together, and your next step appears here when the last of you arrives.`}
      />
      <div role="status">{awaited && <AwaitedList campaign={campaign} awaited={awaited} />}</div>
      <ActionBar controls={{ ...controls, notice: null }}>
        <Button busy>
          <Hourglass /> Waiting
        </Button>
      </ActionBar>
    </>
  );
}
