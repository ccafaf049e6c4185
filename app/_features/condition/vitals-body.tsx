import { Circle, CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TrackView } from '@/lib/views/vitals';
import type { VitalsView } from '@/server/features/condition/vitals';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { ChangeNotice } from './change-notice';
import { QuickMove } from './quick-move';
import { TrackRow } from './track-row';
import type { QuickChanges } from './use-quick-changes';

/** One plain box needs no row of its own. */
const isSwitch = ({ min, max, worst, lower, raise }: TrackView): boolean =>
  min === 0 && max === 1 && [worst, lower, raise].every((each) => each === undefined);

function Switch({
  track: { id, name, note, value },
  changes,
}: {
  track: TrackView;
  changes: QuickChanges;
}): ReactNode {
  return (
    <Button
      small
      aria-pressed={value > 0}
      title={note}
      className="min-h-11 aria-[pressed=false]:text-dim"
      onClick={() => changes.make(value > 0 ? 'lower' : 'raise', { track: id })}
    >
      {value > 0 ? <CircleDot className="text-accent" /> : <Circle />} {name}
    </Button>
  );
}

interface VitalsBodyProps {
  vitals: VitalsView;
  changes: QuickChanges;
  /** For reading at a glance. A track's number still opens its pad. */
  compact?: boolean;
}

/** The tracks come first, so that a state that a tap brings on moves nothing under the finger. */
export function VitalsBody({ vitals, changes, compact }: VitalsBodyProps): ReactNode {
  const { tracks, states, moves, changeable } = vitals;
  const buttons = changeable && !compact;
  const switches = buttons ? tracks.filter(isSwitch) : [];
  return (
    <div className="space-y-2">
      <div className="-mt-2 divide-y divide-line empty:hidden">
        {tracks
          .filter((track) => !switches.includes(track))
          .map((track) => (
            <TrackRow
              key={track.id}
              track={track}
              moves={moves}
              changes={changeable ? changes : undefined}
              compact={compact}
            />
          ))}
      </div>
      <div role="status" className="space-y-1.5 empty:m-0">
        {states.map(({ name, note, tone }) => (
          <p key={name} className="text-sm text-dim">
            <Badge tone={tone}>{name}</Badge> {!compact && note}
          </p>
        ))}
      </div>
      {buttons && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {switches.map((track) => (
            <Switch key={track.id} track={track} changes={changes} />
          ))}
          {moves
            .filter(({ vital, closed }) => vital === true && !closed)
            .map((move) => (
              <QuickMove key={move.id} move={move} changes={changes} />
            ))}
        </div>
      )}
      <ChangeNotice changes={changes} />
    </div>
  );
}
