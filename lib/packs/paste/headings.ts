import { foldName } from '../workbook';
import type { Cells } from '../tree';
import { ROLL, type Column } from './column';
import { diceIn } from './dice';
import { isRead, ReadFailure } from './read-failure';
import { readSpan, saysNothing } from './numbers';

/** A line of the pasted text, numbered from 1. */
export interface Line {
  number: number;
  cells: string[];
}

export interface Layout {
  /** The lines above the table. */
  titles: Line[];
  headings: string[];
  body: Line[];
  /** What a line is called in messages. */
  unit?: string;
}

/** The list that is being pasted into. */
export interface Target {
  columns: Column[];
  /** A blank row, for testing whether a cell can be parsed. */
  sample: Cells;
}

export const filled = ({ cells }: Line): string[] => cells.filter(Boolean);

const stem = (text: string): string => (foldName(text) || text.trim()).replace(/(?<=...)s$/, '');

export function columnHeaded({ columns }: Target, heading: string): Column | undefined {
  if (!heading || heading.length > 100) return undefined;
  const typed = stem(heading);
  const isDice = columns[0] === ROLL && diceIn(heading).length > 0 && heading.split(' ').length < 4;
  return (
    columns.find(({ names }) => names.some((name) => stem(name) === typed)) ?? (isDice ? ROLL : undefined)
  );
}

export const reads = ({ sample }: Target, column: Column, text: string): boolean =>
  isRead(column.write(sample, text));

export const isText = ({ kind }: Column): boolean => kind === 'name' || kind === 'prose';

export const startsWithRoll = ({ columns }: Target, { cells }: Line): boolean =>
  columns[0] === ROLL && isRead(readSpan(cells[0] ?? ''));

/**
 * A pasted column and the field that it matches. With no `column`, it is either `leftOut` or waiting for the GM to
 * decide.
 */
export interface Match {
  heading: string;
  /** Its non-empty cells. */
  cells: string[];
  column?: Column;
  leftOut: boolean;
  /** The columns that its cells would fit. */
  candidates: Column[];
}

export const ENDS_SENTENCE = /[.!?…][)”"’]?$/;

/** Whether text that failed to parse as an effect was probably meant as one, rather than as prose. */
function isFailedEffect({ sample }: Target, column: Column, text: string): boolean {
  if (column.kind !== 'effects' || ENDS_SENTENCE.test(text) || !/\p{L}/u.test(text)) return false;
  const written = column.write(sample, text);
  return /\d/.test(text) || (written instanceof ReadFailure && written.close);
}

/** Matches each pasted column by the GM's choice, then by its heading, then by the only field that its cells fit. */
export function matchColumns(
  target: Target,
  headings: readonly string[],
  body: readonly Line[],
  chosen: Record<number, string>,
): Match[] {
  const width = Math.max(headings.length, ...body.map(({ cells }) => cells.length));
  const matches = Array.from({ length: width }, (_, index): Match => {
    const cells = body.flatMap((line) => line.cells[index] || []);
    return { heading: headings[index] ?? '', cells, leftOut: chosen[index] === '', candidates: [] };
  });
  const free = new Set(target.columns);
  const open = (): Match[] => matches.filter(({ column, leftOut }) => !column && !leftOut);
  const take = (match: Match | undefined, column: Column | undefined): void => {
    if (match && column && free.delete(column)) match.column = column;
  };
  const telling = ({ cells }: Match): string[] => cells.filter((cell) => !saysNothing(cell)).slice(0, 20);
  const fitting = (match: Match, column: Column): string[] =>
    telling(match).filter(
      (cell) => reads(target, column, cell) || (!match.heading && isFailedEffect(target, column, cell)),
    );

  matches.forEach((match, index) =>
    take(
      match,
      target.columns.find(({ label }) => label === chosen[index]),
    ),
  );
  const prose = target.columns.find(({ kind, usual }) => kind === 'prose' && usual);
  const hasProse = matches.some(({ heading }) => prose && columnHeaded(target, heading) === prose);
  for (const match of open()) {
    const column = columnHeaded(target, match.heading);
    // Books also use the headings "Effect" and "Benefit" for columns of prose.
    const isStory =
      column?.kind === 'effects' &&
      target.columns[0] === ROLL &&
      !hasProse &&
      match.cells.length > 0 &&
      match.cells.every((cell) => ENDS_SENTENCE.test(cell));
    if (!isStory || fitting(match, column).length > 0) take(match, column);
  }

  // Cells past the last heading are more likely a stray comma than a column.
  const last = headings.some(Boolean) ? headings.findLastIndex(Boolean) : width;
  for (const match of open()) match.leftOut = match.cells.length === 0;
  const guessable = (): Match[] => open().filter((match) => matches.indexOf(match) <= last);
  const hasWords = ({ cells }: Match): boolean => cells.some((cell) => /\p{L}/u.test(cell));
  for (const match of guessable()) {
    match.candidates = [...free].filter(
      (column) =>
        (column.usual || (column.kind === 'tick' && !match.heading)) &&
        !isText(column) &&
        telling(match).some((cell) => reads(target, column, cell) || isFailedEffect(target, column, cell)),
    );
    const [first, second] = match.candidates;
    const isRoll = first === ROLL && match === matches[0];
    // Guess a column of bare numbers only if one field could take it: it may be a page, a weight or a count.
    const numeric = [...free].filter(
      (column) => column.usual && !isText(column) && reads(target, column, '1'),
    );
    const isClear = isRoll || (!second && (hasWords(match) || (!match.heading && numeric.length < 2)));
    if (first && isClear && fitting(match, first).length >= telling(match).length / 2) take(match, first);
  }
  const texts = (): Match[] =>
    guessable().filter((match) => hasWords(match) && match.candidates.length === 0);
  const name = target.columns.find(({ label }) => label === 'Name');
  if (texts()[0] === matches.find(({ column, leftOut }) => column !== ROLL && !leftOut))
    take(texts()[0], name);
  if (texts().length === 1) take(texts()[0], prose);
  return matches;
}
