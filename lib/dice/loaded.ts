import { diceIn, type Tally } from './luck';

/**
 * The highest chance that fair dice are ever flagged in a campaign, however long it runs and however often it is
 * checked.
 */
export const FALSE_ALARMS = 1 / 1_000;

/** The alternatives to a fair die: uneven faces, from grossly to slightly; or a lean towards high or low. */
const CONCENTRATIONS = [1, 10, 100];
const LEANS = [-0.8, -0.4, -0.15, 0.15, 0.4, 0.8];

/** The logarithm of from × (from + 1) × …, with `terms` terms. */
function logRising(from: number, terms: number): number {
  let sum = 0;
  for (let term = 0; term < terms; term++) sum += Math.log(from + term);
  return sum;
}

/** The log likelihood ratio for a die whose chances are drawn from a symmetric Dirichlet distribution. */
function logRatioToUneven(tally: Tally, concentration: number): number {
  const dice = diceIn(tally);
  const faces = tally.reduce((sum, count) => sum + logRising(concentration, count), 0);
  return faces - logRising(concentration * tally.length, dice) + dice * Math.log(tally.length);
}

/**
 * The log likelihood ratio for a die whose chances slope evenly, from 1 − `lean` times a fair face's to 1 + `lean`
 * times.
 */
const logRatioToLeaning = (tally: Tally, lean: number): number =>
  tally.reduce(
    (sum, count, place) => sum + count * Math.log(1 + lean * ((2 * place) / (tally.length - 1) - 1)),
    0,
  );

/**
 * How many times likelier the faces are from a loaded die than from a fair one. For a fair die this is a
 * martingale with mean 1, so by Ville's inequality it ever reaches x with a chance of at most 1 / x.
 */
export function evidenceOf(tally: Tally): number {
  const ratios = [
    ...CONCENTRATIONS.map((concentration) => logRatioToUneven(tally, concentration)),
    ...LEANS.map((lean) => logRatioToLeaning(tally, lean)),
  ];
  return ratios.reduce((sum, ratio) => sum + Math.exp(ratio), 0) / ratios.length;
}

/**
 * Which of the tallies look loaded. They must come in the order in which each got its first die: the k-th is
 * allowed 1 / k(k + 1) of the false alarms, which adds up to no more than the whole, however many follow.
 */
export const looksLoaded = (tallies: readonly Tally[], falseAlarms = FALSE_ALARMS): boolean[] =>
  tallies.map((tally, index) => evidenceOf(tally) >= ((index + 1) * (index + 2)) / falseAlarms);
