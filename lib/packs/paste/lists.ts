import { quoted } from '@/lib/words';
import { foldName } from '../workbook';
import type { ListShape } from '../shape';
import { cellsOf, itemsOf } from '../tree';
import { isRead, ReadFailure } from './read-failure';
import { plain } from './numbers';

// "And" and "or" mean different things, so each is a separator only in a list with that meaning.

const AND = String.raw`&|\+(?!\s*\d)(?<!\d\+)|\s(?:and|plus|with)\s`;
const OR = String.raw`/|\sor\s`;
const COMMA = String.raw`,(?!\d{3}|[^()]*\))`;

const at = (...separators: string[]): RegExp => new RegExp(`(${separators.join('|')})`, 'i');

export const saysAnd = (text: string): boolean => at(AND).test(text);
export const saysOr = (text: string): boolean => at(OR).test(text);

type Entries = unknown[] | ReadFailure;
type Read = (piece: string) => Entries;

/**
 * Splits and parses a list. A name may contain a comma or an "and", so a piece that fails to parse is joined to the
 * next. `readRun`, if given, is tried first on several pieces at once.
 */
function readPieces(text: string, between: RegExp, read: Read, readRun?: Read): Entries {
  const parts = text.split(between);
  const joined = (start: number, end: number): string => parts.slice(start, end).join('').trim();
  function take(start: number, ends: number[], reader?: Read): [unknown[], number] | undefined {
    for (const end of ends) {
      const entries = reader?.(joined(start, end));
      if (Array.isArray(entries)) return [entries, end];
    }
  }
  const values: unknown[] = [];
  for (let start = 0; start < parts.length;) {
    // The parts alternate between text and separators.
    const ends = [1, 3, 5, 7, 9, 11].map((length) => start + length).filter((end) => end <= parts.length);
    const taken = take(start, ends.slice(1).reverse(), readRun) ?? take(start, ends, read);
    if (!taken) return read(joined(start, start + 1));
    values.push(...taken[0]);
    start = taken[1] + 1;
  }
  return values;
}

const refused = (text: string, why: string): ReadFailure =>
  new ReadFailure(() => `${quoted(text)} ${why}`, true);

/** Parses a list of names: either all of them ("and") or a choice of one ("or"), as the list's `joiner` says. */
function readNames({ joiner }: ListShape, text: string, read: Read): Entries {
  const names = readPieces(text, at('[,;\n]', joiner === 'or' ? OR : AND), read);
  if (isRead(names)) return names;
  const fault =
    joiner === 'or'
      ? 'gives all of them, and this column can hold only a choice of one.'
      : 'is a choice, and this column gives all that it lists.';
  return new ReadFailure(() =>
    isRead(readPieces(text, at('[,;\n]', OR, AND), read)) ? `${quoted(text)} ${fault}` : names.why(),
  );
}

/** Parses one sentence of effects, all of which apply. */
function readEffects(text: string, read: Read): Entries {
  const parts = text.split(at(COMMA, AND)).filter((_, index) => index % 2 === 0);
  const last = parts.findLastIndex((part) => saysOr(` ${part}`));
  if (last > 0 && isRead(read(`${parts[last - 1]} or ${parts[last]?.replace(/^\s*or\s/i, '')}`)))
    return refused(
      text,
      'could be one choice or several effects. Put “or” between all, or a ; between effects.',
    );
  if (/^lose\s/i.test(text) && saysAnd(text) && !/\s(and|&) (lose|gain|[+-]\d)/i.test(text))
    return refused(text, 'does not say whether all of it is lost. Put a ; between effects.');

  // Reads "-1 Str and Con" by parsing "-1 Str or Con", and making an effect of each alternative.
  const spread: Read = (run) => {
    const names = run.split(at(COMMA, AND)).filter((name, index) => index % 2 === 0 && name.trim());
    const entry = saysOr(run) ? {} : cellsOf(itemsOf(read(names.join(' or ')))[0]);
    const key = Object.keys(entry).find((each) => itemsOf(entry[each]).length === names.length);
    return key
      ? itemsOf(entry[key]).map((one) => ({ ...entry, [key]: [one] }))
      : refused(run, 'is not one effect.');
  };
  const readClause: Read = (piece) => {
    const several = readPieces(piece, at(AND), read, spread);
    // "Cuts and bruises" may be one name, but not if the piece has a signed amount in it.
    const whole = isRead(several) || !saysAnd(piece) || /\s[+-]\d/.test(piece) ? several : read(piece);
    const isChoice = saysOr(piece) && (!isRead(whole) || /\sor\s[+-]?\d/i.test(piece));
    if (isChoice && isRead(readPieces(piece, at(OR), read)))
      return refused(piece, 'is a choice between entries, and this column gives all that it lists.');
    return isRead(whole) ? whole : several;
  };
  return readPieces(text, at(COMMA), readClause, spread);
}

/** `readEntry` returns undefined for a piece that adds no entry. */
export function readList(shape: ListShape, text: string, readEntry: (piece: string) => unknown): Entries {
  if (text.length > 2000) return new ReadFailure(() => 'A list is at most 2,000 characters.');
  // Only a rough limit, since a name may contain a comma. The pack's check enforces the exact one.
  if (text.split(at(COMMA, ';')).length > 4 * shape.max)
    return refused(text, `has more than ${shape.max} entries.`);
  const set = Object.entries(shape.sets ?? {}).find(([name]) => foldName(name) === foldName(text));
  if (set) return [...set[1]];
  const read: Read = (piece) => {
    const entry = readEntry(piece);
    return entry instanceof ReadFailure ? entry : entry === undefined ? [] : [entry];
  };
  switch (shape.item.kind) {
    case 'list':
      return readPieces(text, at(OR, ';'), read);
    case 'text':
      return readPieces(text, at(COMMA, '[;\n]'), read);
    case 'union':
    case 'group':
      return readPieces(plain(text), at('[;\n]', '\\.\\s'), (sentence) => readEffects(sentence, read));
    default:
      return readNames(shape, text, read);
  }
}
