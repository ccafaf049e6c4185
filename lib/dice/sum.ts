import { signed } from '@/lib/words';

interface Rolled {
  faces: readonly number[];
  /** With the modifier. */
  total: number;
}

export const modifierIn = ({ faces, total }: Rolled): number =>
  faces.reduce((rest, face) => rest - face, total);

/** What follows the faces: "−1 = 1", "= 7", or nothing for one die with no modifier. */
export function totalInWords(roll: Rolled): string {
  const modifier = modifierIn(roll);
  const total = `= ${roll.total < 0 ? signed(roll.total) : roll.total}`;
  if (modifier !== 0) return `${signed(modifier)} ${total}`;
  return roll.faces.length > 1 ? total : '';
}

/** "1 + 1 − 1 = 1", or "4". */
export const sumInWords = (roll: Rolled): string =>
  `${roll.faces.join(' + ')} ${totalInWords(roll).replace(/^[+−]/, '$& ')}`.trim();
