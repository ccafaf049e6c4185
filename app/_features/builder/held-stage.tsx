import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Hold } from '../table/use-hold';
import { AwaitedList } from '../table/whereabouts';
import { Button } from '../ui/button';
import { Loading } from '../ui/states';
import { ActionBar, StageTitle, type Controls } from './stage';

interface HoldProps {
  campaign: CampaignView;
  hold: Hold;
}

/** Why the player waits and, at an open table, for whom. */
export function HoldNote({ campaign, hold: { after, awaited } }: HoldProps): ReactNode {
  return (
    <div role="status" className="space-y-3">
      <p>
        That is the end of {after}. Your GM is keeping everyone together, so you go on as soon as the last of
        you gets here.
      </p>
      {awaited && <AwaitedList campaign={campaign} awaited={awaited} />}
    </div>
  );
}

/** The end of a chapter, while the others catch up. */
export function HeldStage({ controls, ...props }: HoldProps & { controls: Controls }): ReactNode {
  if (props.hold.asking) return <Loading />;
  return (
    <>
      <StageTitle title="Waiting for the others" />
      <HoldNote {...props} />
      <ActionBar controls={controls}>
        <Button busy>
          <Hourglass /> Waiting
        </Button>
      </ActionBar>
    </>
  );
}
