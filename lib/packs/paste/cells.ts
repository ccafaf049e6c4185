import { readTableDice, tableDiceOf, tableDiceProblem, type TableDice } from '@/lib/dice/table-dice';
import { oneOf, quoted } from '@/lib/words';
import { fold, type Book } from '../book';
import { textProblem } from '../cell-check';
import type { Shape, TextShape } from '../shape';

import { readList } from './lists';
import { Miss } from './miss';
import { plain, readNumber, saysNothing } from './numbers';
import { readPhrase } from './phrases';

const YES = /^(y|yes|x|true|1|✓|✔|☑|•)$/i;
const NO = /^(n|no|false|0)$/i;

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

export function readDice(text: string, { readings }: Pick<Shape, 'readings'>): TableDice | Miss {
  const problem = tableDiceProblem(text);
  if (problem) return new Miss(() => problem);
  const pool = readTableDice(text);
  return readings || !pool.reading
    ? tableDiceOf(pool)
    : new Miss(() => `These dice are simply added up, so they cannot be ${quoted(text)}.`);
}

/** Reads a value as people write it. Returns a `Miss` for what it cannot, and nothing for “none” or “no”. */
export function readCell(book: Book, shape: Shape, typed: string): unknown {
  const text = typed.trim();
  const isName =
    shape.kind === 'choice'
      ? book.named(shape, text).length > 0
      : shape.kind === 'text' && /\p{L}/u.test(text);
  if (saysNothing(text) && !isName) return undefined;
  switch (shape.kind) {
    case 'text':
      return readText(shape, text.replace(/\s+/g, ' '));
    case 'number':
      return readNumber(shape, text);
    case 'choice':
      return readChoice(book, shape, text);
    case 'list':
      return shape.dice
        ? readDice(text, shape)
        : readList(shape, text, (piece) => readCell(book, shape.item, piece));
    case 'flag':
      if (YES.test(text) || namesOf(shape).some((name) => fold(name) === fold(text))) return true;
      return NO.test(text) ? undefined : new Miss(() => `${quoted(text)} is not yes or no.`);
    default:
      return readPhrase(book, shape, text, readCell);
  }
}
