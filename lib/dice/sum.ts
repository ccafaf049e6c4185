import { signed } from '@/lib/words';
import { droppedIndexes, keptIndexes, readFaces, valuesOf, type DiceReading } from './reading';

interface Rolled {
  faces: readonly number[];
  reading?: DiceReading;
  /** With the modifier. */
  total: number;
}

export const modifierIn = ({ faces, reading, total }: Rolled): number => total - readFaces(faces, reading);

export const facesAt = (faces: readonly number[], places: readonly number[]): number[] =>
  faces.filter((_, index) => places.includes(index));

/** " (dropped: 1, 2)", or nothing. */
export const droppedInWords = (faces: readonly number[], dropped: readonly number[]): string =>
  dropped.length > 0 ? ` (dropped: ${facesAt(faces, dropped).join(', ')})` : '';

/** What follows the faces: "−1 = 1", "×10 = 70", "= 7", or nothing for one die that is read as it lies. */
export function totalInWords(roll: Rolled): string {
  const [modifier, times = 1] = [modifierIn(roll), roll.reading?.times];
  const steps = [times > 1 && `×${times}`, modifier !== 0 && signed(modifier)].filter(Boolean);
  if (steps.length === 0 && roll.faces.length <= 1) return '';
  return [...steps, `= ${roll.total < 0 ? signed(roll.total) : roll.total}`].join(' ');
}

/** "1 + 1 − 1 = 1", "4", "30 + 5 = 35", "(3 + 4) × 10 = 70" or "6 + 5 = 11 (dropped: 2)". */
export function sumInWords(roll: Rolled): string {
  const { faces, reading } = roll;
  const values = valuesOf(faces, reading);
  const sum = values.length > 1 && (reading?.times ?? 1) > 1 ? `(${values.join(' + ')})` : values.join(' + ');
  const rest = totalInWords({ ...roll, faces: facesAt(faces, keptIndexes(faces, reading)) });
  return (
    `${sum} ${rest.replace(/(?<!= )[×+−]/g, '$& ')}`.trim() +
    droppedInWords(faces, droppedIndexes(faces, reading))
  );
}
