import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { placeValue, type Pool } from './reading';

/** How many throws give each total. A total that none gives is left out. */
export type Ways = ReadonlyMap<number, bigint>;

/** The work of counting kept dice grows with the square of their sides. Keeping just one is always quick. */
const KEPT_LIMIT = { dice: 20, sides: 400 };

export const sidesIn = (dice: readonly number[]): number => dice.reduce((sum, sides) => sum + sides, 0);

/** Counts are indexed by a total. Adds a die that shows any number from `low` to `high`, both 0 or more. */
function withDie(counts: readonly bigint[], low: number, high: number): bigint[] {
  if (low > high || counts.length === 0) return [];
  let window = 0n;
  return Array.from(
    { length: counts.length + high },
    (_, total) => (window += (counts[total - low] ?? 0n) - (counts[total - high - 1] ?? 0n)),
  );
}

type Faces = readonly [low: number, high: number];

/**
 * Counts the throws in which fewer than `count` dice reach `least`, indexed by the total by which those dice exceed
 * `base`.
 */
function fewerReach(dice: readonly Faces[], count: number, least: number, base: number): bigint[] {
  const plus = (a: readonly bigint[], b: readonly bigint[]): bigint[] =>
    Array.from({ length: Math.max(a.length, b.length) }, (_, at) => (a[at] ?? 0n) + (b[at] ?? 0n));
  let byNumber = Array.from({ length: count }, (_, reached): bigint[] => (reached === 0 ? [1n] : []));
  for (const [low, high] of dice) {
    const short = BigInt(Math.max(0, Math.min(high + 1, least) - low));
    byNumber = byNumber.map((counts, reached, before) =>
      plus(
        counts.map((ways) => ways * short),
        withDie(before[reached - 1] ?? [], Math.max(low, least) - base, high - base),
      ),
    );
  }
  return byNumber.reduce(plus);
}

/**
 * The lowest kept die shows `last` exactly when fewer than `count` dice beat that face and at least `count` reach it.
 */
function waysOfHighest(dice: readonly Faces[], count: number): Ways {
  const ways = new Map<number, bigint>();
  const faces = dice.flat();
  for (let last = Math.min(...faces), top = Math.max(...faces); last <= top; last++) {
    const tooFew = fewerReach(dice, count, last, last);
    for (const [excess, all] of fewerReach(dice, count, last + 1, last).entries()) {
      const [total, some] = [count * last + excess, all - (tooFew[excess] ?? 0n)];
      if (some > 0n) ways.set(total, (ways.get(total) ?? 0n) + some);
    }
  }
  return ways;
}

export const multiplied = (ways: Ways, times: number): Ways =>
  new Map([...ways].map(([total, some]) => [total * times, some]));

/** The distribution of the sum of two independent throws. */
export function added(first: Ways, second: Ways): Ways {
  const ways = new Map<number, bigint>();
  for (const [a, some] of first)
    for (const [b, more] of second) ways.set(a + b, (ways.get(a + b) ?? 0n) + some * more);
  return ways;
}

function waysOfSum(dice: readonly number[]): Ways {
  const counts = dice.reduce((before, sides) => withDie(before, 1, sides), [1n]);
  return new Map([...counts.entries()].slice(dice.length));
}

function waysOfFaces({ dice, reading = {} }: Pool): Ways {
  const { keep, digits } = reading;
  if (digits)
    return dice
      .map((sides, index) => multiplied(waysOfSum([sides]), placeValue(index, reading)))
      .reduce(added);
  if (!keep || keep.count >= dice.length) return waysOfSum(dice);
  if (keep.count > 1 && (dice.length > KEPT_LIMIT.dice || sidesIn(dice) > KEPT_LIMIT.sides)) {
    throw new Refusal(
      `The odds of keeping several dice are worked out for up to ${KEPT_LIMIT.dice} dice, with ${counted(KEPT_LIMIT.sides, 'side')} among them.`,
    );
  }
  if (keep.end === 'highest')
    return waysOfHighest(
      dice.map((sides) => [1, sides]),
      keep.count,
    );
  // The lowest faces are the highest of their negatives.
  const negatives = dice.map((sides): Faces => [-sides, -1]);
  return multiplied(waysOfHighest(negatives, keep.count), -1);
}

export function waysOf(pool: Pool): Ways {
  const ways = waysOfFaces(pool);
  return pool.reading?.times ? multiplied(ways, pool.reading.times) : ways;
}

/** The totals that can come up, from the lowest. */
export const totalsIn = (ways: Ways): number[] => [...ways.keys()].sort((a, b) => a - b);
