import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { CampaignGlossary } from '../glossary';
import { Badge } from '../ui/badge';
import { PageAccent, PageHead } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { DeadEnd } from '../ui/states';
import { CampaignNav } from './campaign-nav';

interface FrameProps {
  id: string;
  gmOnly?: boolean;
  children(campaign: CampaignView): ReactNode;
}

/** The frame around every page of a campaign. */
export function CampaignFrame({ id, gmOnly, children }: FrameProps): ReactNode {
  const query = useQuery(useTRPC().campaign.get.queryOptions({ campaignId: id }));
  return (
    <Loaded query={query}>
      {(campaign) => {
        const isGm = campaign.me.role === 'gm';
        if (gmOnly && !isGm)
          return <DeadEnd title="For the GM only" message="Only the GM can open this page." />;
        return (
          <>
            <CampaignGlossary campaignId={id} />
            <PageAccent hue={campaign.system.hue} />
            <PageHead
              back={{ href: '/', label: 'Campaigns' }}
              title={campaign.name}
              art={campaign.system.art}
            >
              <Badge tone="accent">{campaign.system.name}</Badge>{' '}
              {isGm ? 'You are the GM' : 'You are a player'}
            </PageHead>
            <CampaignNav campaign={campaign} />
            {campaign.archived && (
              <div className="mb-4">
                <Notice tone="info">This campaign is archived. It can be read, but not played.</Notice>
              </div>
            )}
            {children(campaign)}
          </>
        );
      }}
    </Loaded>
  );
}
