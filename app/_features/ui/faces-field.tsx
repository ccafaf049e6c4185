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
        {dice.map((sides, index) => (
          <input
            key={index}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={sides}
            placeholder={digitName(index, reading) ?? `d${sides}`}
            aria-label={`Die ${index + 1}, a d${sides}${reading?.digits ? ` for the ${digitName(index, reading)}` : ''}`}
            className={clsx('control text-center font-mono', reading?.digits ? 'w-28' : 'w-20')}
            value={faces[index] ?? ''}
            onChange={({ target }) =>
              onChange(dice.map((_, each) => (each === index ? target.value : (faces[each] ?? ''))))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
