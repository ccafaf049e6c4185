import { waysOf, type Ways } from './ways';

/** An exact probability, in lowest terms. */
export interface Odds {
  ways: bigint;
  outOf: bigint;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

export function inLowestTerms(ways: bigint, outOf: bigint): Odds {
  const divisor = gcd(outOf, ways);
  return { ways: ways / divisor, outOf: outOf / divisor };
}

/** The chance of a total in any of the ranges. Their ends are included, and one that is not given is open. */
export function oddsOfRanges(all: Ways, ranges: readonly { from?: number; to?: number }[]): Odds {
  let [ways, outOf] = [0n, 0n];
  for (const [total, some] of all) {
    outOf += some;
    if (ranges.some(({ from = -Infinity, to = Infinity }) => total >= from && total <= to)) ways += some;
  }
  return inLowestTerms(ways, outOf);
}

export const oddsIn = (all: Ways, from: number, to: number): Odds => oddsOfRanges(all, [{ from, to }]);

/** For dice that are simply added up. */
export const oddsOfTotal = (dice: readonly number[], from: number, to: number): Odds =>
  oddsIn(waysOf({ dice }), from, to);

/** The chance as a number from 0 to 1. */
export const shareOf = ({ ways, outOf }: Odds): number => Number((ways * 10n ** 15n) / outOf) / 1e15;

/** "42%". Only a certainty reads 100%, and only an impossibility 0%. */
export function percentOf(odds: Odds): string {
  const percent = Math.round(shareOf(odds) * 100);
  if (percent === 0 && odds.ways > 0n) return '<1%';
  return percent === 100 && odds.ways < odds.outOf ? '>99%' : `${percent}%`;
}
