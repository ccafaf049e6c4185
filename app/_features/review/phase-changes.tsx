import type { ReactNode } from 'react';
import type { PhaseView } from '@/lib/views/phase';
import { allOf } from '@/lib/words';
import { ChangeTable } from './sheet-changes';

/** What an open phase is for, and what approving it would do to the sheet. */
export function PhaseChanges({ phase: { awards, changes } }: { phase: PhaseView }): ReactNode {
  return (
    <div role="group" aria-label="What changes" className="space-y-1 text-sm">
      <p className="font-medium">{allOf(awards)}</p>
      {changes.length > 0 ? (
        <ChangeTable changes={changes} />
      ) : (
        <p className="text-dim">Nothing has changed yet.</p>
      )}
    </div>
  );
}
