import Papa from 'papaparse';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { foldName } from '../workbook';
import { ROLL } from './column';
import { columnHeaded, filled, startsWithRoll, type Layout, type Line, type Target } from './headings';
import type { Report } from './report';
import { partAtSpaces } from './spaces';

const MOST_CHARACTERS = 500_000;
const MOST_COLUMNS = 120;

/** Room for a title, a header and a few notes. */
const MOST_LINES = LIMITS.tableRows + 20;

const isWide = (line: Line): boolean => filled(line).length > 1;

/** Numbers the lines, and drops empty rows, empty columns and the rule under a Markdown table's header. */
function tidy(rows: string[][]): Line[] {
  let next = 1;
  const lines = rows
    .map((cells) => {
      const number = next;
      next += cells.join().split('\n').length;
      return {
        number,
        cells: cells.map((cell) => cell.replace(/[\u00ad\u200b\u2060\ufeff]|\*\*/g, '').trim()),
      };
    })
    .filter(({ cells }) => cells.some((cell) => /[^\s:=-]/.test(cell)));
  if (lines.length > MOST_LINES)
    throw new Refusal(`A table has at most ${counted(LIMITS.tableRows, 'row')}.`);
  const used = [
    ...new Set(lines.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : [])))),
  ];
  // Keep one past the limit, which is enough for the paste to be refused.
  const kept = used.sort((a, b) => a - b).slice(0, MOST_COLUMNS + 1);
  return lines.map(({ number, cells }) => ({ number, cells: kept.map((index) => cells[index] ?? '') }));
}

/** `unclosed` is the line on which a quotation mark opens and never closes. */
function cutAt(text: string, delimiter: string): { lines: Line[]; unclosed?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (',;'.includes(delimiter)) return { lines: tidy(data), unclosed: errors[0] && (errors[0].row ?? 0) + 1 };
  // Only spreadsheets quote their cells. If parsing quotes fails or swallows rows, treat them as ordinary text.
  const isSpeech =
    errors.length > 0 || data.flat().some((cell) => cell.includes(delimiter) && cell.includes('\n'));
  return { lines: tidy(isSpeech ? text.split('\n').map((line) => line.split(delimiter)) : data) };
}

/** Takes as the header the line near the top that names the most columns, if any. `known` is how many it names. */
function headed(target: Target, lines: Line[]): Layout & { known: number } {
  const isRow = (line: Line): boolean => isWide(line) || startsWithRoll(target, line);
  const scores = lines.slice(0, 10).map((line) => {
    if (!isWide(line) || startsWithRoll(target, line)) return 0;
    const known = new Set(line.cells.flatMap((cell) => columnHeaded(target, cell) ?? [])).size;
    return known >= Math.min(2, filled(line).length / 3) ? known : 0;
  });
  const known = Math.max(0, ...scores);
  const start = known > 0 ? scores.indexOf(known) : lines.findIndex(isRow);
  const header = known > 0 ? lines[start] : undefined;
  const titles = lines
    .slice(0, start)
    .filter(
      (line) => !startsWithRoll(target, line) && (!header || filled(line).length < filled(header).length),
    );
  const body = lines.filter((line) => line !== header && !titles.includes(line));
  return { titles, headings: header?.cells ?? [], body, known };
}

/** Transposes the table. Books often print the die down the side, with a column for each of our rows. */
function transposed(target: Target, lines: Line[]): Layout & { known: number } {
  const start = Math.max(0, lines.findIndex(isWide));
  const [first, ...body] = (lines[start]?.cells ?? []).map((_, index) => ({
    number: index + 1,
    cells: lines.slice(start).map(({ cells }) => cells[index] ?? ''),
  }));
  const known = first && first.cells.length <= MOST_COLUMNS ? headed(target, [first]).known : 0;
  return { titles: lines.slice(0, start), headings: first?.cells ?? [], body, known, unit: 'Column' };
}

/** Stacks the parts of a table that a book prints side by side under repeated headings. */
function stacked({ headings, body, ...rest }: Layout): Layout {
  const folded = headings.map(foldName);
  const width = folded.indexOf(folded[0] || '-', 1);
  const repeats =
    folded.length % width === 0 && folded.every((each, index) => each === folded[index % width]);
  if (width < 2 || !repeats) return { headings, body, ...rest };
  const parts = Array.from({ length: folded.length / width }, (_, part) =>
    body.map(({ number, cells }) => ({ number, cells: cells.slice(part * width, (part + 1) * width) })),
  );
  return {
    ...rest,
    headings: headings.slice(0, width),
    body: parts.flat().filter((line) => filled(line).length > 0),
  };
}

/** Picks the delimiter, header and orientation under which the most headings are recognised. */
export function layoutOf(target: Target, pasted: string, report: Report): Layout {
  if (pasted.length > MOST_CHARACTERS)
    throw new Refusal(`A pasted table is at most ${counted(MOST_CHARACTERS, 'character')}.`);
  if (/[\0\ufffd]/.test(pasted))
    throw new Refusal(
      'This is not UTF-8 text. From a spreadsheet, copy the cells, or save them as “CSV UTF-8”.',
    );
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^```\w*$/gm, '');
  const spaced = text.replace(/[^\S\n]{2,}/g, '\0').replace(/^\0/gm, '');
  const isMiscut = (line: Line): boolean =>
    target.columns[0] === ROLL && /^\d\S* \S/.test(line.cells[0] ?? '') && !startsWithRoll(target, line);

  const layouts = ['\t', '|', ';', ',', '\0'].flatMap((delimiter) => {
    const source = delimiter === '\0' ? spaced : text;
    if (!source.includes(delimiter)) return [];
    const { lines, unclosed } = cutAt(source, delimiter);
    const [upright, sideways] = [headed(target, lines), transposed(target, lines)];
    const layout = sideways.known > Math.max(1, upright.known) ? sideways : upright;
    const wide = lines.filter(isWide);
    const isTooWide = (lines[0]?.cells.length ?? 0) > MOST_COLUMNS;
    // Runs of spaces cannot mark an empty cell, so accept them as the delimiter only if every row is full.
    if (delimiter === '\0' && !upright.body.every(({ cells }) => cells.every(Boolean))) return [];
    const isCut = '\t|'.includes(delimiter)
      ? wide.length >= lines.length / 2
      : wide.length > lines.length / 2 && !wide.some(isMiscut);
    return layout.known > 1 || isCut ? { ...layout, unclosed, isTooWide } : [];
  });
  const [best] = layouts.toSorted((a, b) => b.known - a.known);
  if (best?.unclosed)
    throw new Refusal(
      `Line ${best.unclosed} opens a quotation mark that does not close at the end of a cell.`,
    );
  if (best?.isTooWide) throw new Refusal(`A pasted table has at most ${MOST_COLUMNS} columns.`);
  return stacked(
    best ??
      partAtSpaces(target, tidy(text.split('\n').map((line) => [line.replace(/^"([^"]*)"$/, '$1')])), report),
  );
}
