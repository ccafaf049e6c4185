import Papa from 'papaparse';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { ROLL } from './columns';
import { findHeader, reads, type Line, type Target } from './headings';
import { partAtSpaces, type Parted } from './spaces';

const MOST_CHARACTERS = 500_000;
const MOST_COLUMNS = 120;

/** Room for a title, a header and a few notes. */
const MOST_LINES = LIMITS.tableRows + 20;

export const TOO_MANY_ROWS = `A table has at most ${counted(LIMITS.tableRows, 'row')}.`;

interface Cut {
  lines: Line[];
  /** The line on which a quotation mark opens and never closes. */
  unclosed?: number;
}

/** Without empty rows and columns, or the rule under a Markdown table's header. */
function tidy(rows: string[][]): Line[] {
  const lines = rows
    .map((cells, index) => ({
      number: index + 1,
      cells: cells
        .slice(0, MOST_COLUMNS)
        .map((cell) => cell.replace(/[\u00ad\u200b\u2060\ufeff]/g, '').trim()),
    }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:=-]/.test(cell)));
  if (lines.length > MOST_LINES) throw new Refusal(TOO_MANY_ROWS);
  const used = [
    ...new Set(lines.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : [])))),
  ].sort((a, b) => a - b);
  return lines.map(({ number, cells }) => ({ number, cells: used.map((index) => cells[index] ?? '') }));
}

function cutAt(text: string, delimiter: string): Cut {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // Only a spreadsheet's cells are quoted. Elsewhere a quotation mark is the start of something said.
  if (errors.length > 0 && ![',', ';'].includes(delimiter))
    return { lines: tidy(text.split('\n').map((line) => line.split(delimiter))) };
  return { lines: tidy(data), unclosed: errors[0] && (errors[0].row ?? 0) + 1 };
}

/** Books often print a table with its die down the side and a column for each of our rows. */
function turned({ lines, unclosed }: Cut): Cut {
  const wide = lines.filter(({ cells }) => cells.filter(Boolean).length > 1).slice(0, MOST_COLUMNS);
  const columns = (wide[0]?.cells ?? []).map((_, index) => ({
    number: index + 1,
    cells: wide.map(({ cells }) => cells[index] ?? ''),
  }));
  return { lines: columns, unclosed };
}

/** Whether most lines were cut into cells, with a roll in the first where the text has rolls. */
function isTable(target: Target, { lines }: Cut): boolean {
  const roll = target.columns.find(({ label }) => label === ROLL);
  const wide = lines.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const miscut = ({ cells: [first = ''] }: Line): boolean =>
    !!roll && /^\d\S* \S/.test(first) && !reads(target, roll, first);
  return wide.length >= lines.length / 2 && !wide.some(miscut);
}

export interface Layout extends Parted {
  /** What a line is called in messages. */
  unit: 'Line' | 'Column';
}

/** Finds the delimiter, the header and the way up, by which of them makes most sense of the text. */
export function layoutOf(target: Target, pasted: string): Layout {
  if (pasted.length > MOST_CHARACTERS)
    throw new Refusal(`A pasted table is at most ${counted(MOST_CHARACTERS, 'character')}.`);
  if (/[\0\ufffd]/.test(pasted))
    throw new Refusal(
      'This is not UTF-8 text. From a spreadsheet, copy the cells, or save them as “CSV UTF-8”.',
    );
  const text = pasted.replace(/\r\n?/g, '\n');
  const cuts = ['\t', '|', ';', ',']
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => cutAt(text, delimiter));
  const whole = tidy(text.split('\n').map((line) => [line]));
  const spaced: Cut = { lines: tidy(text.split('\n').map((line) => line.trim().split(/\s{2,}/))) };
  // Runs of spaces cannot show an empty cell, so they count only if no row is short of one.
  const tables = [
    ...cuts,
    ...(spaced.lines.slice(2).every(({ cells }) => cells.every(Boolean)) ? [spaced] : []),
  ].filter((cut) => isTable(target, cut));

  const headed = [
    ...tables.map((cut) => ({ ...cut, unit: 'Line' as const })),
    ...tables.map((cut) => ({ ...turned(cut), unit: 'Column' as const })),
  ]
    .map((cut) => ({ ...cut, header: findHeader(target, cut.lines) }))
    .filter(({ header, unit }) => unit === 'Line' || (header?.index === 0 && header.matches > 2));
  const [best] = headed.toSorted((a, b) => (b.header?.matches ?? 0) - (a.header?.matches ?? 0));
  if (best?.unclosed)
    throw new Refusal(
      `Line ${best.unclosed} opens a quotation mark that does not close at the end of a cell.`,
    );
  if (!best && whole.some(({ cells }) => cells[0]?.includes(' ')) && !isOneColumn(target, whole))
    return { ...partAtSpaces(target, whole), unit: 'Line' };

  const { lines = whole, header = best ? undefined : findHeader(target, whole), unit = 'Line' } = best ?? {};
  const first = header
    ? header.index + 1
    : Math.max(
        0,
        lines.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
      );
  const headings = lines[header?.index ?? -1]?.cells ?? [];
  // A long table repeats its header on each page.
  const body = lines.slice(first).filter(({ cells }) => cells.join() !== headings.join());
  return { headings, body, problems: [], unit };
}

/** A bare list of names, under a heading that says so. */
const isOneColumn = (target: Target, lines: Line[]): boolean =>
  findHeader(target, lines.slice(0, 1)) !== undefined &&
  !lines[0]?.cells[0]?.includes(' ') &&
  !/^\d/.test(lines[1]?.cells[0] ?? '');
