import clsx from 'clsx';
import { Minus, Plus, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TrackView } from '@/lib/views/vitals';
import type { MoveView } from '@/server/features/play/moves';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { AmountPad, type Way } from './amount-pad';
import { Gauge } from './gauge';
import { QuickMove } from './quick-move';
import type { QuickChanges } from './use-quick-changes';

interface TrackRowProps {
  track: TrackView;
  /** The character's, among which some belong to this track. */
  moves: readonly MoveView[];
  /** Without them it is only shown. */
  changes?: QuickChanges;
  /** Leaves out every button but its number. */
  compact?: boolean;
}

export function TrackRow({ track, moves, changes, compact }: TrackRowProps): ReactNode {
  const { id, name, min, max = Infinity, lower, raise } = track;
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
    <span aria-live={compact ? undefined : 'polite'} className="font-mono whitespace-nowrap">
      <span className="text-xl font-semibold text-ink">{value.toLocaleString('en')}</span>
      {track.max !== undefined && <span className="text-sm font-normal text-dim">/{max}</span>}
    </span>
  );
  const pad = (
    <Button look="quiet" className={compact ? '-mr-1 min-h-9! px-1! py-0!' : 'min-h-11! min-w-18 px-1!'}>
      <span className="sr-only">Change {name}: </span>
      {figure}
    </Button>
  );
  const beside = moves.filter(
    (move) =>
      move.vital === id && (move.stays || !move.closed) && ![lower, raise, track.refill].includes(move.id),
  );
  const buttons = changes && !compact ? beside : [];
  // A phone shows no tooltip, so the row says what its buttons are for.
  const note = track.note || buttons.find(({ stays }) => stays)?.help;
  const refill = moves.find((move) => move.id === track.refill);
  const last =
    refill && changes ? (
      <span className="grid w-11 shrink-0 *:flex-col *:gap-0! *:p-0! *:aria-disabled:opacity-30!">
        <QuickMove move={refill} changes={changes}>
          <RotateCw /> <span className="text-[0.625rem] leading-tight tracking-tight">{refill.title}</span>
        </QuickMove>
      </span>
    ) : (
      stepper(1, Plus)
    );
  return (
    <div role="group" aria-label={name} className="py-1">
      <div className={clsx('flex items-center gap-1', compact ? 'min-h-9' : 'min-h-11')}>
        <div className="mr-2 min-w-0 flex-1">
          <p
            className={clsx(
              'flex flex-wrap items-baseline gap-x-1.5 leading-tight font-medium wrap-anywhere',
              compact && 'text-sm',
            )}
          >
            <span>{name}</span>{' '}
            {note && <span className="text-xs leading-tight font-normal text-dim">{note}</span>}
          </p>
          <Gauge track={track} value={value} />
        </div>
        {!compact && stepper(-1, Minus)}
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
        {!compact && last}
      </div>
      {changes && buttons.length > 0 && (
        <div className="mb-0.5 flex flex-wrap justify-end gap-1.5 pt-0.5 *:px-2.5">
          {buttons.map((move) => (
            <QuickMove key={move.id} move={move} changes={changes} />
          ))}
        </div>
      )}
    </div>
  );
}
