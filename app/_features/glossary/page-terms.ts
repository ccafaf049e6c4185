import type { Mention, Term } from '@/lib/engine/glossary';

// The glossary reads the page's text as it is drawn, so no component needs to know of it, and nothing is added to the
// page: no control within a control, and no tab stop.

export type Finder = (text: string) => Mention[];

interface Spot {
  range: Range;
  terms: Term[];
}

/** A tap on one of these is meant for it. The label of a disabled option does nothing else, so is not among them. */
const CONTROLS = 'a, button, input, select, textarea, summary, label:not(:has(:disabled))';

const UNREAD = 'h1, style, script, option, svg, .sr-only, details:not([open]) > :not(summary)';

const spotsOf = (text: Node, find: Finder): Spot[] =>
  find(text.textContent ?? '').map(({ start, end, terms }) => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return { range, terms };
  });

function* spotsIn(root: Element, find: Finder, skip = UNREAD): Generator<Spot> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode())
    if (!text.parentElement?.closest(skip)) yield* spotsOf(text, find);
}

/** How far from a word a finger may land. */
const REACH_PX = 4;

/** The terms under the pointer, unless it is on a control. */
export function termsAt({ target, clientX: x, clientY: y }: MouseEvent, find: Finder): Term[] | undefined {
  if (!(target instanceof Element) || target.closest(CONTROLS)) return undefined;
  const isUnder = ({ left, right, top, bottom }: DOMRect): boolean =>
    x >= left - REACH_PX && x <= right + REACH_PX && y >= top - REACH_PX && y <= bottom + REACH_PX;
  // Only its own text, since the element under a pointer between two panels is the whole page.
  const texts = target.closest(UNREAD) ? [] : [...target.childNodes].filter((node) => node instanceof Text);
  return texts
    .flatMap((text) => spotsOf(text, find))
    .find(({ range }) => [...range.getClientRects()].some(isUnder))?.terms;
}

/** The terms on the screen, in reading order, after those of the option or row that has the focus. */
export function termsInView(page: Element, find: Finder): Term[] {
  const focused = document.activeElement?.closest('label, [role=group], li');
  const inView = [...spotsIn(page, find)].filter(({ range }) => {
    const { top, bottom, height } = range.getBoundingClientRect();
    return height > 0 && bottom > 0 && top < innerHeight;
  });
  return [...new Set([...(focused ? spotsIn(focused, find) : []), ...inView].flatMap(({ terms }) => terms))];
}

/** Enough to show that words can be tapped, and few enough to read past. */
const MOST_MARKS = 5;

/** The words to underline: in each panel, the first mention of its first few terms, outside headings, controls, options and what a tap rolls. */
export function rangesToMark(scope: Element, find: Finder): Range[] {
  return (scope.matches('.panel') ? [scope] : [...scope.querySelectorAll('.panel')]).flatMap((panel) => {
    const marked = new Map<Term | undefined, Range>();
    for (const { range, terms } of spotsIn(
      panel,
      find,
      `${UNREAD}, ${CONTROLS}, label, h2, h3, .eyebrow, [aria-live], form [role$=group], :has(> [data-more])`,
    )) {
      if (!marked.has(terms[0])) marked.set(terms[0], range);
      if (marked.size === MOST_MARKS) break;
    }
    return [...marked.values()];
  });
}
