import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CrewLife } from '@/lib/views/crew';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Panel } from '../ui/layout';
import { crewMembers, type CrewMember } from './crew-members';
import { Face } from './face';
import { MomentWords } from './moment-words';
import { ReactionButtons, ReactionsGiven, useReactor } from './reactions';
import { useCrew } from './use-crew';

const scrollToEnd = (list: HTMLElement | null): void => list?.scrollTo(0, list.scrollHeight);

/** New moments come at the end, so that none moves from under a finger. */
function Moments({ campaign, life }: { campaign: CampaignView; life: CrewLife }): ReactNode {
  const { toggle, refusal } = useReactor(campaign);
  const reacts = life.ownerId !== campaign.me.id && !campaign.archived;
  return (
    <>
      <ol
        ref={scrollToEnd}
        tabIndex={0}
        aria-label="Moments"
        className="relative mb-2 max-h-80 divide-y divide-line overflow-y-auto rounded-md bg-well px-3"
      >
        {life.moments.map((moment) => (
          <li key={moment.seq} className="py-1.5">
            <p className="text-sm">
              <MomentWords moment={moment} />
            </p>
            <div className="flex min-h-5 items-center justify-between gap-2">
              <p className="min-w-0 truncate text-xs text-dim">
                {Object.keys(moment.reactions).length > 0 ? (
                  <ReactionsGiven campaign={campaign} moment={moment} />
                ) : (
                  moment.chapter
                )}
              </p>
              {reacts && (
                <ReactionButtons
                  campaign={campaign}
                  moment={moment}
                  press={(kind) => toggle(life.characterId, moment, kind)}
                />
              )}
            </div>
          </li>
        ))}
      </ol>
      {refusal && (
        <p role="alert" className="mb-2 text-sm text-bad">
          {refusal}
        </p>
      )}
    </>
  );
}

function Row({ campaign, member }: { campaign: CampaignView; member: CrewMember }): ReactNode {
  const [open, setOpen] = useState(false);
  const { id, name, here, life, place } = member;
  return (
    <li>
      <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="flex h-13 list-none items-center gap-2.5 [&::-webkit-details-marker]:hidden">
          <Face member={member} />
          <span className="min-w-0 flex-1">
            <span className="block truncate font-display leading-tight font-semibold">
              {id === campaign.me.id ? 'You' : name}
              <span className="sr-only">{here ? ', here' : ', away'}</span>
              {life?.name && <span className="font-normal"> · {life.name}</span>}
            </span>{' '}
            <span className="block truncate text-xs text-dim">
              {life?.brought && 'Brought in · '}
              {life?.headline}
            </span>
          </span>{' '}
          <span className="max-w-2/5 truncate text-sm text-dim">{place}</span>
          <ChevronRight className="size-4 shrink-0 text-dim transition group-open:rotate-90" />
        </summary>
        {open &&
          (life?.moments.length ? (
            <Moments campaign={campaign} life={life} />
          ) : (
            <p className="pb-2 text-sm text-dim">Nothing has happened yet.</p>
          ))}
      </details>
    </li>
  );
}

/** Every player: whether they are here, where they have got to and, at a tap, their moments. */
export function CrewPanel({
  campaign,
  children,
}: {
  campaign: CampaignView;
  children?: ReactNode;
}): ReactNode {
  const crew = useCrew(campaign);
  if (!crew) return null;
  const gms = campaign.members.filter(
    ({ id, role }) => role === 'gm' && id !== campaign.me.id && crew.here.includes(id),
  );
  const watching =
    gms.length > 0 && `${allOf(gms.map(({ name }) => name))} (GM) ${gms.length > 1 ? 'are' : 'is'} here`;
  return (
    <div id="crew">
      <Panel title="The crew" aside={<p className="max-w-1/2 truncate text-sm text-dim">{watching}</p>}>
        {children}
        <ul className="-my-2 divide-y divide-line">
          {crewMembers(campaign, crew).map((member) => (
            <Row key={member.id} campaign={campaign} member={member} />
          ))}
        </ul>
      </Panel>
    </div>
  );
}
