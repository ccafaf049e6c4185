import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, UserRoundX } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import type { Offer } from '@/lib/engine/prompts/common';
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

/** Says whether anyone has the skill on offer. Both answers take one line, so no option moves when it changes. */
export function SkillGap({ offer: { id, closed } }: { offer: Pick<Offer, 'id' | 'closed'> }): ReactNode {
  const skill = use(OnOffer)?.get(id);
  if (!skill || closed) return null;
  const Icon = skill.held ? Check : UserRoundX;
  return (
    <span
      className={clsx(
        'mt-0.5 flex items-center gap-1 text-xs whitespace-nowrap',
        skill.held ? 'text-dim' : 'font-semibold text-accent',
      )}
    >
      {' '}
      <Icon aria-hidden className="size-3.5 shrink-0" /> {skill.held ? 'In the crew' : 'Nobody has this'}
    </span>
  );
}

/** For the title of a fold, whose marks are out of sight. */
export function SkillGapCount({ offers }: { offers: readonly Offer[] }): ReactNode {
  const skills = use(OnOffer);
  const gaps = offers.filter(({ id, closed }) => !closed && skills?.get(id)?.held === false).length;
  return gaps > 0 && <span className="text-sm whitespace-nowrap text-accent">· {gaps} that nobody has</span>;
}
