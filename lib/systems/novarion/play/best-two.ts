import { inLowestTerms, type Odds } from '@/lib/dice/odds';
import { sum } from '@/lib/kit';

/** So many d6, of which the best two count. */
export interface Pool {
  size: number;
  /** A roll's dice are fixed beforehand, so each die has a spare that counts only if the die shows 1. */
  rerollOnes: boolean;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** The spares come last, in the order of their dice. */
export const diceOf = ({ size, rerollOnes }: Pool): number[] =>
  Array<number>(rerollOnes ? 2 * size : size).fill(6);

export function keepTwo(
  { size, rerollOnes }: Pool,
  faces: readonly number[],
): { kept: number[]; dropped: number[] } {
  const faceAt = (place: number): number => faces[place] ?? 0;
  const best = faces
    .slice(0, size)
    .map((face, place) => (rerollOnes && face === 1 ? size + place : place))
    .sort((a, b) => faceAt(b) - faceAt(a))
    .slice(0, 2);
  return { kept: best.map(faceAt), dropped: [...faces.keys()].filter((place) => !best.includes(place)) };
}

/** Of the two that count coming to this total or more. */
export function oddsOfAtLeast({ size, rerollOnes }: Pool, least: number): Odds {
  // Of the 36 throws of a die and its spare, one ends on a 1 and seven on each other face.
  const waysUpTo = (face: number): bigint => BigInt(rerollOnes && face > 0 ? 7 * face - 6 : face);
  const n = BigInt(size);
  /** The throws whose best die is at most `high`, and whose second is at most `low`. */
  const within = (high: number, low: number): bigint => {
    const below = waysUpTo(Math.min(high, low));
    return below ** n + n * (waysUpTo(high) - below) * below ** (n - 1n);
  };
  const ways = FACES.flatMap((high) => FACES.map((low) => [high, low] as const))
    .filter((pair) => sum(pair) >= least)
    .map(
      ([high, low]) =>
        within(high, low) - within(high - 1, low) - within(high, low - 1) + within(high - 1, low - 1),
    )
    .reduce((total, each) => total + each, 0n);
  return inLowestTerms(ways, waysUpTo(6) ** n);
}
