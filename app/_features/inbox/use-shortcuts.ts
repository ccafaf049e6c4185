import { useEffect, type RefObject } from 'react';
import { loadDialog } from '../ui/modal';
import { STOP, stopsIn } from './stops';

/**
 * J and K move between the elements marked `data-stop`. Any other key presses the button with that `data-key` inside
 * the focused one.
 */
export function useShortcuts(region: RefObject<HTMLElement | null>, enabled: boolean): void {
  useEffect(() => {
    const root = region.current;
    if (!root || !enabled) return;
    // Preload the dialog, or a reason typed before it opened would be read as shortcuts.
    void loadDialog();
    const stops = (): HTMLElement[] => stopsIn(root);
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

    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [region, enabled]);
}
