import type { MouseEvent, ReactNode } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { instructionsFor, newsFor } from '@/lib/views/gm-notices';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { Notice, Quote } from '../ui/notice';

/** For a character's player. An instruction stays until it is carried out, and news until it is dismissed. */
export function GmNotices({ character }: { character: CharacterView }): ReactNode {
  const { id, ownerId } = character;
  const [read = 0, setRead] = useLocalStorageState<number>(`muster:read:${ownerId}:${id}`);
  const news = newsFor(character, ownerId).filter(({ seq }) => seq > read);

  function dismiss({ currentTarget }: MouseEvent): void {
    // Move the focus first, since this button is about to be removed.
    currentTarget.closest('section')?.querySelector('h2')?.focus({ preventScroll: true });
    setRead(news.at(-1)?.seq);
  }

  return [...news, ...instructionsFor(character)].map(({ seq, tone, title, reason, next }) => (
    <Notice key={seq} tone={tone} urgent title={title}>
      {reason && <Quote>{reason}</Quote>}
      {next && <p>{next}</p>}
      {seq === news.at(-1)?.seq && (
        <Button small onClick={dismiss}>
          {news.length > 1 ? 'Mark these as read' : 'Mark as read'}
        </Button>
      )}
    </Notice>
  ));
}
