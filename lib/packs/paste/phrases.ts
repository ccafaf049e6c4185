import { oneOf, quoted } from '@/lib/words';
import type { Workbook } from '../workbook';
import { fieldOf, type GroupShape, type Shape, type UnionShape } from '../shape';
import type { Cells } from '../tree';
import { PLACEHOLDER } from '../words';
import { isRead, ReadFailure } from './read-failure';
import { plain } from './numbers';

export type Reader = (workbook: Workbook, shape: Shape, text: string) => unknown;

const LONGEST = 200;
const GAP = String.raw`[\s:()]*`;
const NUMBER = String.raw`([+-]?\s?\d+(?:[,.\s]\d{3})*)`;

interface Phrase {
  pattern: RegExp;
  slots: { field: Shape; negated: boolean }[];
  /** The phrase has literal words or numbers, so text that matches it was certainly meant for it. */
  marked: boolean;
}

/** Plurals, colons and brackets may be left out, and × may be x. */
const literal = (text: string): string[] =>
  (text.match(/\p{L}+|[^\s:()]/gu) ?? []).map((word) => {
    if (word === '×') return '[×x*]';
    if (word.length > 2) return String.raw`${word.replace(/s$/, '')}s?(?!\p{L})`;
    return /\p{L}/u.test(word) ? String.raw`${word}(?!\p{L})` : word.replace(/[+/*.?]/, '\\$&');
  });

function compile(shape: GroupShape, phrase: string): Phrase {
  const slots: Phrase['slots'] = [];
  const parts = phrase.split(/(\{-?\w+\})/).flatMap((part) => {
    const [, minus, key] = new RegExp(PLACEHOLDER.source).exec(part) ?? [];
    const field = key && fieldOf(shape, key);
    // Between two names, only the colon shows where the first ends.
    if (!field) return part === ': ' ? ':' : literal(part);
    slots.push({ field, negated: !!minus });
    if (field.kind === 'number') return NUMBER;
    // Match the enum's values literally, since nothing else marks where the name before it ends.
    const follows =
      field.kind === 'choice' && !field.refers && (slots.at(-2)?.field.kind ?? 'number') !== 'number';
    return follows
      ? String.raw`\b(${Object.entries(field.labels ?? {})
          .flat()
          .join('|')})`
      : '(.+?)';
  });
  return {
    pattern: new RegExp(String.raw`^${parts.join(GAP)}[).]*$`, 'iu'),
    slots,
    marked: parts.some((part) => part !== '(.+?)'),
  };
}

const compiled = new WeakMap<GroupShape, Phrase[]>();

function phrasesOf(shape: GroupShape): Phrase[] {
  const phrases =
    compiled.get(shape) ??
    (shape.phrases ?? (shape.fields.length === 0 ? [shape.label] : [])).map((phrase) =>
      compile(shape, phrase),
    );
  compiled.set(shape, phrases);
  return phrases;
}

/** Restores a name's closing bracket, which the pattern may have taken as the end of the phrase. */
const balanced = (text: string): string =>
  text.lastIndexOf('(') > text.lastIndexOf(')') ? `${text})` : text;

function readAs(
  workbook: Workbook,
  shape: GroupShape,
  { pattern, slots, marked }: Phrase,
  text: string,
  read: Reader,
): Cells | ReadFailure | undefined {
  const match = pattern.exec(plain(text));
  if (!match) return undefined;
  const starts = shape.fields
    .filter(({ start }) => start !== undefined)
    .map(({ key, start }) => [key, start]);
  const cells: Cells = Object.fromEntries(starts);
  for (const [index, { field, negated }] of slots.entries()) {
    const value = read(workbook, field, balanced(match[index + 1] ?? ''));
    if (value instanceof ReadFailure) return new ReadFailure(value.why, marked);
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return undefined;
    cells[field.key] = negated ? -Number(value) : value;
  }
  return cells;
}

const DICE = /(?<!\p{L})\d*d\d+(\s*[×x*+]\s*\d[\d,]*)?/iu;

/** The most helpful of the reasons why no phrase matched. */
function whyNot(shape: GroupShape | UnionShape, text: string, failures: ReadFailure[]): string {
  const kinds = shape.kind === 'union' ? shape.variants : [shape];
  const phrases = kinds.flatMap(({ phrases = [] }) => phrases.slice(0, 1));
  if (/\d\+(\s|$)/.test(text) && !phrases.some((phrase) => phrase.endsWith('}+')))
    return `${quoted(text)} is a check or a condition, which this column cannot hold.`;
  const ranked = failures.toSorted((a, b) => Number(b.close) - Number(a.close));
  const reason =
    ranked.find((failure) => failure.why().includes('Did you mean')) ?? ranked.find(({ close }) => close);
  const forms = (shape.samples ?? phrases.slice(0, 4)).map(
    (form) => `“${form.replace(PLACEHOLDER, (_, __, key: string) => key.toUpperCase())}”`,
  );
  return (
    reason?.why() ?? `${quoted(text)} is not written in a way that Muster knows, such as ${oneOf(forms)}.`
  );
}

/** Parses an object, or one variant of a union, by the `phrases` in its schema. */
export function readPhrase(
  workbook: Workbook,
  shape: GroupShape | UnionShape,
  text: string,
  read: Reader,
): Cells | ReadFailure {
  const kinds = shape.kind === 'union' ? shape.variants : [shape];
  const failures: ReadFailure[] = [];
  const readings = (text.length > LONGEST ? [] : kinds).flatMap((kind) => {
    for (const phrase of phrasesOf(kind)) {
      const cells = readAs(workbook, kind, phrase, text, read);
      if (cells instanceof ReadFailure) failures.push(cells);
      else if (cells) return { kind, cells };
    }
    return [];
  });
  const [first, second] = readings;
  if (first && !second)
    return shape.kind === 'union' ? { type: first.kind.key, ...first.cells } : first.cells;
  if (second) {
    return new ReadFailure(
      () =>
        `${quoted(text)} could be ${oneOf(readings.map(({ kind }) => kind.label))}. Leave it out, and pick it afterwards.`,
      true,
    );
  }
  return new ReadFailure(
    () =>
      DICE.test(text) && isRead(readPhrase(workbook, shape, text.replace(DICE, '1'), read))
        ? `${quoted(text)} has dice in it, and the amount must be a fixed number.`
        : whyNot(shape, text, failures),
    failures.some(({ close }) => close),
  );
}
