import clsx from 'clsx';
import type { ReactNode } from 'react';

/** The places of a six-sided die's pips on a three-by-three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Each die's outline, and the y of its centre. Other dice are drawn as circles. */
const SHAPES: Record<number, { path: string; middle: number }> = {
  4: { path: 'M20 2 39 36H1z', middle: 26 },
  6: { path: 'M9 2h22a7 7 0 0 1 7 7v22a7 7 0 0 1-7 7H9a7 7 0 0 1-7-7V9a7 7 0 0 1 7-7z', middle: 21 },
  8: { path: 'M20 1 39 20 20 39 1 20z', middle: 21 },
  10: { path: 'M20 1 38 21v6L20 39 2 27v-6z', middle: 23 },
  12: { path: 'M20 1.5 39 15.5 31.5 38h-23L1 15.5z', middle: 23 },
  20: { path: 'M20 1 37 10.5v19L20 39 3 29.5v-19z', middle: 21 },
};

const ROUND = { path: 'M20 1.5a18.5 18.5 0 1 0 0 37 18.5 18.5 0 0 0 0-37z', middle: 21 };

interface DieProps {
  sides: number;
  /** None while it is still to be rolled. */
  face?: number;
  /** It was rolled, and does not count. */
  dropped?: boolean;
  className?: string;
}

export function Die({ sides, face, dropped, className }: DieProps): ReactNode {
  const { path, middle } = SHAPES[sides] ?? ROUND;
  const pips = sides === 6 && face !== undefined ? PIPS[face - 1] : undefined;
  const hollow = face === undefined || dropped;
  return (
    <svg
      viewBox="0 0 40 40"
      role="img"
      aria-label={
        face === undefined
          ? `d${sides}, not yet rolled`
          : `d${sides} showing ${face}${dropped ? ', dropped' : ''}`
      }
      className={clsx('shrink-0', className)}
    >
      <path
        d={path}
        className={hollow ? 'fill-well stroke-edge' : 'fill-current stroke-current'}
        strokeWidth="1.5"
        strokeDasharray={dropped ? '3 3' : undefined}
        strokeLinejoin="round"
      />
      {pips?.map((place) => (
        <circle
          key={place}
          cx={11 + (place % 3) * 9}
          cy={11 + Math.floor(place / 3) * 9}
          r="3.3"
          className={hollow ? 'fill-dim' : 'fill-page'}
        />
      )) ?? (
        <text
          x="20"
          y={middle}
          textAnchor="middle"
          dominantBaseline="middle"
          className={clsx(
            'font-mono',
            hollow ? 'fill-dim' : 'fill-page',
            face === undefined ? 'text-[11px]' : 'text-[15px]',
          )}
        >
          {face ?? `d${sides}`}
        </text>
      )}
    </svg>
  );
}
