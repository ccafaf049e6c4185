'use client';

import { useQuery } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { RulebookPage } from './rulebook';

export function CampaignRulebook({ campaignId }: { campaignId: string }): ReactNode {
  const query = useQuery(useTRPC().campaign.rulebook.queryOptions({ campaignId }));
  const practise = (
    <ButtonLink href={`/campaigns/${campaignId}/practice`} small className="w-full">
      <Dices /> Practise under these rules
    </ButtonLink>
  );
  return (
    <CampaignFrame id={campaignId}>
      {() => (
        <Loaded query={query}>{(rulebook) => <RulebookPage rulebook={rulebook} action={practise} />}</Loaded>
      )}
    </CampaignFrame>
  );
}
