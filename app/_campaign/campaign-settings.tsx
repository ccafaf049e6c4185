'use client';

import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { useDraft } from '../_client/use-draft';
import { Notice } from '../_ui/notice';
import { CampaignEnd } from './campaign-end';
import { CampaignForm, type CampaignDetails } from './campaign-form';
import { CampaignFrame } from './campaign-frame';
import { CampaignNotes } from './gm-notes';
import { RuleHistory } from './rule-history';
import { WebhookPanel } from './webhook-panel';

function Details({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, name, briefing, houseRules, policy, system } = campaign;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const saved: CampaignDetails = { name, briefing, houseRules, policy };
  const [draft, setDraft, discard] = useDraft(`campaign:${campaignId}`, saved);
  const update = useMutation(
    trpc.campaign.update.mutationOptions({
      onSuccess(updated) {
        queries.setQueryData(trpc.campaign.get.queryKey({ campaignId }), updated);
        discard();
        router.push(`/campaigns/${campaignId}`);
      },
    }),
  );
  const run = (): void => update.mutate({ campaignId, ...draft });
  return (
    <div className="min-w-0 space-y-4">
      <CampaignForm
        system={system}
        campaignId={campaignId}
        details={draft}
        onChange={setDraft}
        submit={{
          label: 'Save changes',
          urgent: draft !== saved,
          run,
          busy: update.isPending,
          error: update.error,
        }}
      />
      {draft !== saved && (
        <Notice tone="info">
          These changes are not saved yet.{' '}
          <button type="button" className="link" onClick={discard}>
            Discard them
          </button>
        </Notice>
      )}
    </div>
  );
}

function Settings({ campaign }: { campaign: CampaignView }): ReactNode {
  const end = <CampaignEnd campaign={campaign} />;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
      {campaign.archived ? end : <Details campaign={campaign} />}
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
