import type { FocusFallback } from '../ui/use-kept-focus';

export const STOP = '[data-stop]';

/** The items that a GM can act on, except those inside a collapsed section. */
export const stopsIn = (root: HTMLElement): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(STOP)].filter((stop) => !stop.closest('details:not([open])'));

/** When an item is dealt with, focus the one that takes its place, or `data-rest` if none is left. */
export const toNextStop: FocusFallback = (focused, root) => {
  const place = stopsIn(root).findLastIndex((stop) => stop.contains(focused));
  return () => {
    const stops = stopsIn(root);
    return stops[Math.max(place, 0)] ?? stops.at(-1) ?? root.querySelector<HTMLElement>('[data-rest]');
  };
};
