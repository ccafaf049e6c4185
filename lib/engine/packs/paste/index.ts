import { diceNotation } from '@/lib/dice/notation';
import { Refusal } from '@/lib/refusal';
import { allOf, counted, oneOf, quoted } from '@/lib/words';
import type { Book } from '../book';
import { withCompanions } from '../edit';
import { fieldOf } from '../shape';
import { cellsOf, valueAt, type Cells, type Path } from '../tree';
import { readDice } from './cells';
import { columnsOf, ROLL, type Column } from './columns';
import { DICE_HEADING, matchColumns, type Line, type Match } from './headings';
import { layoutOf } from './layout';
import { Miss } from './miss';
import { identifiers, isRolled, Placing } from './place';

const MOST_PROBLEMS = 20;

export interface Pasted {
  /** What each pasted column was taken for, by the label of one of `choices`. */
  columns: { heading: string; label?: string }[];
  choices: string[];
  /** The rows as they were understood, with a cell for each pasted column. */
  rows: string[][];
  /** Each names a line and a cause. With any, the paste cannot be used. */
  problems: string[];
  /** What the paste does, and what it leaves out. */
  notes: string[];
  book: Book;
}

/** The headings that a table for this list would best have. */
export function usualHeadings(book: Book, path: Path): string[] {
  const list = book.listAt(path);
  return columnsOf(book, list.shape, isRolled(list)).flatMap(({ label, usual }) => (usual ? label : []));
}

/** A heading such as "2d6" says what a table with dice of its own is rolled on. */
function withDice(book: Book, path: Path, matches: readonly Match[], notes: string[]): Book {
  const usual = book.listAt(path).shape.covers?.dice;
  const [, notation] =
    DICE_HEADING.exec(matches.find(({ column }) => column?.label === ROLL)?.heading ?? '') ?? [];
  const dice = usual && notation && readDice(notation);
  const at = [...path.slice(0, -1), 'dice'];
  if (!Array.isArray(dice) || String(dice) === String(valueAt(book.tables, at) ?? usual)) return book;
  notes.push(`The table will be rolled on ${diceNotation(dice)}.`);
  return book.with(at, dice);
}

function fill(
  start: Cells,
  { cells }: Line,
  matches: readonly Match[],
  fault?: (column: Column, miss: Miss) => void,
): Cells {
  return matches.reduce((row, { column }, index) => {
    const text = cells[index] ?? '';
    // An empty tick box says nothing against a tick that was written among the effects.
    const written =
      !column || (!text && column.key && row[column.key] === true && start[column.key] !== true)
        ? row
        : column.write(row, text);
    if (!(written instanceof Miss)) return written;
    if (column) fault?.(column, written);
    return row;
  }, start);
}

/** Why a line is no row of the table, if it is not. */
function asideOf({ cells: [first = '', ...rest] }: Line, rolled: boolean, last: boolean): string | undefined {
  if (last && /^(grand )?(totals?|sum):?$/i.test(first)) return 'is a total';
  return rest.some(Boolean) || (rolled && /^\d/.test(first)) ? undefined : 'has only one cell';
}

function columnRemarks(matches: readonly Match[], problems: string[], notes: string[]): void {
  for (const [index, { heading, column, rivals }] of matches.entries()) {
    const name = heading ? `The column ${quoted(heading)}` : `Column ${index + 1}`;
    if (rivals)
      problems.push(`${name} could be ${oneOf(rivals.slice(0, 4).map(({ label }) => label))}. Choose which.`);
    else if (!column) notes.push(`${name} is left out.`);
  }
}

function read(original: Book, path: Path, text: string, chosen: Record<number, string>): Pasted {
  const list = original.listAt(path);
  const target = {
    columns: columnsOf(original, list.shape, isRolled(list)),
    sample: new Placing(original, list).blankRow(),
  };
  const { headings, body, problems, unit } = layoutOf(target, text);
  const matches = matchColumns(target, headings, body, chosen);
  const notes: string[] = [];
  const book = withDice(original, path, matches, notes);
  columnRemarks(matches, problems, notes);
  const keys = identifiers(list);
  const keyless = target.columns.find(
    (column) => keys.includes(column.key ?? '') && !matches.some((match) => match.column === column),
  );
  if (keyless && body.length > 0)
    problems.push(`No column gives the ${keyless.label}. Choose the one that does.`);
  if (body.length === 0 && problems.length === 0) problems.push('There are no rows here.');

  const placing = new Placing(book, book.listAt(path));
  const rows: string[][] = [];
  for (const line of keyless ? [] : body) {
    if (problems.length >= MOST_PROBLEMS) break;
    const where = `${unit} ${line.number}`;
    const probe = fill(target.sample, line, matches);
    const existing = placing.existing(probe);
    const aside = !existing && matches.length > 1 && asideOf(line, isRolled(list), line === body.at(-1));
    if (aside) {
      notes.push(`${where}, ${quoted(line.cells[0] ?? '')}, ${aside} and is left out.`);
      continue;
    }
    const before = problems.length;
    if (headings.length > 0 && line.cells.slice(headings.findLastIndex(Boolean) + 1).some(Boolean)) {
      problems.push(
        `${where}: It has more cells than there are headings. A cell with a comma in it needs quotation marks.`,
      );
    }
    const written = fill(existing ?? target.sample, line, matches, ({ label }, miss) =>
      problems.push(`${where}, ${label}: ${miss.why()}`),
    );
    // The name stays as the table has it, however it was spelt here.
    const row = {
      ...written,
      ...Object.fromEntries(existing ? keys.map((key) => [key, existing[key]]) : []),
    };
    const unplaced = problems.length === before && placing.place(row, line.number);
    if (unplaced) problems.push(`${where}: ${unplaced}`);
    rows.push(
      matches.map(({ column }, index) =>
        column && problems.length === before ? column.show(row) : (line.cells[index] ?? ''),
      ),
    );
  }

  const { entries, unfilled, replaces, added } = placing;
  if (list.shape.covers)
    entries.sort((a, b) => Number(cellsOf(a).from ?? -Infinity) - Number(cellsOf(b).from ?? -Infinity));
  if (problems.length === 0) {
    if (replaces)
      notes.unshift(`${counted(rows.length, 'row')} will take the place of all that the table has.`);
    else if (keys.length > 0)
      notes.unshift(`${counted(added, 'row')} will be added, and ${rows.length - added} updated.`);
    const absent = target.columns.filter(
      (column) =>
        column.usual &&
        !fieldOf(list.shape, column.key ?? '')?.optional &&
        !matches.some((match) => match.column === column),
    );
    if (keys.length > 0 && added > 0 && absent.length > 0)
      notes.push(
        `No column gives ${oneOf(absent.map(({ label }) => label))}, so look over the new rows afterwards.`,
      );
    if (unfilled.length > 0)
      notes.push(`Nothing is given for a roll of ${allOf(unfilled.map(String))}, which stays as it is.`);
  }
  const columns = matches.map(({ heading, column }) => ({ heading, label: column?.label }));
  const result = problems.length > 0 ? original : withCompanions(book.with(path, entries));
  return { columns, choices: target.columns.map(({ label }) => label), rows, problems, notes, book: result };
}

/**
 * Reads a table as people keep it into the list at `path`. `chosen` overrules what a column is taken for, by its
 * place: the label of one of the choices, or '' to leave it out.
 */
export function readPaste(book: Book, path: Path, text: string, chosen: Record<number, string> = {}): Pasted {
  try {
    return read(book, path, text, chosen);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { columns: [], choices: [], rows: [], problems: [error.message], notes: [], book };
  }
}
