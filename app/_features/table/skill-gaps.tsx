import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { UserRoundX } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import type { Skill } from '@/lib/engine/system';
import { skillsOnOffer } from '@/lib/views/skills-on-offer';
import type { Turn } from '@/lib/views/turn';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';

const OnOffer = createContext<ReadonlyMap<string, Skill> | undefined>(undefined);

interface SkillGapsProps {
  campaign: CampaignView;
  turn?: Turn;
  children: ReactNode;
}

/** At an open table, tells each `SkillGap` inside it whether anyone has its skill. */
export function SkillGaps({ campaign, turn, children }: SkillGapsProps): ReactNode {
  const { id: campaignId, policy, me, members } = campaign;
  const inCrew =
    policy.openTable && me.role === 'player' && members.filter(({ role }) => role === 'player').length > 1;
  const { data } = useQuery(
    useTRPC().crew.skills.queryOptions(
      { campaignId },
      // Read once, to know a skill when it is offered. After that, others' moves are read only while one is.
      { enabled: ({ state }) => inCrew && (!state.data || skillsOnOffer(turn, state.data).size > 0) },
    ),
  );
  return <OnOffer value={inCrew && data ? skillsOnOffer(turn, data) : undefined}>{children}</OnOffer>;
}

/** Marks an offer of a skill that nobody has. It keeps its room once somebody has, so that no option moves. */
export function SkillGap({ offer: { id, closed } }: { offer: { id: string; closed?: string } }): ReactNode {
  const skill = use(OnOffer)?.get(id);
  if (!skill || closed) return null;
  return (
    <span
      className={clsx('flex items-center gap-1 text-xs font-medium text-accent', skill.held && 'invisible')}
    >
      {' '}
      <UserRoundX aria-hidden className="size-3.5 shrink-0" /> Nobody has this
    </span>
  );
}
