'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { Builder } from '../_builder/builder';
import { useTRPC } from '../_client/api';
import { PageAccent, PageHead } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { Abandon } from './abandon';
import { History } from './history';
import { EditIdentity } from './identity';
import { characterName, memberName, StatusBadge } from './labels';
import { SheetPanel } from './sheet-panel';
import { Standing } from './standing';
import { KEEP_NEWEST } from './use-character';
import { useWitness } from './use-witness';
import { Alarm, VerifiedMark } from './verification';

function Dossier({ campaign, character }: { campaign: CampaignView; character: CharacterView }): ReactNode {
  const check = useWitness(character);
  const { id, status, ownerId, attempt } = character;
  const mine = ownerId === campaign.me.id;
  const name = characterName(character);
  return (
    <div>
      <PageAccent hue={campaign.system.hue} />
      <PageHead back={{ href: `/campaigns/${campaign.id}`, label: campaign.name }} title={name}>
        <StatusBadge status={status} />
        {!mine && <span>Played by {memberName(campaign, ownerId)}</span>}
        {attempt > 1 && <span>Attempt {attempt}</span>}
        <VerifiedMark character={character} check={check} />
        {mine && <EditIdentity character={character} />}
      </PageHead>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:grid-rows-[auto_1fr]">
        <div className="min-w-0 space-y-4">
          <Alarm check={check} about={name} />
          {mine && status === 'draft' ? (
            <Builder character={character} chapters={campaign.system.chapters} takeNonce={check.takeNonce} />
          ) : (
            <Standing campaign={campaign} character={character} />
          )}
        </div>
        <SheetPanel character={character} className="lg:row-span-2" />
        <History campaign={campaign} character={character} />
      </div>
      {mine && (status === 'draft' || status === 'submitted') && (
        <div className="mt-6 text-center">
          <Abandon characterId={id} />
        </div>
      )}
    </div>
  );
}

export function CharacterPage({ id }: { id: string }): ReactNode {
  const trpc = useTRPC();
  const characterQuery = useQuery(trpc.character.get.queryOptions({ characterId: id }, KEEP_NEWEST));
  const campaignId = characterQuery.data?.campaignId;
  const campaignQuery = useQuery(trpc.campaign.get.queryOptions(campaignId ? { campaignId } : skipToken));
  return (
    <Loaded query={characterQuery}>
      {(character) => (
        <Loaded query={campaignQuery}>
          {(campaign) => <Dossier campaign={campaign} character={character} />}
        </Loaded>
      )}
    </Loaded>
  );
}
