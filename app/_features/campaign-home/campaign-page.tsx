'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import { BookOpen, Dices, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { rulesInForce } from '@/lib/engine/house-rules';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { PlayFeed } from '../play/play-feed';
import { PartyAward } from '../review/party-award';
import { RollFeed } from '../review/roll-feed';
import { WaitingLives } from '../review/waiting-lives';
import { HoldPanel } from '../table/hold-panel';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Markdown } from '../ui/markdown';
import { Empty } from '../ui/states';
import { Caveats, HouseRules } from '../ui/rule-notes';
import { CampaignFrame } from '../campaign/campaign-frame';
import { InvitePanel } from '../members/invite-panel';
import { NameNotice } from './name-notice';
import { policyInWords } from '../campaign/policy-words';
import { OwnCharacters } from './own-characters';
import { Roster, type RosterProps } from './roster';
import { StartButton } from './start-button';

function Briefing({
  campaign: { id, briefing, publicBriefing, system, houseRules, policy, me },
}: {
  campaign: CampaignView;
}): ReactNode {
  const none =
    me.role === 'gm' ? 'You have not written one. Add it in the settings.' : 'Your GM has not written one.';
  return (
    <Panel
      title="Briefing"
      aside={
        me.role === 'gm' &&
        briefing && <Badge>{publicBriefing ? 'shown on invitations' : 'members only'}</Badge>
      }
    >
      {briefing ? <Markdown text={briefing} /> : <p className="text-sm text-dim">{none}</p>}
      <h3 className="eyebrow mb-2 border-t border-line pt-4">House rules</h3>
      <HouseRules rules={rulesInForce(system.houseRules, houseRules)} />
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`/campaigns/${id}/rules`} small>
          <BookOpen /> Rules and tables
        </ButtonLink>
        <ButtonLink href={`/campaigns/${id}/practice`} small>
          <Dices /> Practise first
        </ButtonLink>
      </div>
      <h3 className="eyebrow mb-2 border-t border-line pt-4">Review</h3>
      <p className="text-sm">{policyInWords(policy)}</p>
    </Panel>
  );
}

function Table({ campaign: { id, members, system, policy } }: { campaign: CampaignView }): ReactNode {
  return (
    <Panel
      title="At the table"
      aside={
        policy.openTable && (
          <ButtonLink href={`/campaigns/${id}/table`} target="_blank" small>
            <Presentation /> Table view
          </ButtonLink>
        )
      }
    >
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

interface CharactersProps {
  campaign: CampaignView;
  /** Asks for the member's own alone. */
  mine?: boolean;
  children(roster: RosterProps): ReactNode;
}

function Characters({ campaign, mine, children }: CharactersProps): ReactNode {
  const list = useInfiniteQuery(
    useTRPC().character.list.infiniteQueryOptions(
      { campaignId: campaign.id, mine },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const loadMore = list.hasNextPage ? () => list.fetchNextPage() : undefined;
  return (
    <Loaded query={list}>
      {({ pages }) => children({ campaign, characters: pages.flatMap(({ items }) => items), loadMore })}
    </Loaded>
  );
}

function OthersCharacters({ campaign, characters, loadMore }: RosterProps): ReactNode {
  const others = characters.filter(({ ownerId }) => ownerId !== campaign.me.id);
  return (
    <Panel title="The others’ characters">
      {others.length === 0 && !loadMore && <Empty>Nobody else has started one yet.</Empty>}
      <Roster campaign={campaign} characters={others} loadMore={loadMore} />
    </Panel>
  );
}

function AllCharacters(roster: RosterProps): ReactNode {
  const { campaign, characters } = roster;
  const awards = !campaign.archived && characters.some(({ status }) => status === 'approved');
  return (
    <Panel title="Characters" aside={awards && <PartyAward campaignId={campaign.id} />}>
      {characters.length === 0 && (
        <Empty>None yet. Send your players the invite link, and their characters will appear here.</Empty>
      )}
      <Roster {...roster} />
      {!campaign.archived && <StartButton campaign={campaign} />}
    </Panel>
  );
}

function Overview({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id, me, members, policy } = campaign;
  const isGm = me.role === 'gm';
  const alone = members.length === 1;
  return (
    <Characters campaign={campaign} mine={!isGm}>
      {(roster) => (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
          <div className="min-w-0 space-y-4">
            <NameNotice campaign={campaign} />
            {isGm ? (
              <>
                {alone && <InvitePanel campaignId={id} />}
                {(campaign.system.ownGame || roster.characters.some(({ fault }) => fault)) && (
                  <WaitingLives campaign={campaign} />
                )}
                <HoldPanel campaign={campaign} />
                <AllCharacters {...roster} />
                <RollFeed campaign={campaign} characters={roster.characters} />
              </>
            ) : (
              <>
                <OwnCharacters {...roster} />
                <Briefing campaign={campaign} />
                {policy.openSheets && (
                  <Characters campaign={campaign}>{(all) => <OthersCharacters {...all} />}</Characters>
                )}
              </>
            )}
          </div>
          <div className="min-w-0 space-y-4">
            <PlayFeed campaign={campaign} latest={3} />
            {isGm && !alone && <InvitePanel campaignId={id} />}
            <Table campaign={campaign} />
            {isGm && <Briefing campaign={campaign} />}
          </div>
        </div>
      )}
    </Characters>
  );
}

export function CampaignPage({ id }: { id: string }): ReactNode {
  return <CampaignFrame id={id}>{(campaign) => <Overview campaign={campaign} />}</CampaignFrame>;
}
