const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** "2.41", "12,500". */
export const amountInWords = (amount: number): string =>
  (Math.abs(amount) < 100 ? fine : whole).format(amount);

/** "12.5%". Rounding never gives 100% or 0%. */
export function shareInWords(count: number, outOf: number): string {
  if (count === 0 || count === outOf) return count === 0 ? '0%' : '100%';
  const percent = (100 * count) / outOf;
  return percent < 0.05 ? '<0.1%' : percent >= 99.95 ? '>99.9%' : `${percent.toFixed(1)}%`;
}

/** "41.2% of 17,007 lives died in service". */
export const deathsInWords = ({ count, died = 0 }: { count: number; died?: number }): string =>
  `${shareInWords(died, count + died)} of ${whole.format(count + died)} lives died in service`;

/** Shown with the lab's figures, and wherever the automatic player chooses for a person. */
export const HOW_IT_CHOOSES = [
  'It draws among the open options at random, and leans to those that suit the character, such as a career that it is likely to get into.',
  'It places points one at a time until none can be placed, mostly where it has some already, and gives out scores and dice in a random order.',
  'In a shop it buys one thing from each shelf while its money and load allow.',
  'It does not plan ahead, so a player who does will get more out of a rule than these figures show.',
];
