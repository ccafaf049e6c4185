'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { SystemView } from '@/server/features/rules/systems';
import { CampaignForm, type CampaignDetails } from '../campaign-settings/campaign-form';
import { StandIns } from '../campaign-settings/stand-ins';
import { isUnanswered, useTRPC, useTRPCClient } from '../client/api';
import { useDraft } from '../client/use-draft';
import { newOrder } from '../client/use-order';
import { Banner, Emblem } from '../ui/art';
import { accent, PageAccent, PageHead, Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { awaitsFile, OwnGame, useGameStart, type StartChoice } from './own-game';

interface Draft extends CampaignDetails {
  system?: string;
  ownGame?: StartChoice;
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

const OWN_GAME = {
  name: 'Your own game',
  summary: 'Write its traits, tables and steps in one text file, with the builder playing it beside you.',
};

const listed = (system: SystemView): SystemView => (system.ownGame ? { ...system, ...OWN_GAME } : system);

export function NewCampaign({ userId }: { userId: string }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const router = useRouter();
  const query = useQuery(trpc.system.list.queryOptions());
  const [draft, setDraft, discard] = useDraft(`new-campaign:${userId}`, BLANK);
  // The idempotency key survives a reload, like the draft, so that a retry after a lost reply makes no second campaign.
  const [order, setOrder, closeOrder] = useDraft(`new-campaign-order:${userId}`, '');
  const { setAside, ownGame = {}, ...details } = draft;
  const chosen = query.data?.find(({ id }) => id === draft.system) ?? query.data?.[0];
  const start = useGameStart(ownGame, !!chosen?.ownGame);
  const game = chosen?.ownGame && start.data;
  const isUnsound = !!game && game.problems.length > 0;
  const create = useMutation({
    async mutationFn(system: string) {
      if (chosen?.ownGame && (!game || awaitsFile(ownGame)))
        throw new Error('Choose the game to start from.');
      const input = {
        ...details,
        system,
        game: isUnsound ? undefined : game?.text,
        order: order || newOrder(),
      };
      setOrder(input.order);
      const { id } = await client.campaign.create.mutate(input).catch((error) => {
        if (!isUnanswered(error)) closeOrder();
        throw error;
      });
      // If this fails, the order stays open, and another press finds the same campaign.
      if (isUnsound) await client.pack.write.mutate({ campaignId: id, text: game.text, base: game.base });
      closeOrder();
      discard();
      router.push(`/campaigns/${id}${game ? '/pack' : ''}`);
    },
  });

  return (
    <Loaded query={query}>
      {(systems) => {
        const system = game?.system ?? chosen;
        if (!system) return null;
        const run = (): void => create.mutate(system.id);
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
                label: isUnsound ? 'Create campaign, with that draft' : 'Create campaign',
                run,
                busy: create.isPending || create.isSuccess || (!!system.ownGame && start.isFetching),
                error: create.error,
              }}
            >
              <Panel title="System" banner={<Banner art={system.art} />}>
                <div role="radiogroup" aria-label="System" className="grid gap-2">
                  {systems.map(listed).map(({ id, name, summary, hue, art }) => (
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
                {system.ownGame ? (
                  <OwnGame
                    choice={ownGame}
                    start={start}
                    onChange={(choice) =>
                      setDraft({
                        ...draft,
                        ownGame: choice,
                        houseRules: {},
                        policy: { ...draft.policy, startingLevel: 1 },
                      })
                    }
                  />
                ) : (
                  <StandIns system={system} />
                )}
              </Panel>
            </CampaignForm>
          </div>
        );
      }}
    </Loaded>
  );
}
