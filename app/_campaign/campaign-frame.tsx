import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { Badge } from '../_ui/badge';
import { PageAccent, PageHead } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { Notice } from '../_ui/notice';
import { DeadEnd } from '../_ui/states';
import { CampaignNav } from './campaign-nav';

interface FrameProps {
  id: string;
  gmOnly?: boolean;
  children(campaign: CampaignView): ReactNode;
}

/** What every page of a campaign stands in. */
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
            <PageAccent hue={campaign.system.hue} />
            <PageHead back={{ href: '/', label: 'Campaigns' }} title={campaign.name}>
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
