/** An exact probability, in lowest terms. */
export interface Odds {
  ways: bigint;
  outOf: bigint;
}

/** How many ways the dice make each total, indexed by the total. */
function waysByTotal(dice: readonly number[]): bigint[] {
  let ways = [1n];
  for (const sides of dice) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + sides }, (_, total) => {
      window += (before[total - 1] ?? 0n) - (before[total - 1 - sides] ?? 0n);
      return window;
    });
  }
  return ways;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

export function inLowestTerms(ways: bigint, outOf: bigint): Odds {
  const divisor = gcd(outOf, ways);
  return { ways: ways / divisor, outOf: outOf / divisor };
}

/** The chance that the sum of the dice lies between two totals, both included. */
export function oddsOfTotal(dice: readonly number[], from: number, to: number): Odds {
  const ways = waysByTotal(dice).reduce(
    (sum, n, total) => (total >= from && total <= to ? sum + n : sum),
    0n,
  );
  const outOf = dice.reduce((product, sides) => product * BigInt(sides), 1n);
  return inLowestTerms(ways, outOf);
}

/** The chance as a number from 0 to 1. */
export const shareOf = ({ ways, outOf }: Odds): number => Number((ways * 10n ** 15n) / outOf) / 1e15;

/** "42%". Only a certainty reads 100%, and only an impossibility 0%. */
export function percentOf(odds: Odds): string {
  const percent = Math.round(shareOf(odds) * 100);
  if (percent === 0 && odds.ways > 0n) return '<1%';
  return percent === 100 && odds.ways < odds.outOf ? '>99%' : `${percent}%`;
}
