import type { ReactNode } from 'react';
import type { Status } from '@/lib/engine/character/character';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Badge, type Tone } from '../ui/badge';

export const characterName = ({ name }: { name: string }): string => name || 'Unnamed recruit';

/** The hash in the URL makes the browser load a new portrait. */
export const portraitPath = ({
  id,
  portraitHash,
}: {
  id: string;
  portraitHash?: string;
}): string | undefined => portraitHash && `/api/characters/${id}/portrait?v=${portraitHash}`;

export const memberName = ({ members, formerMembers }: CampaignView, id: string): string =>
  [...members, ...formerMembers].find((member) => member.id === id)?.name ?? 'A member';

const STATUS_TONES: Record<Status, Tone> = {
  draft: 'plain',
  submitted: 'warn',
  approved: 'good',
  abandoned: 'bad',
  retired: 'plain',
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{status}</Badge>;
}

/** Whether the campaign's policy blocks a player's draft until the GM has approved its rolls. */
export const isHeld = ({ policy, members }: CampaignView, ownerId: string, waitingRolls: number): boolean =>
  policy.mode === 'each-roll' && waitingRolls > 0 && members.find(({ id }) => id === ownerId)?.role !== 'gm';
