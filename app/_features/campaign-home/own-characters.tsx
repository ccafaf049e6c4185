import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '@/lib/engine/character/character';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { ListedCharacter } from '@/server/features/character/character-list';
import { characterName, isHeld, StatusBadge, turnPath } from '../character/labels';
import { useTRPC } from '../client/api';
import { commentsPath } from '../comments/comments-button';
import { UnreadBadge } from '../comments/unread';
import { ButtonLink } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Roster, type RosterProps } from './roster';
import { StartButton } from './start-button';

/** The latest character with the first of these statuses leads. */
const LEADING: Status[] = ['draft', 'submitted', 'approved'];

function whatNext(
  campaign: CampaignView,
  character: ListedCharacter,
  early?: boolean,
): [words: string, action: string] {
  const { status, phase, chapter, sentBack, ownerId, waitingRolls } = character;
  if (campaign.archived) return ['It stays as it is while the campaign is archived.', 'Open the sheet'];
  if (phase === 'submitted') return ['Ready to play. Its growth is waiting for your GM.', 'Open the sheet'];
  if (status === 'approved' && !phase) return ['Approved, and ready to play.', 'Open the sheet'];
  if (status === 'submitted')
    return [`${character.brought ? 'Brought in' : 'Submitted'}, and waiting for your GM.`, 'Open the sheet'];
  if (character.fault) return ['Waiting for your GM to mend a fault in the game.', 'Open the builder'];
  if (isHeld(campaign, ownerId, waitingRolls))
    return ['Waiting for your GM to approve the last roll.', 'Open the builder'];
  if (early) return ['Waiting for the others to catch up.', 'Open the builder'];
  if (sentBack) return ['Your GM has sent it back to you.', 'See why'];
  if (phase) return ['It has an award to spend, and it is your turn.', 'Spend the award'];
  return chapter ? [`You are at ${chapter}.`, 'Carry on'] : ['The life is complete.', 'Finish and submit'];
}

function Leading({ campaign, character }: { campaign: CampaignView; character: ListedCharacter }): ReactNode {
  const { id, status, headline } = character;
  const enabled = campaign.policy.holdChapters && status === 'draft';
  const { data: hold } = useQuery(useTRPC().hold.own.queryOptions({ characterId: id }, { enabled }));
  const [words, action] = whatNext(campaign, character, enabled && hold?.held);
  return (
    <div className="space-y-3 rounded-md border border-accent/40 bg-accent/8 p-4">
      <div>
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="min-w-0 text-2xl">{characterName(character)}</h3> <StatusBadge {...character} />
        </div>
        <p className="text-dim empty:hidden">{headline}</p>
      </div>
      <p>{words}</p>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <ButtonLink href={turnPath(character)} look="primary" className="max-sm:w-full">
          {action} <ArrowRight />
        </ButtonLink>
        <Link href={commentsPath(id)} className="py-1 empty:hidden">
          <UnreadBadge characterId={id} />
        </Link>
      </div>
    </div>
  );
}

/** What a player's campaign page begins with. */
export function OwnCharacters({ campaign, characters, loadMore }: RosterProps): ReactNode {
  const latest = characters.toSorted((a, b) => b.attempt - a.attempt);
  const [leading] = LEADING.flatMap((wanted) =>
    latest.filter(({ status, dead }) => status === wanted && !dead),
  );
  return (
    <Panel title={characters.length > 1 ? 'Your characters' : 'Your character'}>
      {characters.length === 0 && (
        <p className="text-dim">
          You have none yet. It takes a few minutes, and you can stop and come back on any device.
        </p>
      )}
      {leading && <Leading campaign={campaign} character={leading} />}
      <Roster
        campaign={campaign}
        characters={latest.filter((each) => each !== leading)}
        loadMore={loadMore}
      />
      {!campaign.archived && <StartButton campaign={campaign} />}
    </Panel>
  );
}
