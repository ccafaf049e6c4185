import { useEffect, type RefObject } from 'react';
import { loadDialog } from '../_ui/modal';

const STOP = '[data-stop]';

/**
 * J and K move between the elements marked `data-stop`. Any other key presses the button within the focused one
 * that has it as its `data-key`.
 */
export function useShortcuts(region: RefObject<HTMLElement | null>, enabled: boolean): void {
  useEffect(() => {
    const root = region.current;
    if (!root || !enabled) return;
    // A reason typed before its dialog had opened would be taken for shortcuts.
    void loadDialog();
    const stops = (): HTMLElement[] =>
      [...root.querySelectorAll<HTMLElement>(STOP)].filter((stop) => !stop.closest('details:not([open])'));
    let place = -1;

    function onKey(event: KeyboardEvent): void {
      const { activeElement: active } = document;
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        event.repeat ||
        active?.closest('[role=dialog], textarea')
      )
        return;
      const current = active?.closest<HTMLElement>(STOP);
      const step = { j: 1, k: -1 }[event.key];
      if (current) place = stops().indexOf(current);
      if (step) {
        place = Math.max(0, Math.min(stops().length - 1, place + step));
        return stops()[place]?.focus();
      }
      const buttons = [...(current?.querySelectorAll<HTMLElement>('[data-key]') ?? [])];
      const button = buttons.find((each) => each.dataset.key === event.key && each.closest(STOP) === current);
      if (!button) return;
      event.preventDefault();
      button.click();
    }

    // What has been dealt with leaves the page, and the focus passes to whatever takes its place.
    const observer = new MutationObserver(() => {
      if (place >= 0 && document.activeElement === document.body) (stops()[place] ?? stops().at(-1))?.focus();
    });
    observer.observe(root, { childList: true, subtree: true });
    document.addEventListener('keydown', onKey);
    return () => {
      observer.disconnect();
      document.removeEventListener('keydown', onKey);
    };
  }, [region, enabled]);
}
