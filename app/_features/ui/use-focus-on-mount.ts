import { useEffect, useRef, type RefObject } from 'react';
import { topOfView } from './top-of-view';

/** Focuses a heading when it appears, so that a screen reader and a scrolled phone both start at it. */
export function useFocusOnMount(wanted = true): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Leave the focus in an open dialog: a GM's verdict can change the page while the player is typing there.
    if (!wanted || document.activeElement?.closest('[role=dialog]')) return;
    heading.current?.focus({ preventScroll: true });
    const panel = heading.current?.closest('section');
    if (panel && panel.getBoundingClientRect().top < topOfView()) panel.scrollIntoView();
  }, [wanted]);
  return heading;
}
