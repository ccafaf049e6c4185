import { readTableDice, tableDiceOf, tableDiceProblem, type TableDice } from '@/lib/dice/table-dice';
import { oneOf, quoted } from '@/lib/words';
import { foldName, type Workbook } from '../workbook';
import { textProblem } from '../cell-check';
import type { Shape, TextShape } from '../shape';

import { readList } from './lists';
import { ReadFailure } from './read-failure';
import { plain, readNumber, saysNothing } from './numbers';
import { readPhrase } from './phrases';

const YES = /^(y|yes|x|true|1|✓|✔|☑|•)$/i;
const NO = /^(n|no|false|0)$/i;

export const namesOf = ({ label, key, aliases = [] }: Shape): string[] => [label, key, ...aliases];

function readText(shape: TextShape, typed: string): string | ReadFailure {
  const text = shape.pattern ? plain(typed).toLowerCase().replaceAll(' ', '') : typed;
  const problem = textProblem(shape, text);
  return problem ? new ReadFailure(() => problem.replace('This', quoted(typed))) : text;
}

function readChoice(workbook: Workbook, shape: Shape, text: string): string | ReadFailure {
  const [first, ...others] = workbook.named(shape, text);
  if (!first) return new ReadFailure(() => workbook.whyUnknown(shape, text));
  if (others.length === 0) return first.id;
  const places = oneOf(new Set([first, ...others].map(({ group = 'the choices' }) => group)));
  return new ReadFailure(
    () => `${quoted(text)} is the name of more than one row in ${places}. Rename one.`,
    true,
  );
}

export function readDice(text: string, { readings }: Pick<Shape, 'readings'>): TableDice | ReadFailure {
  const problem = tableDiceProblem(text);
  if (problem) return new ReadFailure(() => problem);
  const pool = readTableDice(text);
  return readings || !pool.reading
    ? tableDiceOf(pool)
    : new ReadFailure(() => `These dice are simply added up, so they cannot be ${quoted(text)}.`);
}

/** Parses a cell as people write it. Returns a `ReadFailure` if it cannot, and undefined for “none” or “no”. */
export function readCell(workbook: Workbook, shape: Shape, typed: string): unknown {
  const text = typed.trim();
  const isName =
    shape.kind === 'choice'
      ? workbook.named(shape, text).length > 0
      : shape.kind === 'text' && /\p{L}/u.test(text);
  if (saysNothing(text) && !isName) return undefined;
  switch (shape.kind) {
    case 'text':
      return readText(shape, text.replace(/\s+/g, ' '));
    case 'number':
      return readNumber(shape, text);
    case 'choice':
      return readChoice(workbook, shape, text);
    case 'list':
      return shape.dice
        ? readDice(text, shape)
        : readList(shape, text, (piece) => readCell(workbook, shape.item, piece));
    case 'flag':
      if (YES.test(text) || namesOf(shape).some((name) => foldName(name) === foldName(text))) return true;
      return NO.test(text) ? undefined : new ReadFailure(() => `${quoted(text)} is not yes or no.`);
    default:
      return readPhrase(workbook, shape, text, readCell);
  }
}
