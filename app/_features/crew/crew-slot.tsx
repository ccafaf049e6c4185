import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { deferred } from '../ui/deferred';

const CrewStrip = deferred(() => import('./crew-strip').then((module) => module.CrewStrip));

interface CrewSlotProps {
  campaign: CampaignView;
  step?: string;
  /** Whether it stays in view as the page scrolls. */
  sticks?: boolean;
}

/**
 * Room for the crew above the builder's prompt. Nothing that others do may move the button: so its height is fixed,
 * and when the GM opens or closes the table it comes or goes only with the player's next `step`.
 */
export function CrewSlot({ campaign, step, sticks }: CrewSlotProps): ReactNode {
  const open = campaign.policy.openTable;
  const [room, setRoom] = useState({ step, open });
  if (room.step !== step) setRoom({ step, open });
  if (!room.open) return null;
  return (
    <section
      aria-label="Latest from the crew"
      data-covers={sticks || undefined}
      className="h-[88px] overflow-hidden rounded-lg border border-line bg-panel"
    >
      <CrewStrip campaign={campaign} />
    </section>
  );
}
