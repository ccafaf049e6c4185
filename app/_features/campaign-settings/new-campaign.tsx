'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { isUnanswered, useTRPC } from '../client/api';
import { useDraft } from '../client/use-draft';
import { newOrder } from '../client/use-order';
import { Banner, Emblem } from '../ui/art';
import { accent, PageAccent, PageHead, Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { CampaignForm, type CampaignDetails } from './campaign-form';
import { StandIns } from './stand-ins';

interface Draft extends CampaignDetails {
  system?: string;
  /**
   * The house rules that were set for other systems, by system. Arrow keys select each system that they pass, and must
   * not discard these.
   */
  setAside?: Record<string, CampaignDetails['houseRules']>;
}

const BLANK: Draft = {
  name: '',
  briefing: '',
  publicBriefing: true,
  houseRules: {},
  policy: {
    mode: 'afterwards',
    mulligans: 0,
    maxCharacters: null,
    maxAttempts: null,
    startingLevel: 1,
    typedDice: false,
    openSheets: false,
    openTable: true,
    holdChapters: false,
  },
};

export function NewCampaign({ userId }: { userId: string }): ReactNode {
  const trpc = useTRPC();
  const router = useRouter();
  const query = useQuery(trpc.system.list.queryOptions());
  const [draft, setDraft, discard] = useDraft(`new-campaign:${userId}`, BLANK);
  // The idempotency key survives a reload, like the draft, so that a retry after a lost reply makes no second campaign.
  const [order, setOrder, closeOrder] = useDraft(`new-campaign-order:${userId}`, '');
  const create = useMutation(
    trpc.campaign.create.mutationOptions({
      onMutate: (input) => setOrder(input.order ?? ''),
      onSettled: (_, error) => (error && isUnanswered(error) ? undefined : closeOrder()),
      onSuccess({ id }) {
        discard();
        router.push(`/campaigns/${id}`);
      },
    }),
  );

  return (
    <Loaded query={query}>
      {(systems) => {
        const system = systems.find(({ id }) => id === draft.system) ?? systems[0];
        if (!system) return null;
        const { setAside, ...details } = draft;
        const run = (): void => create.mutate({ ...details, system: system.id, order: order || newOrder() });
        const choose = (id: string): void =>
          setDraft({
            ...draft,
            system: id,
            policy: { ...draft.policy, startingLevel: 1 },
            houseRules: setAside?.[id] ?? {},
            setAside: { ...setAside, [system.id]: draft.houseRules },
          });
        return (
          <div className="mx-auto max-w-2xl">
            <PageAccent hue={system.hue} />
            <PageHead back={{ href: '/', label: 'Campaigns' }} title="New campaign" />
            <CampaignForm
              folded
              system={system}
              details={draft}
              onChange={(edited) => setDraft({ ...draft, ...edited })}
              submit={{
                label: 'Create campaign',
                run,
                busy: create.isPending || create.isSuccess,
                error: create.error,
              }}
            >
              <Panel title="System" banner={<Banner art={system.art} />}>
                <div role="radiogroup" aria-label="System" className="grid gap-2">
                  {systems.map(({ id, name, summary, hue, art }) => (
                    <label key={id} className="option" style={accent(hue)}>
                      <input
                        type="radio"
                        name="system"
                        checked={id === system.id}
                        onChange={() => choose(id)}
                      />
                      <span className="flex-1">
                        <span className="block font-display font-semibold">{name}</span>
                        <span className="text-sm text-dim">{summary}</span>
                      </span>
                      <Emblem art={art} className="size-10 self-center text-accent" />
                    </label>
                  ))}
                </div>
                <StandIns system={system} />
              </Panel>
            </CampaignForm>
          </div>
        );
      }}
    </Loaded>
  );
}
