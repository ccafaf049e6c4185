import type { ReactNode } from 'react';
import type { Fields } from '@/lib/edits';
import type { Edits } from '../client/use-edits';
import { Button } from './button';
import { Notice, Quote } from './notice';

/** While the element is mounted, submitting its form scrolls to it instead. */
function holdForm(element: HTMLElement | null): () => void {
  const form = element?.closest('form');
  function hold(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'center' });
  }
  form?.addEventListener('submit', hold);
  return () => form?.removeEventListener('submit', hold);
}

interface ConflictsProps<Of extends Fields[string]> {
  edits: Edits<Of>;
  label(id: string): string;
  inWords?(value: Of, id: string): string;
}

/** Shows what was saved elsewhere in each field that is being edited here, and asks which to keep. */
export function Conflicts<Of extends Fields[string]>({
  edits: { conflicts, saved, values, keep, set },
  label,
  inWords = String,
}: ConflictsProps<Of>): ReactNode {
  if (conflicts.length === 0) return null;
  return (
    <div ref={holdForm} tabIndex={-1} className="space-y-2 rounded-md bg-panel">
      {conflicts.map((id) => (
        <Notice key={id} tone="warn" urgent title={`${label(id)}: changed elsewhere while you were editing`}>
          <p>Saved now:</p>
          <Quote>{inWords(saved[id]!, id) || '(empty)'}</Quote>
          <p>Yours:</p>
          <Quote>{inWords(values[id]!, id) || '(empty)'}</Quote>
          <div className="flex flex-wrap gap-2 pt-1">
            <Button small onClick={() => keep(id)}>
              Keep mine
            </Button>
            <Button small onClick={() => set({ [id]: saved[id]! })}>
              Use the saved one
            </Button>
          </div>
        </Notice>
      ))}
    </div>
  );
}
