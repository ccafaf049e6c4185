import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronRight, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { attemptsInBrief, hasOthers } from '@/lib/views/attempts';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { ListedCharacter } from '@/server/features/character/character-list';
import { characterName, memberName, StatusBadge } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';

function StartButton({ campaign }: { campaign: CampaignView }): ReactNode {
  const { attempts } = campaign.me;
  const { maxAttempts } = campaign.policy;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const router = useRouter();
  const start = useMutation(
    trpc.character.start.mutationOptions({
      onSuccess({ id }) {
        void queries.invalidateQueries(trpc.campaign.get.pathFilter());
        router.push(`/characters/${id}`);
      },
    }),
  );
  const first = attempts === 0;
  const isGm = campaign.me.role === 'gm';
  const label = isGm
    ? 'Make a character, to keep or hand over'
    : first
      ? 'Start a character'
      : 'Start another character';
  if (!isGm && maxAttempts !== null && attempts >= maxAttempts) {
    return (
      <p className="text-center text-sm text-dim">
        You have used the {counted(maxAttempts, 'attempt')} that this campaign allows.
      </p>
    );
  }
  return (
    <div className="grid gap-2">
      <Button
        look={first && !isGm ? 'primary' : 'plain'}
        small={!first || isGm}
        busy={start.isPending || start.isSuccess}
        onClick={() => start.mutate({ campaignId: campaign.id, attempt: attempts + 1 })}
      >
        <Plus /> {label}
      </Button>
      {!first && !isGm && (
        <p className="text-center text-sm text-dim">
          Your GM will see it as attempt {attempts + 1}
          {maxAttempts !== null && ` of ${maxAttempts}`}.
        </p>
      )}
      <ErrorNotice error={start.error} />
    </div>
  );
}

function RosterRow({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: ListedCharacter;
}): ReactNode {
  const { id, ownerId, attempts, earlierDepartures, status, headline, chapter, waitingRolls, openRequests } =
    character;
  const isGm = campaign.me.role === 'gm';
  const facts = [
    headline,
    hasOthers(attempts) && attemptsInBrief(attempts),
    status === 'draft' && (chapter ? `at ${chapter}` : 'ready to submit'),
    character.rulesHash !== campaign.rulesHash && 'on older rules',
  ];
  const due = [
    isGm &&
      campaign.policy.mode !== 'trust' &&
      waitingRolls > 0 &&
      `${counted(waitingRolls, 'roll')} to review`,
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
        <span className="col-start-2 row-start-1 flex items-center gap-2">
          <StatusBadge status={status} />
          <ChevronRight className="size-4 text-dim" />
        </span>
      </Link>
    </li>
  );
}

interface RosterProps {
  campaign: CampaignView;
  characters: ListedCharacter[];
  /** Given while there are more to load. */
  loadMore?: () => void;
}

export function Roster({ campaign, characters, loadMore }: RosterProps): ReactNode {
  const { me } = campaign;

  // Sort by member and attempt, not by activity, so that no row moves under a finger as rolls arrive.
  const seat = ({ ownerId }: ListedCharacter): number =>
    campaign.members.findIndex(({ id }) => id === ownerId);
  const rows = characters.toSorted((a, b) => seat(a) - seat(b) || b.attempt - a.attempt);
  return (
    <Panel title={me.role === 'gm' || campaign.policy.openSheets ? 'Characters' : 'Your characters'}>
      {rows.length === 0 ? (
        <Empty>
          {me.role === 'gm'
            ? 'None yet. Send your players the invite link, and their characters will appear here.'
            : 'None yet. It takes a few minutes, and you can stop and come back on any device.'}
        </Empty>
      ) : (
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
      {!campaign.archived && <StartButton campaign={campaign} />}
    </Panel>
  );
}
