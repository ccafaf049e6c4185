import { useEffect, useRef, type RefObject } from 'react';

/** For a heading that takes the focus as it appears, so that a screen reader and a scrolled phone both start at it. */
export function useFocusOnMount(wanted = true): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A GM's verdict can change the page while the player is typing in a dialog.
    if (!wanted || document.activeElement?.closest('[role=dialog]')) return;
    heading.current?.focus({ preventScroll: true });
    const panel = heading.current?.closest('section');
    if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
  }, [wanted]);
  return heading;
}
