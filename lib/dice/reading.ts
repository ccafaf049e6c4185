/** How faces become a total, where that is more than adding them all up. */
export interface DiceReading {
  /** Only this many dice count. Among ties, the earlier die is kept. */
  keep?: { count: number; end: 'highest' | 'lowest' };
  /** The dice are the digits of numbers this long, so that 3 and 5 on a d66 are 35. Never with `keep`. */
  digits?: number;
  /** Multiplies what the dice come to, before any modifier is added. */
  times?: number;
}

/** Dice, by their sides, and how they are read. */
export interface Pool {
  dice: readonly number[];
  reading?: DiceReading;
}

/** The indexes of the dice that count. With `keep`, the best comes first. */
export function keptIndexes(faces: readonly number[], { keep }: DiceReading = {}): number[] {
  const places = [...faces.keys()];
  if (!keep) return places;
  const order = keep.end === 'highest' ? -1 : 1;
  return places.sort((a, b) => order * ((faces[a] ?? 0) - (faces[b] ?? 0))).slice(0, keep.count);
}

export function droppedIndexes(faces: readonly number[], reading?: DiceReading): number[] {
  const kept = keptIndexes(faces, reading);
  return [...faces.keys()].filter((place) => !kept.includes(place));
}

/** What one pip is worth on the die at an index: 10 on the first die of a d66. */
export const placeValue = (index: number, { digits = 1 }: DiceReading = {}): number =>
  10 ** (digits - 1 - (index % digits));

/** What each die that counts is worth, in the order rolled and before any multiplier. */
export function valuesOf(faces: readonly number[], reading?: DiceReading): number[] {
  const kept = keptIndexes(faces, reading);
  return faces.flatMap((face, index) => (kept.includes(index) ? face * placeValue(index, reading) : []));
}

const add = (a: number, b: number): number => a + b;

export const readFaces = (faces: readonly number[], reading?: DiceReading): number =>
  reading ? valuesOf(faces, reading).reduce(add, 0) * (reading.times ?? 1) : faces.reduce(add, 0);

const DIGITS: Record<number, string> = { 1: 'units', 10: 'tens', 100: 'hundreds' };

/** "tens" or "units", for a die that is read as a digit. */
export const digitName = (index: number, reading?: DiceReading): string | undefined =>
  reading?.digits ? DIGITS[placeValue(index, reading)] : undefined;
