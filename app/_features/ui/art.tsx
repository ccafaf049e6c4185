import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Shape } from '@/lib/drawing';
import { EMBLEM_BOX, SCENE_BOX, type Art } from '@/lib/engine/art';

function Paths({ shapes }: { shapes: readonly Shape[] }): ReactNode {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {shapes.map(({ ink, width, ...path }, index) => {
        const colour = ink ? `var(--${ink})` : 'currentColor';
        const paint = width ? { fill: 'none', stroke: colour, strokeWidth: width } : { fill: colour };
        return <path key={index} {...path} {...paint} />;
      })}
    </g>
  );
}

export function Emblem({ art, className }: { art: Pick<Art, 'emblem'>; className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox={EMBLEM_BOX} className={clsx('shrink-0', className)}>
      <Paths shapes={art.emblem} />
    </svg>
  );
}

/** Fills its box, and gives up its left side where the box is narrow. */
export function Scene({ art, className }: { art: Art; className: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={SCENE_BOX}
      preserveAspectRatio="xMaxYMid slice"
      className={clsx('scene', className)}
    >
      <Paths shapes={art.scene} />
    </svg>
  );
}

/** A scene across the top of a panel, as its first child. */
export function Banner({ art }: { art: Art }): ReactNode {
  return (
    <div className="-mx-4 -mt-4 overflow-hidden rounded-t-[7px] sm:-mx-6 sm:-mt-6">
      <Scene art={art} className="aspect-4/1 min-h-24 w-full" />
    </div>
  );
}
