const digits = new Intl.NumberFormat('en');

// These avoid Intl where they can: it costs about a microsecond a part, and every life formats dozens of lists and
// numbers.

function listed(items: Iterable<string>, joint: string): string {
  const all = [...items];
  const last = all.pop() ?? '';
  return all.length > 0 ? `${all.join(', ')} ${joint} ${last}` : last;
}

export const allOf = (items: Iterable<string>): string => listed(items, 'and');

export const oneOf = (items: Iterable<string>): string => listed(items, 'or');

/** "1 point", "2,000 points". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${Number.isInteger(count) && Math.abs(count) < 1000 ? count : digits.format(count)} ${count === 1 ? noun : plural}`;

/** Quotes a caller's input in a message, short enough that a huge one is not echoed back. */
export const quoted = (input: string): string =>
  JSON.stringify(input.length > 40 ? `${input.slice(0, 40)}…` : input);

/** "+2", "−1", "+0". */
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

/** "2", "−1". */
export const withMinus = (value: number): string => String(value).replace('-', '−');

/** Ends a sentence, unless its last words, such as a prompt's title, already do. */
export const sentence = (words: string): string => (/[.?!…。？！][”’"]?$/.test(words) ? words : `${words}.`);

/** "3", "3–4", "11+", "2 or less". */
export function rangeInWords({ from, to }: { from?: unknown; to?: unknown }): string {
  const [low, high] = [from, to].map((end) => (typeof end === 'number' ? withMinus(end) : undefined));
  if (!low) return high ? `${high} or less` : 'any';
  if (!high) return `${low}+`;
  return low === high ? low : `${low}${Number(from) < 0 ? ' to ' : '–'}${high}`;
}

/** A prompt's title within a sentence. One that is a question is quoted, or it would end the sentence. */
export const cited = (title: string): string => (title.endsWith('?') ? `“${title}”` : title);

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** A name as a common noun: "general knowledge", but "EVA" and "zero-G". */
export const lowered = (name: string): string =>
  name.replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase());

/** By sound: "an heir", "a union", and where letters are spelt out, "an X-an" and "a USU official". */
const VOWEL_SOUND =
  /^(?:[AEFHILMNORSX](?![a-z’'])|(?!U[^a-z]|[Uu](?:ni[^nm]|s[eu]|ti)|[Ee]u|[Oo]ne\b)[AEIOUaeiou]|[Hh](?:eir|ono|our))/;

export const withArticle = (words: string): string =>
  /^(?:an?|the) /i.test(words) ? words : `${VOWEL_SOUND.test(words) ? 'an' : 'a'} ${words}`;

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** For prose: "one year", "twelve years", "16 years". */
export const spelled = (count: number, noun: string): string =>
  counted(count, noun).replace(/^\d+(?= )/, (figure) => NUMBERS[count] ?? figure);
