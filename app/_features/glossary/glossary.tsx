'use client';

import { CircleQuestionMark } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { termFinder, type Term } from '@/lib/engine/glossary';
import { deferred } from '../ui/deferred';
import { cover } from '../ui/double-press-guard';
import type { Asked } from './look-up';
import { rangesToMark, termsAt, termsInView, type Finder } from './page-terms';

const LookUp = deferred(() => import('./look-up').then((module) => module.LookUp));

const pageOf = (): HTMLElement => document.querySelector('main') ?? document.body;

/** Long enough for a screen to finish changing, so that it is read once. */
const SETTLE_MS = 150;

/** Underlines a few terms, by the browser's highlights, which change nothing in the page. */
function useMarks(find: Finder): void {
  useEffect(() => {
    const mark = (): unknown => CSS.highlights?.set('term', new Highlight(...rangesToMark(pageOf(), find)));
    let timer = setTimeout(mark);
    const observer = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(mark, SETTLE_MS);
    });
    observer.observe(pageOf(), {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['open'],
    });
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      CSS.highlights?.delete('term');
    };
  }, [find]);
}

/**
 * Explains a game's words anywhere on its page: one that is tapped, or from its button all that are on the screen. It
 * goes first in the page, and the button stays in the corner as that scrolls: in the margin of a wide screen, and on a narrow
 * one in the gap above the panel that is in use.
 */
export function Glossary({ terms }: { terms: readonly Term[] }): ReactNode {
  const find = useMemo(() => termFinder(terms), [terms]);
  const [asked, setAsked] = useState<Asked>();
  useMarks(find);

  const ask = (terms: Term[], tapped: boolean): void =>
    setAsked({ terms, tapped, opener: document.activeElement as HTMLElement });
  const askAboutScreen = (): void => ask(termsInView(pageOf(), find), false);

  const onClick = useEffectEvent((event: MouseEvent) => {
    const tapped = getSelection()?.type !== 'Range' && termsAt(event, find);
    if (!tapped) return;
    cover(event);
    ask(tapped, true);
  });
  const onMove = useEffectEvent((event: MouseEvent) => {
    pageOf().style.cursor = termsAt(event, find) ? 'help' : '';
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== '/' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    askAboutScreen();
  });
  useEffect(() => {
    const listeners = new AbortController();
    const page = pageOf();
    page.addEventListener('click', (event) => onClick(event), listeners);
    page.addEventListener('mousemove', (event) => onMove(event), listeners);
    addEventListener('keydown', (event) => onKey(event), listeners);
    return () => {
      listeners.abort();
      page.style.cursor = '';
    };
  }, []);

  return (
    <div className="pointer-events-none sticky top-4 z-20 max-lg:top-[calc(var(--covered)+0.8rem)] flex h-0 justify-end print:hidden">
      <style>{'::highlight(term) { text-decoration: underline dotted var(--edge) 1.5px }'}</style>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+/"
        title="What do these words mean? (Ctrl + /)"
        className="pointer-events-auto -mt-3 flex h-7 items-center gap-1 rounded-full border border-edge bg-panel px-2 font-display text-xs font-semibold shadow-md hover:border-accent sm:text-sm lg:mt-2 lg:-mr-5 lg:h-8 min-[84rem]:-mr-24"
        onClick={askAboutScreen}
      >
        <CircleQuestionMark className="size-4 text-accent" />{' '}
        <span className="lg:max-[84rem]:sr-only">Words</span>
      </button>
      {asked && <LookUp asked={asked} all={terms} find={find} close={() => setAsked(undefined)} />}
    </div>
  );
}
