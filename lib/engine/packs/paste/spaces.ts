import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { ROLL, type Column } from './columns';
import { columnHeaded, reads, type Line, type Target } from './headings';
import { Miss } from './miss';

// Text copied from a PDF has nothing but single spaces between its cells, so only their meaning can part them.

const MOST_WORDS = 100;
/** In words read, over a whole table. */
const BUDGET = 200_000;

interface Budget {
  left: number;
}

const ENDS_SENTENCE = /[.!?…:][)”"’]?$/;

/** The headings in a line, each as long as it can be. Nothing, unless they make up most of it. */
function headingsIn(target: Target, words: readonly string[]): string[] | undefined {
  const headings: string[] = [];
  for (let start = 0; start < words.length;) {
    const exact = (length: number): boolean => {
      const column = columnHeaded(target, words.slice(start, start + length).join(' '));
      return !!column && (length === 1 || column.label !== ROLL);
    };
    const length = [4, 3, 2].find((each) => start + each <= words.length && exact(each)) ?? 1;
    headings.push(words.slice(start, (start += length)).join(' '));
  }
  const known = headings.filter((heading) => columnHeaded(target, heading));
  const [first = ''] = words;
  return known.length > 1 && !/^\d+\b/.test(first) && known.length >= headings.length - 1
    ? headings
    : undefined;
}

/** Prose ends at a full stop, or where a number begins. Anywhere else, a cell's last word could be the next one's first. */
const endsCleanly = (prose: string, next: string): boolean =>
  !prose || ENDS_SENTENCE.test(prose) || (/^[+−–-]\d/.test(next) && !/[,;]$/.test(prose));

function partings(
  target: Target,
  columns: readonly Column[],
  words: readonly string[],
  budget: Budget,
): string[][] {
  const found: string[][] = [];
  const extend = (cells: string[], start: number): void => {
    const column = columns[cells.length];
    if (!column) return void (start === words.length && found.push(cells));
    const last = cells.length === columns.length - 1;
    for (
      let end = last ? words.length : start;
      end <= words.length && (budget.left -= end - start + 1) > 0;
      end++
    ) {
      const text = words.slice(start, end).join(' ');
      const fits = text
        ? reads(target, column, text)
        : column.free === 'prose' || (start === words.length && column.free !== 'name');
      if (fits && (column.free !== 'prose' || last || endsCleanly(text, words[end] ?? '')))
        extend([...cells, text], end);
    }
  };
  extend([], 0);
  return found;
}

/** Where no parting works, the likeliest one, so that the cell at fault can be named. */
function likeliest(
  target: Target,
  columns: readonly Column[],
  words: readonly string[],
): string[] | undefined {
  const rest = [...words];
  const cells = columns.map((column, index) => {
    const ends = rest.map((_, end) => end + 1);
    const joined = (end: number): string => rest.slice(0, end).join(' ');
    if (index === columns.length - 1) return rest.splice(0).join(' ');
    if (column.free === 'prose')
      return rest
        .splice(0, ends.findLast((end) => end < rest.length && ENDS_SENTENCE.test(joined(end))) ?? 0)
        .join(' ');
    return rest
      .splice(0, (!column.free && ends.findLast((end) => reads(target, column, joined(end)))) || 1)
      .join(' ');
  });
  const misses = cells
    .map((cell, index) => columns[index]?.write(target.sample, cell))
    .filter((miss) => miss instanceof Miss);
  const hasProse = columns.some(({ free }, index) => free === 'prose' && cells[index]);
  return misses.length === 1 && (hasProse || misses[0]?.close || misses[0]?.why().includes('Did you mean'))
    ? cells
    : undefined;
}

function part(
  target: Target,
  columns: readonly Column[],
  words: readonly string[],
  budget: Budget,
): string[] | string {
  if (words.length > MOST_WORDS)
    return 'It is too long to part at its spaces. Put a tab or a | between its cells.';
  const found = partings(target, columns, words, budget);
  if (budget.left <= 0)
    throw new Refusal(
      'There are too many ways to part this at its spaces. Put a tab or a | between its cells.',
    );
  const gaps = (cells: string[]): number =>
    cells.filter((cell, index) => !cell && !columns[index]?.free).length;
  const fewest = Math.min(...found.map(gaps));
  const [first, second] = found.filter((cells) => gaps(cells) === fewest);
  if (first && (!second || columns.some(({ free }) => free === 'prose'))) return first;
  if (first && second) {
    const index = first.findIndex((cell, place) => cell !== second[place]);
    return `Its ${columns[index]?.label} could be ${quoted(first[index] ?? '')} or ${quoted(second[index] ?? '')}. Put a tab or a | between its cells.`;
  }
  return (
    likeliest(target, columns, words) ??
    `Spaces alone do not show where its ${columns.map(({ label }) => label).join(', ')} begin and end. Put a tab or a | between them.`
  );
}

export interface Parted {
  headings: string[];
  body: Line[];
  problems: string[];
}

export function partAtSpaces(target: Target, text: readonly Line[]): Parted {
  const lines = text.map(({ number, cells }) => ({ number, words: cells.join(' ').split(/\s+/) }));
  const start = lines.slice(0, 10).findIndex(({ words }) => words.length < 40 && headingsIn(target, words));
  const given = headingsIn(target, lines[start]?.words ?? []);
  const named = (given ?? []).map((heading) => columnHeaded(target, heading));
  const spare = target.columns.filter((column) => column.usual && !named.includes(column));
  const roll = target.columns.find(({ label }) => label === ROLL);
  const isRolled = ({ words }: (typeof lines)[number]): boolean =>
    !!roll && reads(target, roll, words[0] ?? '');
  const rest = lines.slice(start + 1);
  const rolled = rest.some(isRolled);
  const columns = given
    ? named.flatMap((column) => column ?? spare.shift() ?? [])
    : spare.filter((column) => rolled || column !== roll);

  // A line that starts with no roll is the title, or the rest of the row above.
  const rows: typeof lines = [];
  for (const line of rest) {
    if (!rolled || isRolled(line)) rows.push(line);
    else if (!headingsIn(target, line.words)) rows.at(-1)?.words.push(...line.words.slice(0, MOST_WORDS));
  }
  const parted: Parted = { headings: columns.map(({ label }) => label), body: [], problems: [] };
  const budget = { left: BUDGET };
  for (const { number, words } of rows) {
    const cells = part(target, columns, words, budget);
    if (typeof cells !== 'string') parted.body.push({ number, cells });
    else if (parted.problems.push(`Line ${number}: ${cells}`) === 20) break;
  }
  return parted;
}
