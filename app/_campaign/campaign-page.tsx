'use client';

import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Settings, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { rulesInForce } from '@/lib/engine/house-rules';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { RollFeed } from '../_review/roll-feed';
import { Badge } from '../_ui/badge';
import { ButtonLink } from '../_ui/button';
import { PageAccent, PageHead, Panel } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { Caveats, HouseRules } from '../_ui/rule-notes';
import { InvitePanel } from './invite-panel';
import { Roster } from './roster';

function Briefing({ campaign: { briefing, system, houseRules, me } }: { campaign: CampaignView }): ReactNode {
  const none =
    me.role === 'gm' ? 'You have not written one. Add it in the settings.' : 'Your GM has not written one.';
  return (
    <Panel title="Briefing">
      {briefing ? (
        <p className="whitespace-pre-wrap">{briefing}</p>
      ) : (
        <p className="text-sm text-dim">{none}</p>
      )}
      <h3 className="eyebrow mb-2 border-t border-line pt-4">House rules</h3>
      <HouseRules rules={rulesInForce(system.houseRules, houseRules)} />
    </Panel>
  );
}

function Table({ campaign: { members, system } }: { campaign: CampaignView }): ReactNode {
  return (
    <Panel title="At the table">
      <ul className="space-y-1">
        {members.map(({ id, name, role }) => (
          <li key={id}>
            {name} {role === 'gm' && <Badge tone="accent">GM</Badge>}
          </li>
        ))}
      </ul>
      <p className="mb-1 border-t border-line pt-4 text-sm text-dim">{system.credit}</p>
      <Caveats tables={system.caveats} />
    </Panel>
  );
}

export function CampaignPage({ id }: { id: string }): ReactNode {
  const trpc = useTRPC();
  const query = useQuery(trpc.campaign.get.queryOptions({ campaignId: id }));
  const list = useInfiniteQuery(
    trpc.character.list.infiniteQueryOptions(
      { campaignId: id },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );

  function page(campaign: CampaignView): ReactNode {
    const isGm = campaign.me.role === 'gm';
    const alone = campaign.members.length === 1;
    const links = (
      <div className="flex gap-2">
        <ButtonLink href={`/campaigns/${id}/party`} small>
          <Users /> Party
        </ButtonLink>
        {isGm && (
          <ButtonLink href={`/campaigns/${id}/settings`} small>
            <Settings /> Settings
          </ButtonLink>
        )}
      </div>
    );
    return (
      <div>
        <PageAccent hue={campaign.system.hue} />
        <PageHead back={{ href: '/', label: 'Campaigns' }} title={campaign.name} action={links}>
          <Badge tone="accent">{campaign.system.name}</Badge> {isGm ? 'You are the GM' : 'You are a player'}
        </PageHead>
        <Loaded query={list}>
          {({ pages }) => {
            const characters = pages.flatMap(({ items }) => items);
            const loadMore = list.hasNextPage ? () => list.fetchNextPage() : undefined;
            return (
              <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
                <div className="min-w-0 space-y-4">
                  {!isGm && <Briefing campaign={campaign} />}
                  {alone && <InvitePanel campaignId={id} />}
                  <Roster campaign={campaign} characters={characters} loadMore={loadMore} />
                  {isGm && <RollFeed campaign={campaign} characters={characters} />}
                </div>
                <div className="min-w-0 space-y-4">
                  {isGm && !alone && <InvitePanel campaignId={id} />}
                  {isGm && <Briefing campaign={campaign} />}
                  <Table campaign={campaign} />
                </div>
              </div>
            );
          }}
        </Loaded>
      </div>
    );
  }

  return <Loaded query={query}>{page}</Loaded>;
}
