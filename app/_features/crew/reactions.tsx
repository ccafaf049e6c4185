import { useMutation, useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { HeartCrack, Laugh, PartyPopper, Sparkles, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { CrewMoment } from '@/lib/views/crew';
import { REACTIONS, type Reaction } from '@/lib/views/reactions';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { messageOf, useTRPC } from '../client/api';
import { applyChange } from '../client/apply-change';

const LOOKS: Record<Reaction, { label: string; Icon: LucideIcon }> = {
  cheer: { label: 'Cheer', Icon: PartyPopper },
  laugh: { label: 'Laugh', Icon: Laugh },
  wow: { label: 'Wow', Icon: Sparkles },
  ouch: { label: 'Ouch', Icon: HeartCrack },
};

/** How long a refusal stays on screen. */
const REFUSAL_MS = 6_000;

export interface Reactor {
  /** Gives a reaction, or takes it back if the member has given that one already. */
  toggle(characterId: string, moment: CrewMoment, reaction: Reaction): void;
  refusal?: string;
}

export function useReactor({ id: campaignId, me }: CampaignView): Reactor {
  const [trpc, queries] = [useTRPC(), useQueryClient()];
  const { mutate, error, reset } = useMutation(
    trpc.crew.react.mutationOptions({
      // One at a time, so that the last tap is the one that stands.
      scope: { id: 'reactions' },
      onSuccess: (reaction) => void applyChange({ scope: 'crew', campaignId, reaction }, queries, trpc),
    }),
  );
  useEffect(() => {
    const timer = error ? setTimeout(reset, REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error, reset]);
  return {
    toggle: (characterId, { seq, reactions }, kind) =>
      mutate({ campaignId, characterId, seq, reaction: reactions[me.id] === kind ? null : kind }),
    refusal: error ? messageOf(error) : undefined,
  };
}

interface Props {
  campaign: CampaignView;
  moment: CrewMoment;
}

const giversOf = ({ campaign, moment }: Props, kind: Reaction): string[] =>
  Object.entries(moment.reactions).flatMap(([id, given]) => (given === kind ? memberName(campaign, id) : []));

/** Each button keeps its place and its size, whatever the counts. */
export function ReactionButtons({ press, ...props }: Props & { press(kind: Reaction): void }): ReactNode {
  return (
    <div role="group" aria-label="React" className="flex shrink-0">
      {REACTIONS.map((kind) => {
        const { label, Icon } = LOOKS[kind];
        const givers = giversOf(props, kind);
        const name = givers.length > 0 ? `${label}, from ${allOf(givers)}` : label;
        return (
          <button
            key={kind}
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={props.moment.reactions[props.campaign.me.id] === kind}
            className={clsx(
              'flex h-9 w-10 items-center justify-center gap-0.5 rounded-full border border-current/0 font-mono text-xs transition',
              'hover:bg-accent/10 aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-accent',
              givers.length > 0 ? 'text-ink' : 'text-dim',
            )}
            // A tap must leave the focus in the builder, and a phone's keyboard up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press(kind)}
          >
            <Icon aria-hidden className="size-4.5 shrink-0" />
            {givers.length > 0 && givers.length}
          </button>
        );
      })}
    </div>
  );
}

/** Who has reacted to a moment, and how. */
export function ReactionsGiven(props: Props): ReactNode {
  return REACTIONS.map((kind) => {
    const { label, Icon } = LOOKS[kind];
    const givers = giversOf(props, kind);
    if (givers.length === 0) return null;
    return (
      <span key={kind} className="mr-2.5 text-sm">
        <Icon role="img" aria-label={label} className="inline size-4 align-[-0.15em] text-accent" />{' '}
        {givers.join(', ')}{' '}
      </span>
    );
  });
}
