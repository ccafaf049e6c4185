import clsx from 'clsx';
import type { ReactNode } from 'react';

/** A level as a bar, with its number. The pips between `from` and `level` are those being gained or lost. */
export function Pips({ level, from = level, max }: { level: number; from?: number; max: number }): ReactNode {
  const look = (pip: number): string => {
    if (pip <= Math.min(from, level)) return 'bg-dim';
    if (pip <= level) return 'bg-accent';
    return pip <= from ? 'bg-bad/50' : 'bg-line';
  };
  return (
    <span aria-hidden className="flex w-16 shrink-0 gap-0.5">
      {Array.from({ length: Math.max(max, 0) }, (_, index) => (
        <span key={index} className={clsx('h-2 flex-1 -skew-x-12', look(index + 1))} />
      ))}
    </span>
  );
}
