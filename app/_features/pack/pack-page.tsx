'use client';

import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { WaitingLives } from '../review/waiting-lives';
import { Loaded } from '../ui/loaded';
import { Loading } from '../ui/states';

/** Loaded on demand, since it imports every system. */
const Editor = dynamic(() => import('./editor').then((module) => module.Editor), {
  ssr: false,
  loading: Loading,
});

function Tables({ campaign }: { campaign: CampaignView }): ReactNode {
  const query = useQuery(useTRPC().pack.get.queryOptions({ campaignId: campaign.id }));
  return <Loaded query={query}>{(packs) => <Editor campaign={campaign} packs={packs} />}</Loaded>;
}

export function PackPage({ id }: { id: string }): ReactNode {
  return (
    <CampaignFrame id={id} gmOnly>
      {(campaign) => (
        <div className="space-y-4">
          <WaitingLives campaign={campaign} />
          <Tables campaign={campaign} />
        </div>
      )}
    </CampaignFrame>
  );
}
