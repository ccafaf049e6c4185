import type { ReactNode } from 'react';
import type { VitalsView } from '@/server/features/condition/vitals';
import { Badge } from '../ui/badge';
import { ChangeNotice } from './change-notice';
import { QuickMoves } from './quick-move';
import { TrackRow } from './track-row';
import type { QuickChanges } from './use-quick-changes';

/** The tracks come first, so that a state that a tap brings on moves nothing under the finger. */
export function VitalsBody({ vitals, changes }: { vitals: VitalsView; changes: QuickChanges }): ReactNode {
  const { tracks, states, moves, changeable } = vitals;
  return (
    <>
      <div className="-mt-1.5 divide-y divide-line empty:hidden">
        {tracks.map((track) => (
          <TrackRow key={track.id} track={track} moves={moves} changes={changeable ? changes : undefined} />
        ))}
      </div>
      <div role="status" className="space-y-1.5 empty:hidden">
        {states.map(({ name, note, tone }) => (
          <p key={name} className="text-sm text-dim">
            <Badge tone={tone}>{name}</Badge> {note}
          </p>
        ))}
      </div>
      <QuickMoves moves={moves.filter(({ vital, closed }) => vital === true && !closed)} changes={changes} />
      <ChangeNotice changes={changes} />
    </>
  );
}
