'use client';

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { useDraft } from '../_client/use-draft';
import { PageAccent, PageHead } from '../_ui/layout';
import { Loaded } from '../_ui/loaded';
import { Notice } from '../_ui/notice';
import { DeadEnd } from '../_ui/states';
import { CampaignForm, type CampaignDetails } from './campaign-form';

function Settings({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, name, briefing, houseRules, system } = campaign;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const saved: CampaignDetails = { name, briefing, houseRules };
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
    <div className="mx-auto max-w-2xl">
      <PageAccent hue={system.hue} />
      <PageHead back={{ href: `/campaigns/${campaignId}`, label: name }} title="Campaign settings" />
      <CampaignForm
        system={system}
        details={draft}
        onChange={setDraft}
        submit={{ label: 'Save changes', run, busy: update.isPending, error: update.error }}
      />
      {draft !== saved && (
        <div className="mt-4">
          <Notice tone="info">
            These changes are not saved yet.{' '}
            <button type="button" className="link" onClick={discard}>
              Discard them
            </button>
          </Notice>
        </div>
      )}
    </div>
  );
}

export function CampaignSettings({ id }: { id: string }): ReactNode {
  const query = useQuery(useTRPC().campaign.get.queryOptions({ campaignId: id }));
  return (
    <Loaded query={query}>
      {(campaign) =>
        campaign.me.role === 'gm' ? (
          <Settings campaign={campaign} />
        ) : (
          <DeadEnd title="For the GM only" message="Only the GM can change a campaign." />
        )
      }
    </Loaded>
  );
}
