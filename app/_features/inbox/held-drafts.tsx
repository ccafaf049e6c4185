import type { ReactNode } from 'react';
import type { Inbox } from '@/server/features/review/inbox';
import { characterName } from '../character/labels';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';

/** These ask nothing of the player, so they are a plain list. */
export function HeldDrafts({ characters }: { characters: Inbox['held'] }): ReactNode {
  return (
    <Panel title="Waiting for the others">
      <ul className="space-y-2 text-dim">
        {characters.map((character) => (
          <li key={character.id}>
            <Link href={`/characters/${character.id}`} className="link">
              {characterName(character)}
            </Link>{' '}
            goes on when the rest of the crew has caught up.
          </li>
        ))}
      </ul>
    </Panel>
  );
}
