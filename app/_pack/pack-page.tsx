'use client';

import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { CampaignFrame } from '../_campaign/campaign-frame';
import { useTRPC } from '../_client/api';
import { Loaded } from '../_ui/loaded';
import { Loading } from '../_ui/states';

/** It brings the code of every system with it. */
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
      {(campaign) => <Tables campaign={campaign} />}
    </CampaignFrame>
  );
}
