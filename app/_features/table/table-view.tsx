import { useQuery } from '@tanstack/react-query';
import { Hourglass, Maximize, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { CrewLife, CrewMoment, CrewView } from '@/lib/views/crew';
import { allOf, counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Whereabouts } from '@/server/features/hold/hold';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { crewMembers } from '../crew/crew-members';
import { Emblem } from '../ui/art';
import { CampaignGlossary } from '../glossary';
import { Button, ButtonLink } from '../ui/button';
import { Caveats } from '../ui/rule-notes';
import { Empty } from '../ui/states';
import { LifeColumn } from './life-column';
import { RollStage } from './roll-stage';
import type { Throw } from './throws';
import { useStage } from './use-stage';
import { bySeat } from './whereabouts';

const MAX_COLUMNS = 8;
const MAX_NAMED = 3;

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** The way out is to the start page, since a GM's page of the campaign has the invite link. */
function Masthead({ campaign, awaited }: { campaign: CampaignView; awaited: Whereabouts[] }): ReactNode {
  const { name, system } = campaign;
  const names = bySeat(campaign, awaited).map(({ memberId }) => memberName(campaign, memberId));
  return (
    <header className="flex items-center gap-x-3 max-lg:flex-wrap">
      <Emblem art={system.art} className="size-8 text-accent lg:size-10" />
      <h1 className="min-w-0 truncate text-xl max-lg:flex-1 lg:text-3xl">{name}</h1>
      <p className="eyebrow shrink-0 text-sm max-lg:hidden">{system.name}</p>
      <p
        role="status"
        className="flex min-w-0 items-center gap-2 font-display font-semibold text-warn max-lg:order-last max-lg:basis-full lg:ml-auto lg:text-2xl"
      >
        {names.length > 0 && (
          <>
            <Hourglass aria-hidden className="size-[1em] shrink-0" />
            <span className="truncate">
              Waiting for {names.length > MAX_NAMED ? counted(names.length, 'player') : allOf(names)}
            </span>
          </>
        )}
      </p>
      <div className="flex shrink-0">
        <CampaignGlossary campaignId={campaign.id} reach="screen" />
        {document.fullscreenEnabled && (
          <Button small look="quiet" aria-label="Full screen" title="Full screen" onClick={toggleFullScreen}>
            <Maximize />
          </Button>
        )}
        <ButtonLink
          small
          look="quiet"
          href="/"
          aria-label="Leave the table view"
          title="Leave the table view"
        >
          <X />
        </ButtonLink>
      </div>
    </header>
  );
}

/** A story stops short of a roll that is waiting for its turn, so that it gives nothing away. */
function toldSoFar(life: CrewLife | undefined, queue: readonly Throw[]): CrewMoment[] {
  const [next] = queue.find((each) => each.life === life)?.rolls ?? [];
  return life?.moments.slice(0, next && life.moments.indexOf(next)) ?? [];
}

/** For a crew that has made only choices so far. */
function latestChoice({ lives }: CrewView): Throw | undefined {
  const life = lives.find(({ moments }) => moments.length > 0);
  const moment = life?.moments.at(-1);
  return life && moment && { key: `${life.characterId} ${moment.seq}`, life, rolls: [], moment };
}

/** It goes on a stream, so it draws only what every player is sent, whoever has opened it. */
export function TableView({ campaign, crew }: { campaign: CampaignView; crew: CrewView }): ReactNode {
  const { id: campaignId, policy, system } = campaign;
  const { current, queue } = useStage(crew);
  const { data } = useQuery(
    useTRPC().hold.get.queryOptions({ campaignId }, { enabled: policy.holdChapters }),
  );
  const { waiting = [], awaited = [] } = (policy.holdChapters && data) || {};
  const shown = current ?? latestChoice(crew);
  const members = crewMembers(campaign, crew);
  const columns = Math.ceil(members.length / Math.ceil(members.length / MAX_COLUMNS));
  return (
    <div className="flex flex-col gap-3 p-3 lg:h-dvh lg:min-h-160 lg:gap-4 lg:px-6 lg:pb-6">
      <Masthead campaign={campaign} awaited={awaited} />
      <RollStage campaign={campaign} shown={shown} queued={queue.length} />
      {members.length === 0 ? (
        <Empty>Each player’s life will be told here, once they have joined.</Empty>
      ) : (
        <ul
          aria-label="Lives"
          style={{ '--columns': columns } as CSSProperties}
          className="grid min-h-0 flex-1 grid-cols-1 gap-3 sm:grid-cols-2 lg:auto-rows-fr lg:grid-cols-[repeat(var(--columns),minmax(0,1fr))]"
        >
          {members.map((member) => (
            <LifeColumn
              key={member.id}
              member={member}
              chapters={system.chapters}
              moments={toldSoFar(member.life, queue)}
              onStage={member.id === shown?.life.ownerId}
              waiting={waiting.some(({ memberId }) => memberId === member.id)}
            />
          ))}
        </ul>
      )}
      <div className="-my-2 empty:hidden lg:-mb-4">
        <Caveats tables={system.caveats} />
      </div>
    </div>
  );
}
