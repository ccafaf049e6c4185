import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { ButtonLink } from '../ui/button';
import { Panel } from '../ui/layout';
import { Roller } from './roller';

export function SheetRolls({
  campaign: { id },
  actorId,
  screened,
}: {
  campaign: CampaignView;
  actorId: string;
  screened: boolean;
}): ReactNode {
  const table = (
    <ButtonLink href={`/campaigns/${id}/play`} small look="quiet">
      The table’s rolls
    </ButtonLink>
  );
  return (
    <Panel title="Roll from this sheet" aside={table}>
      <Roller campaignId={id} actorId={actorId} screened={screened} onSheet />
    </Panel>
  );
}
