import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TrackView } from '@/lib/views/vitals';
import type { MoveView } from '@/server/features/play/moves';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { AmountPad, type Way } from './amount-pad';
import { QuickMove } from './quick-move';
import type { QuickChanges } from './use-quick-changes';

/** A longer track is drawn as one bar. */
const MOST_BOXES = 20;

function Gauge({ track: { max, worst }, value }: { track: TrackView; value: number }): ReactNode {
  if (!max) return null;
  const left = (worst === 'max' ? max - value : value) / max;
  const fill = !worst || left > 0.5 ? 'bg-accent' : left > 0.25 ? 'bg-warn' : 'bg-bad';
  return (
    <span aria-hidden className={clsx('mt-1 flex h-2 -skew-x-12 gap-0.5', max > MOST_BOXES && 'bg-line')}>
      {max > MOST_BOXES ? (
        <span className={clsx('transition-[width]', fill)} style={{ width: `${(100 * value) / max}%` }} />
      ) : (
        Array.from({ length: max }, (_, box) => (
          <span key={box} className={clsx('max-w-8 flex-1', box < value ? fill : 'bg-line')} />
        ))
      )}
    </span>
  );
}

interface TrackRowProps {
  track: TrackView;
  /** The character's, among which some belong to this track. */
  moves: readonly MoveView[];
  /** Without them it is only shown. */
  changes?: QuickChanges;
}

export function TrackRow({ track, moves, changes }: TrackRowProps): ReactNode {
  const { id, name, note, min, max = Infinity, lower, raise } = track;
  // Taps show at once. What the server holds takes over when it has them all.
  const [expected, setExpected] = useState<number>();
  const [wasBusy, setWasBusy] = useState(changes?.busy);
  if (wasBusy !== changes?.busy) {
    setWasBusy(changes?.busy);
    if (wasBusy) setExpected(undefined);
  }
  const value = expected ?? track.value;

  function step(by: number): void {
    const own = by < 0 ? lower : raise;
    const amount = Math.abs(by);
    setExpected(Math.max(min, Math.min(max, value + by)));
    void (own
      ? changes?.make(own, { amount })
      : changes?.make(by < 0 ? 'lower' : 'raise', { track: id, amount }));
  }
  const way = (sign: Way['sign'], own: TrackView['lower'], title: string): Way[] =>
    own === false || !changes ? [] : [{ sign, title: moves.find((move) => move.id === own)?.title ?? title }];
  const ways = [...way(-1, lower, 'Lower'), ...way(1, raise, 'Raise')];

  const stepper = (sign: Way['sign'], Icon: typeof Plus): ReactNode =>
    ways.some((each) => each.sign === sign) ? (
      <Button
        data-repeats
        aria-label={`${sign < 0 ? 'Lower' : 'Raise'} ${name}`}
        busy={sign < 0 ? value <= min : value >= max}
        className="size-11 min-h-0! shrink-0 touch-manipulation p-0! aria-disabled:opacity-30!"
        onClick={() => step(sign)}
      >
        <Icon />
      </Button>
    ) : (
      ways.length > 0 && <span className="w-11 shrink-0" />
    );
  const figure = (
    <span aria-live="polite" className="font-mono whitespace-nowrap">
      <span className="text-xl font-semibold text-ink">{value.toLocaleString('en')}</span>
      {track.max !== undefined && <span className="text-sm font-normal text-dim">/{max}</span>}
    </span>
  );
  const pad = (
    <Button look="quiet" className="min-h-11! min-w-18 px-1!">
      <span className="sr-only">Change {name}: </span>
      {figure}
    </Button>
  );
  const beside = moves.filter(
    (move) => move.vital === id && (move.repeats || !move.closed) && ![lower, raise].includes(move.id),
  );
  return (
    <div role="group" aria-label={name} className="py-1.5">
      <div className="flex min-h-11 items-center gap-1">
        <div className="mr-2 min-w-0 flex-1">
          <p className="leading-tight font-medium wrap-anywhere">
            {name} {note && <span className="text-xs font-normal text-dim">{note}</span>}
          </p>
          <Gauge track={track} value={value} />
        </div>
        {stepper(-1, Minus)}
        {ways.length > 0 ? (
          <Modal
            trigger={pad}
            title={name}
            description={`It is now ${value}${max < Infinity ? ` of ${max}` : ''}.`}
          >
            {(close) => (
              <AmountPad
                ways={track.worst === 'max' ? ways.toReversed() : ways}
                step={(by) => {
                  step(by);
                  close();
                }}
              />
            )}
          </Modal>
        ) : (
          figure
        )}
        {stepper(1, Plus)}
      </div>
      {changes && beside.length > 0 && (
        <div className="mt-1.5 flex flex-wrap justify-end gap-1.5">
          {beside.map((move) => (
            <QuickMove key={move.id} move={move} changes={changes} />
          ))}
        </div>
      )}
    </div>
  );
}
