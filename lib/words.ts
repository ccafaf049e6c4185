const and = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const digits = new Intl.NumberFormat('en');

export const allOf = (items: Iterable<string>): string => and.format(items);

export const oneOf = (items: Iterable<string>): string => or.format(items);

/** "1 point", "2,000 points". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${digits.format(count)} ${count === 1 ? noun : plural}`;

/** Quotes a caller's input in a message, short enough that a huge one is not echoed back. */
export const quoted = (input: string): string =>
  JSON.stringify(input.length > 40 ? `${input.slice(0, 40)}…` : input);

/** "+2", "−1", "+0". */
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
