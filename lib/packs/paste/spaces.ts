import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { ROLL, type Column } from './column';
import { columnHeaded, ENDS_SENTENCE, isText, reads, type Layout, type Line, type Target } from './headings';
import type { Report } from './report';

// Text copied from a PDF has only single spaces between its cells, so it is split by what parses in each column.

const MOST_IN_ALL = 5000;
/** The most words in a cell that is not free text. */
const MOST_WORDS = 20;

const SIGNED = /^[+−–-]\d/;

/** Splits a line into headings, longest match first. Undefined if more than one word is left over. */
function headingsIn(target: Target, words: readonly string[]): string[] | undefined {
  if (words.length > 2 * MOST_WORDS || /^\d+\b/.test(words[0] ?? '')) return undefined;
  const headings: string[] = [];
  for (let start = 0; start < words.length;) {
    const length = [4, 3, 2].find(
      (each) => (columnHeaded(target, words.slice(start, start + each).join(' ')) ?? ROLL) !== ROLL,
    );
    headings.push(words.slice(start, (start += length ?? 1)).join(' '));
  }
  const unknown = headings.filter((heading) => !columnHeaded(target, heading)).length;
  const isSure = headings.length > 2 || columnHeaded(target, headings[0] ?? '') === ROLL;
  return unknown <= (isSure ? 1 : 0) ? headings : undefined;
}

/** The largest number of leading words that parse as this column's cell. */
function lengthOf(target: Target, column: Column, words: readonly string[]): number {
  const texts = words.slice(0, MOST_WORDS).map((_, end) => words.slice(0, end + 1).join(' '));
  // "30 100" is two numbers, "1 -2 Dex" starts with no range, and nor does "2 - Fell".
  const joined = column === ROLL ? /\s[+−–—-]\d*$/ : /\d \d/;
  return texts.findLastIndex((text) => !joined.test(text) && reads(target, column, text)) + 1;
}

/**
 * How many words a text cell takes. A name ends where the next cell can start. Prose must also end at a full stop or
 * before a signed number.
 */
function textLength(target: Target, [column, next, third]: readonly Column[], words: string[]): number {
  const ends = [...words.keys(), words.length].slice(third ? 0 : -MOST_WORDS - 1).slice(0, 5 * MOST_WORDS);
  const startsNext = (end: number): boolean =>
    !!next &&
    !isText(next) &&
    (third ? lengthOf(target, next, words.slice(end)) > 0 : reads(target, next, words.slice(end).join(' ')));
  if (column?.kind === 'name') return ends.find((end) => end > 0 && startsNext(end)) ?? words.length;
  const stops = ends.filter((end) => end === 0 || ENDS_SENTENCE.test(words[end - 1] ?? ''));
  const signs = ends.filter((end) => SIGNED.test(words[end] ?? ''));
  const clean = ends.find(
    (end) => end < words.length && [...stops, ...signs].includes(end) && startsNext(end),
  );
  // With no clean split, take the likeliest one, so that the error can name the bad cell.
  return (
    clean ?? stops.find((end) => signs.includes(end)) ?? (stops.at(-1) || signs[0]) ?? (words.length ? -1 : 0)
  );
}

function part(target: Target, columns: readonly Column[], words: readonly string[]): string[] | undefined {
  const rest = [...words];
  const cells: string[] = [];
  for (const [index, column] of columns.entries()) {
    if (isText(column) && /^[–—:-]$/.test(rest[0] ?? '')) rest.shift();
    let length = rest.length;
    if (index < columns.length - 1)
      length = isText(column)
        ? textLength(target, columns.slice(index), rest)
        : lengthOf(target, column, rest) || 1;
    if (length < 0) return undefined;
    cells.push(rest.splice(0, length).join(' '));
  }
  return cells;
}

/**
 * The columns that the headings name, or else the usual ones. An effects column follows the prose if any line seems to
 * end in an effect.
 */
function columnsIn(
  target: Target,
  headings: readonly string[],
  rows: readonly Line[],
  rolled: boolean,
): Column[] {
  const named = headings.map((heading) => columnHeaded(target, heading));
  const spare = target.columns.filter(
    (each) => each.usual && !named.includes(each) && (rolled || each !== ROLL),
  );
  const columns = named.length > 0 ? named.map((column) => column ?? spare.shift() ?? ROLL) : spare;
  const effects = target.columns.find(({ kind }) => kind === 'effects');
  const others = columns.filter((column) => column !== effects);
  if (!effects || named.includes(effects) || others.findIndex(isText) !== others.length - 1) return columns;
  const endsInEffect = ({ cells }: Line): boolean =>
    (cells.slice(1).some((word) => ENDS_SENTENCE.test(word)) && !ENDS_SENTENCE.test(cells.at(-1) ?? '')) ||
    cells
      .slice(-5)
      .some((word, index, tail) => SIGNED.test(word) || reads(target, effects, tail.slice(index).join(' ')));
  return rows.some(endsInEffect) ? [...others, effects] : others;
}

export function partAtSpaces(target: Target, text: readonly Line[], { problems, notes }: Report): Layout {
  const lines = text.map(({ number, cells }) => ({ number, cells: cells.join(' ').split(/\s+/) }));
  if (lines.flatMap(({ cells }) => cells).length > MOST_IN_ALL)
    throw new Refusal(
      `Spaces alone can part at most ${counted(MOST_IN_ALL, 'word')}. Put a tab or a | between the cells.`,
    );
  const hasRoll = ({ cells }: Line): boolean =>
    target.columns[0] === ROLL &&
    (/^\d+(?!\w)/.test(cells[0] ?? '') || lengthOf(target, ROLL, cells.slice(0, 3)) > 0);
  const firstRoll = lines.findIndex(hasRoll);
  const rolled = firstRoll >= 0;
  const header = lines
    .slice(0, rolled ? firstRoll : 3)
    .findLastIndex(({ cells }) => headingsIn(target, cells));
  const headings = (header >= 0 && headingsIn(target, lines[header]?.cells ?? [])) || [];
  const start = header >= 0 ? header + 1 : Math.max(0, firstRoll);
  const isHeader = ({ cells }: Line): boolean => cells.join(' ') === headings.join(' ');

  const rows: Line[] = [];
  for (const line of lines.slice(start)) {
    const above = rolled && !hasRoll(line) && !isHeader(line) && rows.findLast(hasRoll);
    if (above) {
      above.cells = [...above.cells, ...line.cells];
      notes.push(`Line ${line.number} is read as the rest of line ${above.number}.`);
    } else rows.push(line);
  }
  const columns = columnsIn(target, headings, rows, rolled);
  const body = rows.flatMap((row) => {
    const cells = isHeader(row) ? headings : part(target, columns, row.cells);
    if (cells) return { number: row.number, cells };
    problems.push(
      `Line ${row.number}: Spaces alone do not show where its description ends. Put a full stop there.`,
    );
    return [];
  });
  // With no headings, leave the columns to be matched by their cells, as for any other paste.
  const used = [...columns.keys()].filter(
    (index) => headings[index] ?? body.some(({ cells }) => cells[index]),
  );
  const only = (cells: readonly string[]): string[] => used.map((index) => cells[index] ?? '');
  const all = header < 0 ? [] : columns.map(({ label }, index) => headings[index] ?? label);
  return {
    titles: text.slice(0, header < 0 ? start : header),
    headings: only(all),
    body: body.map(({ number, cells }) => ({ number, cells: only(cells) })),
  };
}
