import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UnreadThread } from '@/server/features/comments/unread';
import type { Inbox } from '@/server/features/review/inbox';
import { characterName, turnPath } from '../character/labels';
import { useTRPC } from '../client/api';
import { commentsPath } from '../comments/comments-button';
import { UnreadBadge } from '../comments/unread';
import { Badge } from '../ui/badge';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';

interface RowProps {
  href: string;
  character: { name: string; campaignId: string };
  detail?: string;
  children: ReactNode;
}

function Row({ href, character, detail, children }: RowProps): ReactNode {
  const { data: campaigns } = useQuery(useTRPC().campaign.list.queryOptions());
  const campaign = campaigns?.find(({ id }) => id === character.campaignId)?.name;
  return (
    <li>
      <Link
        href={href}
        className="flex items-center gap-3 rounded-md border border-line bg-well p-3 transition hover:border-accent"
      >
        <span className="min-w-0 flex-1">
          <span className="block font-display font-semibold">{characterName(character)}</span>
          <span className="text-sm text-dim">{[campaign, detail].filter(Boolean).join(' · ')}</span>
        </span>
        {children}
        <ChevronRight className="size-4 shrink-0 text-dim" />
      </Link>
    </li>
  );
}

export function YourMove({ characters }: { characters: Inbox['toPlay'] }): ReactNode {
  return (
    <Panel title="Your move">
      <ul className="space-y-2">
        {characters.map(({ id, chapter, sentBack, turn, ...character }) => (
          <Row
            key={id}
            href={turnPath({ id, ...character })}
            character={character}
            detail={chapter ? `at ${chapter}` : 'ready to submit'}
          >
            {sentBack ? (
              <Badge tone="warn">word from the GM</Badge>
            ) : (
              turn && <Badge tone="accent">{character.phase ? 'an award to spend' : 'you can go on'}</Badge>
            )}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function Offers({ characters }: { characters: Inbox['offered'] }): ReactNode {
  return (
    <Panel title="Offers from the crew">
      <ul className="space-y-2">
        {characters.map((character) => (
          <Row key={character.id} href={`/characters/${character.id}#connections`} character={character}>
            <Badge tone="accent">a part to play</Badge>
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function NewComments({ threads }: { threads: UnreadThread[] }): ReactNode {
  return (
    <Panel title="New comments">
      <ul className="space-y-2">
        {threads.map(({ characterId, ...character }) => (
          <Row key={characterId} href={commentsPath(characterId)} character={character}>
            <UnreadBadge characterId={characterId} />
          </Row>
        ))}
      </ul>
    </Panel>
  );
}
