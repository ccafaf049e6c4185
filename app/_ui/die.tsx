import clsx from 'clsx';
import type { ReactNode } from 'react';

/** The places of a six-sided die's pips on a three-by-three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  sides: number;
  /** None while it is still to be rolled. */
  face?: number;
  className?: string;
}

export function Die({ sides, face, className }: DieProps): ReactNode {
  const pips = sides === 6 && face !== undefined ? PIPS[face - 1] : undefined;
  return (
    <svg
      viewBox="0 0 40 40"
      role="img"
      aria-label={face === undefined ? `d${sides}, not yet rolled` : `d${sides} showing ${face}`}
      className={clsx('shrink-0', className)}
    >
      <g
        className={face === undefined ? 'fill-well stroke-edge' : 'fill-current stroke-current'}
        strokeWidth="1.5"
      >
        {sides === 6 ? (
          <rect x="2" y="2" width="36" height="36" rx="7" />
        ) : (
          <path d="M20 1 37 10.5v19L20 39 3 29.5v-19z" />
        )}
      </g>
      {pips?.map((place) => (
        <circle
          key={place}
          cx={11 + (place % 3) * 9}
          cy={11 + Math.floor(place / 3) * 9}
          r="3.3"
          className="fill-page"
        />
      )) ?? (
        <text
          x="20"
          y="21"
          textAnchor="middle"
          dominantBaseline="middle"
          className={clsx('font-mono', face === undefined ? 'fill-dim text-[11px]' : 'fill-page text-[15px]')}
        >
          {face ?? `d${sides}`}
        </text>
      )}
    </svg>
  );
}
