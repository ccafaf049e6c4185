'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { attemptsInBrief, hasOthers } from '@/lib/views/attempts';
import { allOf, counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { PartyView } from '@/server/features/party/party';
import { AttemptsLine, attemptsPath } from '../attempts/attempts-line';
import { BroughtBadge, characterName, memberName } from '../character/labels';
import { Section } from '../sheet/sheet-section';
import { useTRPC } from '../client/api';
import { PartyExports } from '../export/party-exports';
import { StashPanel } from '../gear/stash-panel';
import { PartyAward } from '../review/party-award';
import { ProgressPanel } from './progress';
import { WebPanel } from './web';
import { SideBySide } from '../sheet/side-by-side';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Empty } from '../ui/states';
import { CampaignFrame } from '../campaign/campaign-frame';

interface PartyProps {
  campaign: CampaignView;
  party: PartyView;
}

function Crew({ campaign, party: { members, sheets } }: PartyProps): ReactNode {
  const seen = new Map(sheets.map(({ id, attempts }) => [id, attempts]));
  const awards = campaign.me.role === 'gm' && !campaign.archived && members.length > 0;
  return (
    <Panel title="Crew" aside={awards && <PartyAward campaignId={campaign.id} />}>
      {members.length === 0 && (
        <Empty>Nobody yet. A character joins the party when the GM approves it.</Empty>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {members.map((member) => {
          const attempts = seen.get(member.id);
          return (
            <li key={member.id} className="py-2">
              <p className="font-display font-semibold">
                {seen.has(member.id) ? (
                  <Link href={`/characters/${member.id}`} className="link">
                    {characterName(member)}
                  </Link>
                ) : (
                  characterName(member)
                )}{' '}
                <BroughtBadge brought={member.brought} />
              </p>
              <p className="text-sm text-dim">
                {member.headline} · played by {memberName(campaign, member.ownerId)}
              </p>
              {attempts && <AttemptsLine id={member.id} attempts={attempts} />}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function Lacking({ skills }: { skills: string[] }): ReactNode {
  const items = skills.map((label) => ({ id: label, label }));
  const empty = 'Every skill is covered.';
  return (
    <Panel title="Skills that nobody has">
      <Section section={{ title: 'Counting those still mustering', layout: 'tags', items, empty }} />
    </Panel>
  );
}

function Party({ campaign, party }: PartyProps): ReactNode {
  const { sections, sheets, lacking, more, damaged } = party;
  const caption = ({ id, ownerId, approved, attempts }: PartyView['sheets'][number]): ReactNode => (
    <>
      {memberName(campaign, ownerId)}
      {!approved && ' · not yet approved'}
      {hasOthers(attempts) && (
        <Link href={attemptsPath(id)} className="link block py-1">
          {attemptsInBrief(attempts)}
        </Link>
      )}
    </>
  );
  return (
    <div className="space-y-4">
      {damaged.length > 0 && (
        <Notice tone="bad" urgent title="A ledger cannot be read">
          The totals and sheets here leave out {allOf(damaged.map(characterName))}. The character’s own page
          says what is wrong.
        </Notice>
      )}
      {more > 0 && (
        <Notice tone="info">
          This campaign is too large to show whole. The crew, totals, skills and sheets leave out the{' '}
          {counted(more, 'character')} that changed least lately.
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <ProgressPanel campaign={campaign} />
        <Crew campaign={campaign} party={party} />
      </div>
      <WebPanel campaign={campaign} />
      {party.members.length > 0 && <StashPanel campaignId={campaign.id} />}
      {sections.length > 0 && (
        <Panel title="Held in common">
          <div className="grid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
            {sections.map((section) => (
              <Section key={section.title} section={section} />
            ))}
          </div>
        </Panel>
      )}
      {lacking && <Lacking skills={lacking} />}
      {campaign.me.role !== 'gm' && !campaign.policy.openSheets && (
        <Notice tone="info">
          Players do not see each other’s sheets in this campaign. If your GM opens them, they appear here
          side by side.
        </Notice>
      )}
      {sheets.length > 0 && (
        <Panel title="Side by side">
          <SideBySide sheets={sheets} caption={caption} />
        </Panel>
      )}
      {party.members.length > 0 && <PartyExports campaign={campaign} />}
    </div>
  );
}

export function PartyPage({ id }: { id: string }): ReactNode {
  const query = useQuery(useTRPC().campaign.party.queryOptions({ campaignId: id }));
  return (
    <CampaignFrame id={id}>
      {(campaign) => <Loaded query={query}>{(party) => <Party campaign={campaign} party={party} />}</Loaded>}
    </CampaignFrame>
  );
}
