import { quoted } from '@/lib/words';
import type { NumberShape } from '../shape';
import { numberProblem } from '../cell-check';
import { ReadFailure } from './read-failure';

/** Turns every dash into a hyphen, and strips the `'` or `="…"` with which a spreadsheet marks a cell as text. */
export const plain = (text: string): string =>
  text
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^'|^="(.*)"$/g, '$1')
    .trim();

export const saysNothing = (text: string): boolean =>
  /^(-*|none|nothing|no effect|n\/a)\.?$/i.test(plain(text));

export function readNumber(shape: NumberShape, typed: string): number | ReadFailure {
  if (typed.length > 40) return new ReadFailure(() => `${quoted(typed)} is not a number.`);
  const text = plain(typed)
    .replace(/\p{Sc}|\s*(cr|credits?)$/giu, '')
    .replace(/^([+-])\s+/, '$1')
    .replace('½', '.5')
    // Normalise only full-width forms. NFKC would also turn a superscript, which is a footnote, into a digit.
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .trim();
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text) && shape.max >= 1000) {
    return new ReadFailure(
      () => `${quoted(typed)} could be thousands or a fraction. Write it without the point.`,
      true,
    );
  }
  const grouped = /^[+-]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.0+)?$/.test(text);
  const digits = grouped ? text.replace(/[,\s'’]/g, '') : text.replace(',', '.');
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]\d+)?$/i.test(digits))
    return new ReadFailure(() => `${quoted(typed)} is not a number.`);
  const problem = numberProblem(shape, Number(digits));
  return problem ? new ReadFailure(() => problem.replace('This', quoted(typed)), true) : Number(digits) + 0;
}

export interface Span {
  from?: number;
  to?: number;
}

const END = String.raw`(-?\d{1,4}(?:\.\d)?)`;
const BETWEEN = new RegExp(String.raw`^${END}(?:\s*(?:-{1,2}|to|through|thru|\.\.)\s*${END})?[.):]?$`);
const UPWARD = new RegExp(
  String.raw`^(?:(?:≥|>=)\s*${END}|${END}\s*(?:\+|(?:or|and) (?:more|higher|greater|above|up|over)))$`,
);
const DOWNWARD = new RegExp(
  String.raw`^(?:(?:≤|<=|up to)\s*${END}|${END}\s*(?:-|(?:or|and) (?:less|lower|fewer|below|under)))$`,
);
const DATE = /^\d{1,4}[-/. ](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d{1,2}[-/.]\d)|^[a-z]{3}-\d/;

/** Reads "3", "1-3", "1–3", "1 to 3", "11+" and "2 or less". On percentile dice, "00" is 100. */
export function readSpan(typed: string): Span | ReadFailure {
  const text = plain(typed).toLowerCase();
  const [, low, high = low] = BETWEEN.exec(text) ?? [];
  if (low) {
    const [from, to] = [low, high].map((end) => (end === '00' ? 100 : Number(end))) as [number, number];
    return from <= to ? { from, to } : new ReadFailure(() => `${quoted(typed)} runs backwards.`, true);
  }
  const [up, down] = [UPWARD.exec(text), DOWNWARD.exec(text)];
  if (up) return { from: Number(up[1] ?? up[2]) };
  if (down) return { to: Number(down[1] ?? down[2]) };
  return new ReadFailure(() =>
    DATE.test(text)
      ? `${quoted(typed)} is a date, which a spreadsheet may have made of a range. Write it as “1 to 3”.`
      : `${quoted(typed)} is not a number or a range such as 1-3.`,
  );
}
