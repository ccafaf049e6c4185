import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { attemptsInBrief, hasOthers } from '@/lib/views/attempts';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { ListedCharacter } from '@/server/features/character/character-list';
import { characterName, memberName, StatusBadge } from '../character/labels';
import { UnreadBadge } from '../comments/unread';
import { Button } from '../ui/button';
import { Link } from '../ui/link';

function RosterRow({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: ListedCharacter;
}): ReactNode {
  const { id, ownerId, attempts, earlierDepartures, status, headline, chapter, waitingRolls, openRequests } =
    character;
  const { phase, dead } = character;
  const isGm = campaign.me.role === 'gm';
  const facts = [
    headline,
    character.brought && 'brought in',
    hasOthers(attempts) && attemptsInBrief(attempts),
    status === 'draft' && !dead && (chapter ? `at ${chapter}` : 'ready to submit'),
    phase === 'draft' && `growing: ${chapter ?? 'ready to submit'}`,
    !dead &&
      character.rulesHash !== campaign.rulesHash &&
      `on ${character.brought ? 'other' : 'older'} rules`,
  ];
  const due = [
    // A submission's rolls are settled along with it.
    isGm &&
      (phase ?? status) === 'draft' &&
      campaign.policy.mode !== 'trust' &&
      waitingRolls > 0 &&
      `${counted(waitingRolls, 'roll')} to review`,
    character.fault && 'waits at a fault in the game',
    phase === 'submitted' && 'growth awaits approval',
    openRequests > 0 && counted(openRequests, 'request'),
    earlierDepartures && 'by a newcomer after dropped attempts',
  ];
  return (
    <li>
      <Link
        href={`/characters/${id}`}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 rounded-md border border-line bg-well p-3 text-sm transition hover:border-accent"
      >
        <span>
          <span className="mr-1 font-display text-base font-semibold">{characterName(character)}</span>{' '}
          {ownerId !== campaign.me.id && (
            <span className="inline-block max-w-full text-dim">{memberName(campaign, ownerId)}</span>
          )}
        </span>{' '}
        <span className="col-span-2 mt-0.5 text-dim empty:hidden">{facts.filter(Boolean).join(' · ')}</span>{' '}
        <span className="col-span-2 font-medium text-warn empty:hidden">
          {due.filter(Boolean).join(' · ')}
        </span>{' '}
        <span className="col-span-2 mt-1 empty:hidden">
          <UnreadBadge characterId={id} />
        </span>{' '}
        <span className="col-start-2 row-start-1 flex items-center gap-2">
          <StatusBadge status={status} dead={dead} refused={character.refused} />
          <ChevronRight className="size-4 text-dim" />
        </span>
      </Link>
    </li>
  );
}

export interface RosterProps {
  campaign: CampaignView;
  characters: ListedCharacter[];
  /** Given while there are more to load. */
  loadMore?: () => void;
}

export function Roster({ campaign, characters, loadMore }: RosterProps): ReactNode {
  // Sort by member and attempt, not by activity, so that no row moves under a finger as rolls arrive.
  const seat = ({ ownerId }: ListedCharacter): number =>
    campaign.members.findIndex(({ id }) => id === ownerId);
  const rows = characters.toSorted((a, b) => seat(a) - seat(b) || b.attempt - a.attempt);
  return (
    <>
      {rows.length > 0 && (
        <ul className="space-y-2">
          {rows.map((character) => (
            <RosterRow key={character.id} campaign={campaign} character={character} />
          ))}
        </ul>
      )}
      {loadMore && (
        <Button small onClick={loadMore}>
          Show older characters
        </Button>
      )}
    </>
  );
}
