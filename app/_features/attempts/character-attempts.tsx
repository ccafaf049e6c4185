import type { ReactNode } from 'react';
import { hasOthers } from '@/lib/views/attempts';
import type { AttemptsView } from '@/server/features/character/attempts/views';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { AttemptsLine } from './attempts-line';
import { DeparturesNotice } from './departures-notice';

interface AttemptsProps extends AttemptsView {
  campaign: CampaignView;
  id: string;
}

/** A GM always sees this. A player sees it only if there are other attempts, which saves room on a phone. */
export function CharacterAttempts({ campaign, id, attempts, earlierDepartures }: AttemptsProps): ReactNode {
  if (campaign.me.role !== 'gm' && !hasOthers(attempts)) return null;
  return (
    <>
      <AttemptsLine id={id} attempts={attempts} />
      <DeparturesNotice campaign={campaign} earlierDepartures={earlierDepartures} />
    </>
  );
}
