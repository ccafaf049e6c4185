import type { ReactNode } from 'react';
import type { Status } from '@/lib/engine/character/character';
import { ELSEWHERE } from '@/lib/views/elsewhere';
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
  [...members, ...formerMembers].find((member) => member.id === id)?.name ??
  (id === ELSEWHERE ? 'Someone elsewhere' : 'A member');

const STATUS_TONES: Record<Status, Tone> = {
  draft: 'plain',
  submitted: 'warn',
  approved: 'good',
  abandoned: 'bad',
  retired: 'plain',
};

/** `brought` is a list's flag, or a sheet's sentence. */
interface Brought {
  brought?: boolean | string;
}

export const BroughtBadge = ({ brought }: Brought): ReactNode =>
  !!brought && <Badge tone="accent">brought in</Badge>;

export function StatusBadge({
  status,
  dead,
  refused,
  brought,
}: { status: Status; dead?: boolean; refused?: boolean } & Brought): ReactNode {
  return (
    <>
      <Badge tone={STATUS_TONES[status]}>
        {dead ? (status === 'draft' ? 'died in service' : 'dead') : refused ? 'refused' : status}
      </Badge>
      {brought && ' '}
      <BroughtBadge brought={brought} />
    </>
  );
}

export const GrowthBadge = ({ status }: { status: Status }): ReactNode =>
  status === 'submitted' ? <Badge tone="warn">growth submitted</Badge> : <Badge tone="accent">growing</Badge>;

/** Whether the campaign's policy blocks a player's draft until the GM has approved its rolls. */
export const isHeld = ({ policy, members }: CampaignView, ownerId: string, waitingRolls: number): boolean =>
  policy.mode === 'each-roll' && waitingRolls > 0 && members.find(({ id }) => id === ownerId)?.role !== 'gm';

/** The id of the place on a character's page where a phase is played. A link to it opens the builder. */
export const GROWTH = 'growth';

export const turnPath = ({ id, phase }: { id: string; phase: string | null }): string =>
  `/characters/${id}${phase === 'draft' ? `#${GROWTH}` : ''}`;
