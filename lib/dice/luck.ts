/** How often each face of one size of die has come up, from face 1. Its length is the number of sides. */
export type Tally = readonly number[];

/** How far a run of dice lies from the average. */
export interface Run {
  dice: number;
  average: number;
  expected: number;
  /** The chance that fair dice lie at least this far out, on the same side. */
  chance: number;
}

/** Past this many dice, the normal curve is within a few per cent of the exact tail. */
const EXACT_UP_TO = 100;

export const diceIn = (tally: Tally): number => tally.reduce((sum, count) => sum + count, 0);

/** The chance that the dice come to at most `pips` above their lowest total. */
function exactTail(dice: number, sides: number, pips: number): number {
  let atMost = new Float64Array(pips + 1).fill(1);
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = atMost;
    let window = 0;
    atMost = before.map((chance, total) => (window += chance - (before[total - sides] ?? 0)) / sides);
  }
  return atMost[pips] ?? 1;
}

/** The normal curve's area beyond `z` ≥ 0, by Börjesson and Sundberg's formula. */
export const normalTail = (z: number): number =>
  Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI) / (0.661 * z + 0.339 * Math.sqrt(z * z + 5.51));

export function runOf(tally: Tally): Run {
  const sides = tally.length;
  const dice = diceIn(tally);
  const pips = tally.reduce((sum, count, place) => sum + count * place, 0);
  const middle = (dice * (sides - 1)) / 2;
  // Totals are symmetric, so a high run is as likely as the low run that mirrors it.
  const distance = Math.abs(pips - middle);
  const spread = Math.sqrt((dice * (sides * sides - 1)) / 12);
  const chance =
    dice <= EXACT_UP_TO
      ? exactTail(dice, sides, middle - distance)
      : normalTail(Math.max(0, distance - 0.5) / spread);
  return { dice, average: pips / dice + 1, expected: (sides + 1) / 2, chance };
}

const twoFigures = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

/** "A run this high comes up once in 12." */
export function runInWords({ average, expected, chance }: Run): string {
  const onceIn = Math.round(1 / chance);
  if (onceIn <= 2 || average === expected) return 'That is about average.';
  const often = onceIn > 1_000_000 ? 'less than once in a million' : `once in ${twoFigures.format(onceIn)}`;
  return `A run this ${average > expected ? 'high' : 'low'} comes up ${often}.`;
}
