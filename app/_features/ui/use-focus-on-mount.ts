import { useEffect, useRef, type RefObject } from 'react';
import { revealTop } from './top-of-view';

/**
 * Focuses a heading when it appears, so that a screen reader and a scrolled phone both start at it. Its section is
 * shown from the top, or from the part marked `data-start`.
 */
export function useFocusOnMount(wanted = true): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Leave the focus in an open dialog: a GM's verdict can change the page while the player is typing there.
    if (!wanted || document.activeElement?.closest('[role=dialog]')) return;
    // The builder beside a game's editor is drawn afresh as the GM types.
    if (heading.current?.closest('[data-quiet]')) return;
    heading.current?.focus({ preventScroll: true });
    const panel = heading.current?.closest('section');
    revealTop(panel?.querySelector('[data-start]') ?? panel);
  }, [wanted]);
  return heading;
}
