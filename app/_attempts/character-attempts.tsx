import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasOthers } from '@/lib/engine/view/attempts';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { AttemptsLine } from './attempts-line';
import { FollowedNotice } from './followed-notice';

interface AttemptsProps {
  campaign: CampaignView;
  characterId: string;
}

/** For a character's page. A player on their only attempt needs no telling, and a phone has little room. */
export function CharacterAttempts({ campaign, characterId }: AttemptsProps): ReactNode {
  const { data } = useQuery(useTRPC().attempts.get.queryOptions({ characterId }));
  if (!data || (campaign.me.role !== 'gm' && !hasOthers(data.attempts))) return null;
  return (
    <>
      <AttemptsLine id={characterId} attempts={data.attempts} />
      <FollowedNotice campaign={campaign} followed={data.followed} />
    </>
  );
}
