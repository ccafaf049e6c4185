import clsx from 'clsx';
import type { ReactNode } from 'react';
import { droppedIndexes } from '@/lib/dice/reading';
import type { CrewMoment } from '@/lib/views/crew';
import { withMinus } from '@/lib/words';
import { Die } from '../ui/die';

const SOURCES = { roll: undefined, 'typed-roll': 'Physical dice', 'set-roll': 'Set by the GM' };

/** The first size at which that many dice fit. */
const SIZES = [
  { most: 2, die: 'size-18 lg:size-32', total: 'text-4xl lg:text-7xl' },
  { most: 4, die: 'size-14 lg:size-20', total: 'text-3xl lg:text-5xl' },
  { most: 8, die: 'size-10 lg:size-16', total: 'text-2xl lg:text-5xl' },
];
const SMALLEST = { die: 'size-7 lg:size-12', total: 'text-xl lg:text-5xl' };

/** A roll's dice in the present colour. `among` is how many dice share the stage. */
export function LargeDice({ roll, among }: Pick<CrewMoment, 'roll'> & { among: number }): ReactNode {
  if (!roll) return null;
  const { source, dice, faces, reading, total } = roll;
  const size = SIZES.find(({ most }) => among <= most) ?? SMALLEST;
  const dropped = droppedIndexes(faces, reading);
  return (
    <div className="flex flex-col items-center gap-1 lg:gap-2">
      <div className="flex flex-wrap justify-center gap-1 lg:max-w-88 lg:gap-2">
        {dice.map((sides, index) => (
          <Die
            key={index}
            sides={sides}
            face={faces[index]}
            dropped={dropped.includes(index)}
            className={clsx('animate-land', size.die)}
          />
        ))}
      </div>
      {(dice.length > 1 || total !== faces[0]) && (
        <p className={clsx('animate-reveal font-display leading-none font-bold text-ink', size.total)}>
          <span className="eyebrow mr-2 align-middle lg:text-sm">Total</span>
          {withMinus(total)}
        </p>
      )}
      {SOURCES[source] && <p className="eyebrow text-warn lg:text-base">{SOURCES[source]}</p>}
    </div>
  );
}
