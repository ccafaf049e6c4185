'use client';

import { CircleQuestionMark } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { termFinder, type Term } from '@/lib/engine/glossary';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { useAsking } from './use-asking';
import { useMarks } from './use-marks';

const LookUp = deferred(() => import('./look-up').then((module) => module.LookUp));

/**
 * What a glossary explains, and so where its button is.
 * - `page`: the whole page. It goes first in that, and its button stays in the margin.
 * - `card`: only the `article` that it is in, on a page that mixes games.
 * - `screen`: a page that others watch. Nothing is underlined, and the button is a quiet icon.
 */
export type Reach = 'page' | 'card' | 'screen';

/** A tab on the screen's edge, narrower than the gap beside a panel's text. A wide screen has room for more. */
const IN_MARGIN = `flex items-center gap-1 border border-edge bg-panel font-display font-semibold hover:border-accent
  max-[84rem]:fixed max-[84rem]:top-[40%] max-[84rem]:right-0 max-[84rem]:w-6 max-[84rem]:rounded-l-md
  max-[84rem]:border-r-0 max-[84rem]:px-2 max-[84rem]:text-xs max-[84rem]:[writing-mode:vertical-rl]
  min-[84rem]:mt-2 min-[84rem]:-mr-24 min-[84rem]:h-8 min-[84rem]:rounded-full min-[84rem]:px-2 min-[84rem]:text-sm`;

/** Explains a game's words where they stand: one that is tapped, or from its button all that are on the screen. */
export function Glossary({ terms, reach = 'page' }: { terms: readonly Term[]; reach?: Reach }): ReactNode {
  const find = useMemo(() => termFinder(terms), [terms]);
  const [button, setButton] = useState<HTMLElement | null>(null);
  const scope = button?.closest<HTMLElement>(reach === 'card' ? 'article' : 'main') ?? undefined;
  const { asked, askAboutScreen, close } = useAsking(scope, find);
  useMarks(reach === 'screen' ? undefined : scope, find);

  const asks = {
    ref: setButton,
    title: 'What do these words mean? (Ctrl + /)',
    'aria-haspopup': 'dialog',
    'aria-keyshortcuts': 'Control+/',
    onClick: askAboutScreen,
  } as const;
  return (
    <>
      {reach === 'page' ? (
        <div className="sticky top-4 z-20 flex h-0 justify-end print:hidden">
          <button type="button" className={IN_MARGIN} {...asks}>
            <CircleQuestionMark className="size-4 text-accent" /> Words
          </button>
        </div>
      ) : (
        <Button small look="quiet" {...asks}>
          <CircleQuestionMark /> <span className={reach === 'screen' ? 'sr-only' : undefined}>Words</span>
        </Button>
      )}
      <style>{'::highlight(term) { text-decoration: underline dotted var(--edge) 1.5px }'}</style>
      {asked && <LookUp asked={asked} all={terms} find={find} close={close} />}
    </>
  );
}
