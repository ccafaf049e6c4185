'use client';

import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignEnd } from './campaign-end';
import { CampaignFrame } from '../campaign/campaign-frame';
import { CampaignNotes } from '../campaign/gm-notes';
import { RuleHistory } from './rule-history';
import { SettingsForm } from './settings-form';
import { WebhookPanel } from './webhook-panel';

function Settings({ campaign }: { campaign: CampaignView }): ReactNode {
  const end = <CampaignEnd campaign={campaign} />;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
      {campaign.archived ? end : <SettingsForm campaign={campaign} />}
      <div className="min-w-0 space-y-4">
        <CampaignNotes campaign={campaign} />
        <RuleHistory campaign={campaign} />
        {!campaign.archived && <WebhookPanel campaignId={campaign.id} />}
        {!campaign.archived && end}
      </div>
    </div>
  );
}

export function CampaignSettings({ id }: { id: string }): ReactNode {
  return (
    <CampaignFrame id={id} gmOnly>
      {(campaign) => <Settings campaign={campaign} />}
    </CampaignFrame>
  );
}
