import type { ReactNode } from 'react';

interface FacesFieldProps {
  label: string;
  dice: readonly number[];
  /** As typed. */
  faces: readonly string[];
  onChange(faces: string[]): void;
}

/** A box for each die of a roll. */
export function FacesField({ label, dice, faces, onChange }: FacesFieldProps): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1 font-medium">{label}</legend>
      <div className="flex flex-wrap gap-2">
        {dice.map((sides, place) => (
          <input
            key={place}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={sides}
            placeholder={`d${sides}`}
            aria-label={`Die ${place + 1}, a d${sides}`}
            className="control w-20 text-center font-mono"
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
