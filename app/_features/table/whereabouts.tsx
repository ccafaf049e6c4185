import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Whereabouts } from '@/server/features/hold/hold';
import { memberName } from '../character/labels';

/** In the order of their seats, which no roll changes. */
export const bySeat = ({ members }: CampaignView, players: readonly Whereabouts[]): Whereabouts[] =>
  members.flatMap(({ id }) => players.filter(({ memberId }) => memberId === id));

interface AwaitedListProps {
  campaign: CampaignView;
  awaited: readonly Whereabouts[];
  action?(memberId: string): ReactNode;
}

export function AwaitedList({ campaign, awaited, action }: AwaitedListProps): ReactNode {
  return (
    <ul
      aria-label="Still on the way"
      className="divide-y divide-line rounded-md border border-line bg-well px-3"
    >
      {bySeat(campaign, awaited).map(({ memberId, chapter }) => (
        <li key={memberId} className="flex min-h-12 items-center justify-between gap-3 py-1.5">
          <p className="min-w-0">
            <span className="font-display font-semibold">{memberName(campaign, memberId)}</span>{' '}
            <span className="text-sm text-dim">is at {chapter}</span>
          </p>
          {action?.(memberId)}
        </li>
      ))}
    </ul>
  );
}
