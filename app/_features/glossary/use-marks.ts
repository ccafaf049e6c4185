import { useEffect } from 'react';
import { rangesToMark, type Finder } from './page-terms';

/** Long enough for a screen to finish changing, so that it is read once. */
const SETTLE_MS = 150;

/** Underlines a few terms, by the browser's highlights, which change nothing in the page. */
export function useMarks(scope: Element | undefined, find: Finder): void {
  useEffect(() => {
    if (!scope || !CSS.highlights) return;
    // The page's glossaries share one highlight, since a style names it.
    const highlight = CSS.highlights.get('term') ?? new Highlight();
    CSS.highlights.set('term', highlight);
    let marked: Range[] = [];
    function show(ranges: Range[]): void {
      for (const range of marked) highlight.delete(range);
      for (const range of ranges) highlight.add(range);
      marked = ranges;
    }
    const mark = (): void => show(rangesToMark(scope, find));
    let timer = setTimeout(mark);
    const observer = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(mark, SETTLE_MS);
    });
    observer.observe(scope, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['open'],
    });
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      show([]);
    };
  }, [scope, find]);
}
