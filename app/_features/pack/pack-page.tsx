'use client';

import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Packs } from '@/server/features/packs/packs';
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

export interface EditorProps {
  campaign: CampaignView;
  packs: Packs;
}

function Tables({
  campaign,
  Shown,
}: {
  campaign: CampaignView;
  Shown: ComponentType<EditorProps>;
}): ReactNode {
  const query = useQuery(useTRPC().pack.get.queryOptions({ campaignId: campaign.id }));
  return <Loaded query={query}>{(packs) => <Shown campaign={campaign} packs={packs} />}</Loaded>;
}

/** `GameEditor` is for a campaign whose game is the GM's own. */
export function PackPage({
  id,
  GameEditor,
}: {
  id: string;
  GameEditor: ComponentType<EditorProps>;
}): ReactNode {
  return (
    <CampaignFrame id={id} gmOnly>
      {(campaign) => (
        <div className="space-y-4">
          <WaitingLives campaign={campaign} />
          <Tables campaign={campaign} Shown={campaign.system.ownGame ? GameEditor : Editor} />
        </div>
      )}
    </CampaignFrame>
  );
}
