import type { ReactNode } from 'react';
import { SYSTEMS } from '@/lib/systems';
import { Die } from '../ui/die';
import { accent } from '../ui/layout';

const SATELLITES = [
  { sides: 6, face: 5, place: 'top-[4%] left-[14%] size-16 -rotate-12' },
  { sides: 10, face: 7, place: 'top-[20%] right-[-2%] size-18 rotate-12' },
  { sides: 12, face: 11, place: 'right-[18%] bottom-[8%] size-14 -rotate-6' },
  { sides: 8, face: 3, place: 'bottom-[20%] left-[-1%] size-16 rotate-6' },
];

/** The front page's picture: a die in each system's colour. */
export function DiceOrbit(): ReactNode {
  return (
    <div aria-hidden className="relative grid size-72 shrink-0 place-items-center max-lg:hidden">
      <span className="absolute inset-0 rounded-full border border-edge/60" />
      <span className="absolute inset-[15%] rounded-full border border-dashed border-edge/60" />
      <span className="absolute inset-[27%] rounded-full bg-accent/12" />
      <Die sides={20} face={20} className="relative size-24 text-ink" />
      {SATELLITES.map(({ place, ...die }, index) => (
        <span key={place} style={accent(SYSTEMS[index]?.hue ?? 0)} className={`absolute ${place}`}>
          <Die {...die} className="size-full text-accent" />
        </span>
      ))}
    </div>
  );
}
