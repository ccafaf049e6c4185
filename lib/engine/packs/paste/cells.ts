import { readNotation } from '@/lib/dice/notation';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import { fold, type Book } from '../book';
import { textProblem } from '../cell-check';
import type { ListShape, Shape, TextShape } from '../shape';
import { Miss } from './miss';
import { plain, readNumber } from './numbers';
import { readPhrase } from './phrases';

const YES = /^(y|yes|x|true|1|✓|✔|☑|•)$/i;
const NO = /^(n|no|false|0)$/i;

export const saysNothing = (text: string): boolean =>
  /^(-*|none|nothing|no effect|n\/a)\.?$/i.test(plain(text));

export const namesOf = ({ label, key, aliases = [] }: Shape): string[] => [label, key, ...aliases];

function readText(shape: TextShape, typed: string): string | Miss {
  const text = shape.pattern ? plain(typed).toLowerCase().replaceAll(' ', '') : typed;
  const problem = textProblem(shape, text);
  return problem ? new Miss(() => problem.replace('This', quoted(typed))) : text;
}

function readChoice(book: Book, shape: Shape, text: string): string | Miss {
  const [first, ...others] = book.named(shape, text);
  if (!first) return new Miss(() => book.whyUnknown(shape, text));
  if (others.length === 0) return first.id;
  const places = oneOf(new Set([first, ...others].map(({ group = 'the choices' }) => group)));
  return new Miss(() => `${quoted(text)} is the name of more than one row in ${places}. Rename one.`, true);
}

export function readDice(text: string): number[] | Miss {
  try {
    const { dice, modifier } = readNotation(text);
    if (modifier === 0 && dice.every(({ sign }) => sign > 0)) return dice.map(({ sides }) => sides);
    return new Miss(() => `${quoted(text)} must be plain dice, such as 2d6.`);
  } catch (error) {
    if (error instanceof Refusal) return new Miss(() => error.message);
    throw error;
  }
}

/** A name may itself hold a comma or an "and", so a piece that means nothing alone is joined to the next. */
function readPieces(
  text: string,
  between: RegExp,
  read: (piece: string) => unknown[] | Miss,
): unknown[] | Miss {
  const parts = text.split(between);
  const values: unknown[] = [];
  for (let start = 0; start < parts.length;) {
    let end = start + 1;
    const piece = (): string => parts.slice(start, end).join('').trim();
    const alone = piece() ? read(piece()) : [];
    let found = alone;
    while (found instanceof Miss && end < Math.min(parts.length, start + 6)) {
      end += 2;
      found = read(piece());
    }
    if (found instanceof Miss) return alone;
    values.push(...found);
    start = end + 1;
  }
  return values;
}

const listed = (value: unknown): unknown[] | Miss =>
  value instanceof Miss ? value : value === undefined ? [] : [value];

/** `extra` is offered each piece first, and says whether it has taken it. */
export function readList(
  book: Book,
  shape: ListShape,
  text: string,
  extra?: (piece: string) => boolean,
): unknown[] | Miss {
  if (shape.dice) return readDice(text);
  if (text.length > 2000) return new Miss(() => 'A list is at most 2,000 characters.');
  const set = Object.entries(shape.sets ?? {}).find(([name]) => fold(name) === fold(text));
  if (set) return [...set[1]];
  const { item } = shape;
  const one = (piece: string): unknown[] | Miss =>
    extra?.(piece) ? [] : listed(readCell(book, item, piece));
  if (item.kind === 'list') return readPieces(text, /(\sor\s|;)/i, one);
  if (item.kind === 'text') return readPieces(text, /([,;\n])/, one);
  if (item.kind !== 'union' && item.kind !== 'group')
    return readPieces(text, /([,;/&+\n]|\s(?:or|and|with)\s)/i, one);
  return readPieces(text, /([;\n]|,(?!\d{3})|\.\s)/, (piece) => {
    const whole = one(piece);
    return whole instanceof Miss ? readPieces(piece, /(\s(?:and|&)\s)/i, one) : whole;
  });
}

/** Reads a value as people write it. Returns a `Miss` for what it cannot, and nothing for a cell that is blank. */
export function readCell(book: Book, shape: Shape, typed: string): unknown {
  const text = typed.trim();
  const isName =
    shape.kind === 'choice'
      ? book.named(shape, text).length > 0
      : shape.kind === 'text' && /\p{L}/u.test(text);
  if (saysNothing(text) && !isName) {
    if (shape.optional) return undefined;
    return shape.kind === 'list' ? [] : shape.kind === 'flag' ? false : undefined;
  }
  switch (shape.kind) {
    case 'text':
      return readText(shape, text.replace(/\s+/g, ' '));
    case 'number':
      return readNumber(shape, text);
    case 'choice':
      return readChoice(book, shape, text);
    case 'list':
      return readList(book, shape, text);
    case 'flag':
      if (YES.test(text) || namesOf(shape).some((name) => fold(name) === fold(text))) return true;
      return NO.test(text)
        ? shape.optional
          ? undefined
          : false
        : new Miss(() => `${quoted(text)} is not yes or no.`);
    default:
      return readPhrase(book, shape, text, readCell);
  }
}
