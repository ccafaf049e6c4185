import { useEffect, type RefObject } from 'react';

/** Told of an element as it takes the focus, it gives a way to find that element's heir later. Keep it stable. */
export type FocusFallback = (
  focused: HTMLElement,
  region: HTMLElement,
) => () => HTMLElement | null | undefined;

/** Passes the focus to the region's status line, which needs a `tabIndex`. */
export const toStatus: FocusFallback = (_, region) => () =>
  region.querySelector<HTMLElement>('[role=status]');

/** When what has the focus leaves a region, a browser drops the focus to the body. This passes it on. */
export function useKeptFocus(region: RefObject<HTMLElement | null>, fallback: FocusFallback): void {
  useEffect(() => {
    const root = region.current;
    if (!root) return;
    let last: { focused: HTMLElement; heir: ReturnType<FocusFallback> } | undefined;
    const note = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement) last = { focused: target, heir: fallback(target, root) };
    };
    const observer = new MutationObserver(() => {
      if (last && !last.focused.isConnected && document.activeElement === document.body) last.heir()?.focus();
    });
    observer.observe(root, { childList: true, subtree: true });
    root.addEventListener('focusin', note);
    return () => {
      observer.disconnect();
      root.removeEventListener('focusin', note);
    };
  }, [region, fallback]);
}
