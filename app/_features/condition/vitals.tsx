import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { ChangeLog, Line } from './change-log';
import { useQuickChanges, type QuickChanges } from './use-quick-changes';
import { VitalsBody } from './vitals-body';

interface LastChangeProps {
  campaignId: string;
  actorId: string;
  changes: QuickChanges;
}

/** The latest change that stands, so that each undo brings up the one before. */
export function LastChange({ campaignId, actorId, changes }: LastChangeProps): ReactNode {
  const { data } = useQuery(
    useTRPC().condition.log.queryOptions({ campaignId, actorId, limit: 1, standing: true }),
  );
  const [line] = data?.items ?? [];
  return (
    line && (
      <div className="-mb-2 border-t border-line pt-1 text-dim">
        <Line line={line} changes={changes} />
      </div>
    )
  );
}

/** An approved character's tracks and states. It draws nothing for one that has none. */
export function Vitals({
  campaign,
  characterId,
}: {
  campaign: CampaignView;
  characterId: string;
}): ReactNode {
  const { data: vitals, error } = useQuery(useTRPC().condition.get.queryOptions({ characterId }));
  const changes = useQuickChanges(campaign.id, characterId);
  if (!vitals) return <ErrorNotice error={error} />;
  if (vitals.tracks.length + vitals.states.length + vitals.moves.length === 0) return null;
  const ownerOrGm = campaign.me.role === 'gm' || campaign.me.id === vitals.ownerId;
  const log = (
    <Modal
      trigger={
        <Button small look="quiet">
          <History /> Log
        </Button>
      }
      title="Log"
      description="Every change in play, newest first. The GM sees it too."
    >
      {() => <ChangeLog campaign={campaign} actorId={characterId} />}
    </Modal>
  );
  return (
    <Panel title="Vitals" aside={ownerOrGm && log}>
      <VitalsBody vitals={vitals} changes={changes} />
      {vitals.changeable && <LastChange campaignId={campaign.id} actorId={characterId} changes={changes} />}
    </Panel>
  );
}
