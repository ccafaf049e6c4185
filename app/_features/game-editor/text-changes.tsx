import clsx from 'clsx';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { counted } from '@/lib/words';
import { lineChanges } from './line-changes';

const MOST_SHOWN = 200;
const MOST_LETTERS = 400;

/** How one text differs from another, line by line. */
export function TextChanges({
  label,
  from,
  to: typed,
}: {
  label: string;
  from: string;
  to: string;
}): ReactNode {
  const to = useDeferredValue(typed);
  const changes = useMemo(() => lineChanges(from, to), [from, to]);
  if (changes.length === 0) return <p className="text-sm text-dim">No line is different.</p>;
  return (
    <ul
      aria-label={label}
      tabIndex={0}
      className="relative max-h-44 overflow-y-auto rounded-md border border-line bg-well p-2 font-mono text-xs"
    >
      {changes.slice(0, MOST_SHOWN).map(({ line, text, added }, index) => (
        <li key={index} className={clsx('flex gap-2', added ? 'text-good' : 'text-bad')}>
          <span className="w-12 shrink-0">
            <span aria-hidden>{added ? '+' : '−'}</span>
            <span className="sr-only">{added ? 'Adds line' : 'Takes out line'}</span> {line}
          </span>{' '}
          <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">{text.slice(0, MOST_LETTERS)}</span>
        </li>
      ))}
      {changes.length > MOST_SHOWN && (
        <li className="text-dim">And {counted(changes.length - MOST_SHOWN, 'more line')}.</li>
      )}
    </ul>
  );
}
