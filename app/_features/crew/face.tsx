import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { CrewMember } from './crew-members';

/** The start of a member's name, inside a ring that fills as their life goes on. A dot says that they are here. */
export function Face({ member: { name, here, done } }: { member: CrewMember }): ReactNode {
  return (
    <span aria-hidden className="relative grid size-8 shrink-0 place-items-center">
      <svg viewBox="0 0 32 32" className="absolute inset-0 -rotate-90" strokeWidth="2.5">
        <circle cx="16" cy="16" r="14" className="fill-panel stroke-line" />
        <circle
          cx="16"
          cy="16"
          r="14"
          pathLength="1"
          strokeDasharray={`${Math.max(done, 0)} 1`}
          className={clsx('fill-none transition-all', here ? 'stroke-accent' : 'stroke-edge')}
        />
      </svg>
      <span className={clsx('relative font-display text-xs leading-none font-semibold', !here && 'text-dim')}>
        {[...name].slice(0, 2).join('')}
      </span>
      {here && (
        <span className="absolute right-0 bottom-0 size-2.5 rounded-full border-2 border-panel bg-good" />
      )}
    </span>
  );
}
