import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { WaitingLives } from '../review/waiting-lives';

export function CampaignFaults({ campaignId }: { campaignId: string }): ReactNode {
  const { data: campaign } = useQuery(useTRPC().campaign.get.queryOptions({ campaignId }));
  return campaign && <WaitingLives named campaign={campaign} />;
}
