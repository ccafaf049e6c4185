import clsx from 'clsx';
import type { ReactNode } from 'react';
import { readingInWords } from '@/lib/dice/notation';
import { digitName, type Pool } from '@/lib/dice/reading';

interface FacesFieldProps extends Pool {
  label: string;
  /** As typed. */
  faces: readonly string[];
  onChange(faces: string[]): void;
}

/** A box for each die of a roll. */
export function FacesField({ label, dice, reading, faces, onChange }: FacesFieldProps): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1 font-medium">{label}</legend>
      {reading && <p className="mb-2 text-sm text-dim">{readingInWords(reading)}</p>}
      <div className="flex flex-wrap gap-2">
        {dice.map((sides, place) => (
          <input
            key={place}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={sides}
            placeholder={digitName(place, reading) ?? `d${sides}`}
            aria-label={`Die ${place + 1}, a d${sides}${reading?.digits ? ` for the ${digitName(place, reading)}` : ''}`}
            className={clsx('control text-center font-mono', reading?.digits ? 'w-28' : 'w-20')}
            value={faces[place] ?? ''}
            onChange={({ target }) =>
              onChange(dice.map((_, each) => (each === place ? target.value : (faces[each] ?? ''))))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
