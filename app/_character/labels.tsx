import type { ReactNode } from 'react';
import type { Status } from '@/lib/engine/review/character';
import type { CampaignView } from '@/server/services/campaigns';
import { Badge, type Tone } from '../_ui/badge';

export const characterName = ({ name }: { name: string }): string => name || 'Unnamed recruit';

export const memberName = ({ members }: CampaignView, id: string): string =>
  members.find((member) => member.id === id)?.name ?? 'A member';

const STATUS_TONES: Record<Status, Tone> = {
  draft: 'plain',
  submitted: 'warn',
  approved: 'good',
  abandoned: 'bad',
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{status}</Badge>;
}
