import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { TrackView } from '@/lib/views/vitals';

/** A longer track is drawn as one bar. */
const MOST_BOXES = 20;

export function Gauge({ track: { max, worst }, value }: { track: TrackView; value: number }): ReactNode {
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
