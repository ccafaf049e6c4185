import { useEffect, type RefObject } from 'react';

/**
 * Called when an element is focused. Returns a function that finds where the focus should go if that element is
 * removed. Its identity must be stable between renders.
 */
export type FocusFallback = (
  focused: HTMLElement,
  region: HTMLElement,
) => () => HTMLElement | null | undefined;

/** Passes the focus to the region's status line, which needs a `tabIndex`. */
export const toStatus: FocusFallback = (_, region) => () =>
  region.querySelector<HTMLElement>('[role=status]');

/** A browser moves the focus to the body when the focused element is removed. This keeps it in the region instead. */
export function useKeptFocus(region: RefObject<HTMLElement | null>, fallback: FocusFallback): void {
  useEffect(() => {
    const root = region.current;
    if (!root) return;
    let last: { focused: HTMLElement; findNext: ReturnType<FocusFallback> } | undefined;
    const note = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLElement) last = { focused: target, findNext: fallback(target, root) };
    };
    const observer = new MutationObserver(() => {
      if (last && !last.focused.isConnected && document.activeElement === document.body)
        last.findNext()?.focus();
    });
    observer.observe(root, { childList: true, subtree: true });
    root.addEventListener('focusin', note);
    return () => {
      observer.disconnect();
      root.removeEventListener('focusin', note);
    };
  }, [region, fallback]);
}
