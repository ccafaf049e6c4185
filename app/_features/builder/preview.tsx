import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Figure } from '@/lib/engine/figures';
import type { Answer } from '@/lib/ledger/entries';
import { useTRPC } from '../client/api';
import { Figures } from '../ui/figure';

const SLOT = 'preview-slot';

/** Where a wide screen shows the preview: above the sheet, and in view however long the prompt is. */
export function PreviewSlot(): ReactNode {
  return <div id={SLOT} className="sticky top-3 z-10 max-lg:hidden" />;
}

interface PreviewProps {
  characterId: string;
  step: string;
  value: Answer;
}

/** Fetched from the server, since this page has no rules code. The last preview stays up while the next one loads. */
function usePreview(input: PreviewProps): Figure[] {
  const options = useTRPC().character.preview.queryOptions(input, { placeholderData: keepPreviousData });
  return useQuery(options).data ?? [];
}

export function Gist(input: PreviewProps): ReactNode {
  const [gist] = usePreview(input).flatMap((figure) => (figure.kind === 'facts' && figure.gist) || []);
  return <span className={clsx('block min-h-5', gist?.warns && 'text-warn')}>{gist?.text}</span>;
}

/** What a half-filled answer would lead to. On a phone it unfolds from the action bar. */
export function Preview(input: PreviewProps): ReactNode {
  const data = usePreview(input);
  const [first] = data;
  if (!first) return null;
  const slot = document.getElementById(SLOT);
  const pane = (className: string): ReactNode => (
    <section
      aria-label="What this leads to"
      tabIndex={0}
      className={`space-y-2 overflow-y-auto ${className}`}
    >
      <Figures figures={data} />
    </section>
  );
  return (
    <>
      <details className="lg:hidden">
        <summary className="truncate py-1 text-sm font-medium text-accent">Preview: {first.title}</summary>
        {pane('max-h-[38vh]')}
      </details>
      {slot &&
        createPortal(
          pane('mb-4 max-h-[calc(100vh-1.5rem)] rounded-lg border border-accent bg-panel p-3 shadow-xl'),
          slot,
        )}
    </>
  );
}
