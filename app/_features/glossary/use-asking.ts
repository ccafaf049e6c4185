import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Term } from '@/lib/engine/glossary';
import { cover } from '../ui/double-press-guard';
import type { Asked } from './look-up';
import { termsAt, termsInView, type Finder } from './page-terms';

interface Asking {
  asked?: Asked;
  askAboutScreen(): void;
  close(): void;
}

const dialogOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest('[role=dialog]') : null;

/** Listens for a tap on a word, or Ctrl + /, in a part of the page and in the dialogs that it opens. */
export function useAsking(scope: HTMLElement | undefined, find: Finder): Asking {
  const [asked, setAsked] = useState<Asked>();
  // A dialog is drawn outside the page, so it belongs to the card that was last in use.
  const inUse = useRef(false);
  const isOurs = (): boolean => !asked && (inUse.current || !!scope?.matches('main'));

  const ask = (terms: Term[], tapped: boolean): void =>
    setAsked({ terms, tapped, opener: document.activeElement as HTMLElement });

  function askAboutScreen(): void {
    const shown = dialogOf(document.activeElement) ?? scope;
    if (shown) ask(termsInView(shown, find), false);
  }

  const onUse = useEffectEvent(({ target }: Event) => {
    if (!(target instanceof Element && target.closest('[data-backdrop]')))
      inUse.current = !!scope?.contains(target as Node);
  });
  const onClick = useEffectEvent((event: MouseEvent) => {
    const within = dialogOf(event.target) ? isOurs() : scope?.contains(event.target as Node);
    const tapped = within && getSelection()?.type !== 'Range' && termsAt(event, find);
    if (!tapped) return;
    cover(event);
    ask(tapped, true);
  });
  const onMove = useEffectEvent((event: MouseEvent) => {
    (event.currentTarget as HTMLElement).style.cursor = termsAt(event, find) ? 'help' : '';
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== '/' || !(event.ctrlKey || event.metaKey) || !isOurs()) return;
    event.preventDefault();
    askAboutScreen();
  });
  useEffect(() => {
    if (!scope) return;
    const listeners = new AbortController();
    inUse.current = scope.contains(document.activeElement);
    scope.addEventListener('mousemove', (event) => onMove(event), listeners);
    for (const type of ['focusin', 'pointerdown']) addEventListener(type, (event) => onUse(event), listeners);
    addEventListener('click', (event) => onClick(event), listeners);
    addEventListener('keydown', (event) => onKey(event), listeners);
    return () => {
      listeners.abort();
      scope.style.removeProperty('cursor');
    };
  }, [scope]);

  return { asked, askAboutScreen, close: () => setAsked(undefined) };
}
