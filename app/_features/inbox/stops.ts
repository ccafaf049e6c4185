import type { FocusFallback } from '../ui/use-kept-focus';

export const STOP = '[data-stop]';

/** The things that a GM can decide on, but for those that are folded away. */
export const stopsIn = (root: HTMLElement): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(STOP)].filter((stop) => !stop.closest('details:not([open])'));

/** What has been dealt with gives way to whatever takes its place, and the last of all to `data-rest`. */
export const toNextStop: FocusFallback = (focused, root) => {
  const place = stopsIn(root).findLastIndex((stop) => stop.contains(focused));
  return () => {
    const stops = stopsIn(root);
    return stops[Math.max(place, 0)] ?? stops.at(-1) ?? root.querySelector<HTMLElement>('[data-rest]');
  };
};
