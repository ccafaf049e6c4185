import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  plain: 'border-line text-dim',
  accent: 'border-accent/50 text-accent',
  good: 'border-good/50 text-good',
  warn: 'border-warn/50 text-warn',
  bad: 'border-bad/50 text-bad',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded border px-1.5 py-0.5 font-mono text-[0.6875rem] font-medium tracking-wider whitespace-nowrap uppercase [&>svg]:size-3',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
