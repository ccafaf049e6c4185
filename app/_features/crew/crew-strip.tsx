import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import type { CrewView } from '@/lib/views/crew';
import type { Reaction } from '@/lib/views/reactions';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { crewMembers, type CrewMember } from './crew-members';
import { Face } from './face';
import { MomentWords } from './moment-words';
import { ReactionButtons, ReactionsGiven, useReactor } from './reactions';
import { itemsOf } from './spotlight';
import { useCrew } from './use-crew';
import { useSpotlight } from './use-spotlight';

/** As many as fit beside the reactions on a phone. */
const FACES = 4;

const TINTS = { triumph: 'bg-good/10', disaster: 'bg-bad/10', plain: '' };

function Faces({ members }: { members: CrewMember[] }): ReactNode {
  const present = members.filter(({ here }) => here);
  const sorted = [...present, ...members.filter(({ here }) => !here)];
  const onPhone = members.length > FACES ? FACES - 1 : FACES;
  const label =
    present.length > 0 ? `Here: ${allOf(present.map(({ name }) => name))}` : 'Nobody else is here';
  return (
    <a
      href="#crew"
      aria-label={`The crew. ${label}`}
      className="flex h-9 min-w-0 items-center gap-0.5 overflow-hidden rounded-full"
    >
      {sorted.map((member, place) => (
        <span
          key={member.id}
          title={`${member.name}: ${member.place}`}
          className={clsx(place >= onPhone && 'max-sm:hidden')}
        >
          <Face member={member} />
        </span>
      ))}
      {members.length > onPhone && (
        <span className="px-1 font-mono text-xs text-dim sm:hidden">+{members.length - onPhone}</span>
      )}
    </a>
  );
}

function Strip({ campaign, crew }: { campaign: CampaignView; crew: CrewView }): ReactNode {
  const me = campaign.me.id;
  const others = crewMembers(campaign, crew).filter(({ id }) => id !== me);
  const { shown, aimedAt } = useSpotlight(useMemo(() => itemsOf(crew, me), [crew, me]));
  const { toggle, refusal } = useReactor(campaign);

  function press(kind: Reaction): void {
    const item = aimedAt();
    if (item && !item.own) toggle(item.life.characterId, item.moment, kind);
  }

  function words(): ReactNode {
    if (!shown)
      return (
        <span className="text-dim">
          {others.length > 0
            ? 'The others’ rolls will show here as they land.'
            : 'No other player has joined yet.'}
        </span>
      );
    return (
      <span key={shown.key} className="animate-arrive">
        <strong className="font-semibold text-accent">
          <bdi className="inline-block max-w-32 truncate align-bottom">
            {shown.own ? 'You' : memberName(campaign, shown.life.ownerId)}
          </bdi>
          :
        </strong>{' '}
        <MomentWords moment={shown.moment} />
      </span>
    );
  }

  return (
    <div
      className={clsx(
        'flex h-full flex-col justify-between px-3 py-1 sm:px-5 transition-colors',
        TINTS[shown?.moment.tone ?? 'plain'],
      )}
    >
      <p className="my-auto line-clamp-2 text-sm/4.5 sm:text-base/5">
        {refusal ? (
          <span role="alert" className="text-bad">
            {refusal}
          </span>
        ) : (
          words()
        )}
      </p>
      <div className="flex h-9 items-center justify-between gap-2">
        {others.length > 0 && <Faces members={others} />}
        {shown?.own && (
          <p className="ml-auto max-w-44 shrink-0 truncate">
            <ReactionsGiven campaign={campaign} moment={shown.moment} />
          </p>
        )}
        {shown && !shown.own && !campaign.archived && (
          <ReactionButtons campaign={campaign} moment={shown.moment} press={press} />
        )}
      </div>
    </div>
  );
}

/** Who is here, and what has just happened to one of them. It fills a `CrewSlot`, and never asks for more room. */
export function CrewStrip({ campaign }: { campaign: CampaignView }): ReactNode {
  const crew = useCrew(campaign);
  if (crew) return <Strip campaign={campaign} crew={crew} />;
  return (
    !campaign.policy.openTable && (
      <p className="grid h-full place-items-center text-sm text-dim">The GM has closed the table.</p>
    )
  );
}
