'use client';

import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { useDraft } from '../_client/use-draft';
import { CampaignEnd } from './campaign-end';
import { CampaignForm, type CampaignDetails } from './campaign-form';
import { CampaignFrame } from './campaign-frame';
import { CampaignNotes } from './gm-notes';
import { RuleHistory } from './rule-history';
import { WebhookPanel } from './webhook-panel';

type Edits = Partial<Omit<CampaignDetails, 'policy'>> & { policy?: Partial<CampaignDetails['policy']> };

/** The fields that differ, at any depth. */
function changesFrom(saved: object, edited: object): Edits {
  const changes = Object.entries(edited).flatMap(([key, value]: [string, unknown]) => {
    const was = (saved as Record<string, unknown>)[key];
    if (!value || typeof value !== 'object') return value === was ? [] : [[key, value]];
    const inner = changesFrom(was as object, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(changes) as Edits;
}

function Details({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, name, briefing, houseRules, policy, system } = campaign;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const saved: CampaignDetails = { name, briefing, houseRules, policy };
  // Only what was changed is kept and sent, so that an old draft does not undo what has been saved since.
  const [edits, setEdits, discard] = useDraft<Edits>(`campaign:${campaignId}`, {});
  const [outcome, setOutcome] = useState<string>();
  const unsaved = Object.keys(edits).length > 0;
  const draft = {
    ...saved,
    ...edits,
    houseRules: { ...houseRules, ...edits.houseRules },
    policy: { ...policy, ...edits.policy },
  };
  const update = useMutation(
    trpc.campaign.update.mutationOptions({
      onSuccess(updated) {
        queries.setQueryData(trpc.campaign.get.queryKey({ campaignId }), updated);
        discard();
        setOutcome('Changes saved.');
        void queries.invalidateQueries(trpc.campaign.pathFilter());
      },
    }),
  );
  const run = (): void =>
    update.mutate({ campaignId, ...edits, houseRules: edits.houseRules && draft.houseRules });
  const status = unsaved ? (
    <>
      Not saved yet.{' '}
      <button
        type="button"
        className="link min-h-6"
        onClick={() => {
          discard();
          setOutcome('Changes discarded.');
        }}
      >
        Discard changes
      </button>
    </>
  ) : (
    outcome && (
      <span className="flex items-center gap-2 font-medium text-good">
        <CircleCheck className="size-4 shrink-0" /> {outcome}
      </span>
    )
  );
  return (
    <CampaignForm
      system={system}
      campaignId={campaignId}
      details={draft}
      onChange={(details) => {
        setOutcome(undefined);
        setEdits(changesFrom(saved, details));
      }}
      submit={{ label: 'Save changes', status, run, busy: update.isPending, error: update.error }}
    />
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
