import type { TableDice } from '@/lib/dice/table-dice';
import { oneOf, quoted } from '@/lib/words';
import { foldName, type Workbook } from '../workbook';
import { filled, type Layout, type Line, type Match } from './headings';
import type { Preview, Report } from './report';

/** What the GM has decided. */
export interface Answers {
  /** By the index of a pasted column: one of the `choices`, or '' to leave it out. */
  columns?: Record<number, string>;
  /** The `key`s of the lines to leave out. */
  leftOut?: string[];
  /** What a blank cell does to the value that the table has there. */
  blanks?: 'keep' | 'clear';
  dice?: string;
}

export interface Pasted extends Report {
  /** `label` is one of the `choices`, '' for a column that is left out, and missing for one that is undecided. */
  columns: { name: string; example: string; label?: string }[];
  choices: string[];
  /** The lines that cannot be placed, or that the GM has left out. */
  doubtful: { key: string; name: string }[];
  /** The cells that are blank where the table has a value. */
  blanks: string[];
  /** The dice that the table will have, if it has its own. */
  dice?: TableDice;
  preview?: Preview;
  /** The rolls that no row covers, or that several do. A later edit can fix them. */
  gaps: string[];
  /** The result of the paste. Unchanged if there is any problem. */
  workbook: Workbook;
}

export function reportColumns(matches: readonly Match[], body: readonly Line[], result: Pasted): void {
  const last = matches.findLastIndex(({ heading }) => heading);
  for (const [index, { heading, cells, column, leftOut, candidates }] of matches.entries()) {
    const name = heading ? `The column ${quoted(heading)}` : `Column ${index + 1}`;
    result.columns.push({
      name: heading || name,
      example: cells[0] ?? '',
      label: leftOut ? '' : column?.label,
    });
    if (leftOut)
      result.losses.push(
        `${name} is left out${cells.length > 0 ? `: ${cells.join(' · ').slice(0, 300)}` : '.'}`,
      );
    if (column ?? leftOut) continue;
    const stray = last >= 0 && index > last && body.find((line) => line.cells[index]);
    const could =
      candidates.length > 0
        ? `could be ${oneOf(candidates.slice(0, 4).map(({ label }) => label))}`
        : 'has no place yet';
    const cause = stray
      ? `Line ${stray.number} has more cells than there are headings. A cell with a comma in it needs quotation marks. `
      : '';
    result.problems.push(`${cause}${name} ${could}. Choose what it is, or leave it out.`);
  }
}

const textOf = (line: Line): string => `"${filled(line).join(' | ').slice(0, 300)}"`;

/** The key includes the line's text, so that editing a line discards the GM's answer about it. */
export const optionFor = (line: Line, unit: string): Pasted['doubtful'][number] => ({
  key: `${line.number} ${line.cells.join()}`,
  name: `${unit} ${line.number}, ${textOf(line)}`,
});

/** The lines that are meant as rows. All others are reported. */
export function rowsIn(
  { titles, headings, body, unit = 'Line' }: Layout,
  answers: Answers,
  result: Pasted,
): Line[] {
  for (const line of titles)
    result.losses.push(`Line ${line.number}, ${textOf(line)}, is a title and is left out.`);
  const rows: Line[] = [];
  for (const line of body) {
    const option = optionFor(line, unit);
    if (headings.some(Boolean) && line.cells.map(foldName).join() === headings.map(foldName).join())
      result.losses.push(`${option.name}, repeats the headings and is left out.`);
    else if (line === body.at(-1) && /^(grand )?(totals?|sum):?$/i.test(line.cells[0] ?? ''))
      result.losses.push(`${option.name}, is a total and is left out.`);
    else if (answers.leftOut?.includes(option.key)) {
      result.losses.push(`${option.name}, is left out.`);
      result.doubtful.push(option);
    } else rows.push(line);
  }
  return rows;
}
