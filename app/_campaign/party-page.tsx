'use client';

import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import type { PartyView } from '@/server/services/party';
import { characterName, memberName } from '../_character/labels';
import { Section } from '../_character/sheet-section';
import { useTRPC } from '../_client/api';
import { PageAccent, PageHead, Panel } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { Empty } from '../_ui/states';

function Party({
  campaign,
  party: { members, sections },
}: {
  campaign: CampaignView;
  party: PartyView;
}): ReactNode {
  const { me } = campaign;
  return (
    <div className="mx-auto max-w-2xl space-y-4">
      <PageAccent hue={campaign.system.hue} />
      <PageHead back={{ href: `/campaigns/${campaign.id}`, label: campaign.name }} title="The party" />
      <Panel title="Crew">
        {members.length === 0 && (
          <Empty>Nobody yet. A character joins the party when the GM approves it.</Empty>
        )}
        <ul className="divide-y divide-line empty:hidden">
          {members.map((member) => (
            <li key={member.id} className="py-2">
              <p className="font-display font-semibold">
                {me.role === 'gm' || member.ownerId === me.id ? (
                  <Link href={`/characters/${member.id}`} className="link">
                    {characterName(member)}
                  </Link>
                ) : (
                  characterName(member)
                )}
              </p>
              <p className="text-sm text-dim">
                {member.headline} · played by {memberName(campaign, member.ownerId)}
              </p>
            </li>
          ))}
        </ul>
      </Panel>
      {sections.length > 0 && (
        <Panel title="Held in common">
          {sections.map((section) => (
            <Section key={section.title} section={section} />
          ))}
        </Panel>
      )}
    </div>
  );
}

export function PartyPage({ id: campaignId }: { id: string }): ReactNode {
  const trpc = useTRPC();
  const campaignQuery = useQuery(trpc.campaign.get.queryOptions({ campaignId }));
  const partyQuery = useQuery(trpc.campaign.party.queryOptions({ campaignId }));
  return (
    <Loaded query={campaignQuery}>
      {(campaign) => (
        <Loaded query={partyQuery}>{(party) => <Party campaign={campaign} party={party} />}</Loaded>
      )}
    </Loaded>
  );
}
