import { tableDiceInWords } from '@/lib/dice/table-dice';
import { Refusal } from '@/lib/refusal';
import type { Workbook } from '../workbook';
import { coverageProblems } from '../coverage';
import { withCompanions } from '../edit';
import { firstOf } from '../inspect';
import { fieldsOf } from '../shape';
import type { Path } from '../tree';
import { ROLL } from './column';
import { columnsOf } from './columns';
import { diceAt, diceIn, totalsOn, withDice } from './dice';
import { filled, matchColumns, type Target } from './headings';
import { layoutOf } from './layout';
import { isRolled, RowPlacer } from './place';
import { optionFor, reportColumns, rowsIn, type Answers, type Pasted } from './questions';
import { previewOf } from './report';
import { placeLine, impliedBlanks, type Reading } from './rows';

const MOST_PROBLEMS = 20;

export type { Answers, Pasted };

/** The headings to suggest for a table that is pasted into this list. */
export function usualHeadings(workbook: Workbook, path: Path): string[] {
  const list = workbook.listAt(path);
  return columnsOf(workbook, list.shape, isRolled(list)).flatMap(({ label, usual }) => (usual ? label : []));
}

function targetAt(workbook: Workbook, path: Path): Target {
  const list = workbook.listAt(path);
  // The name column is often headed with the table's title, such as "Species".
  const columns = columnsOf(workbook, list.shape, isRolled(list)).map((column) =>
    column.label === 'Name'
      ? { ...column, names: [...column.names, workbook.titleOf(String(path[0]))] }
      : column,
  );
  return { columns, sample: new RowPlacer(workbook, list).blankRow };
}

function read(path: Path, text: string, answers: Answers, result: Pasted): void {
  const { problems } = result;
  const list = result.workbook.listAt(path);
  // Add missing companion rows first: a limit can be written only into an existing entry for its ability.
  const original = fieldsOf(list.shape).some(({ each }) => each)
    ? withCompanions(result.workbook)
    : result.workbook;
  const target = targetAt(original, path);
  const layout = layoutOf(target, text, result);
  const rows = rowsIn(layout, answers, result);
  if (problems.length > 0) return;
  if (rows.length === 0) throw new Refusal('There are no rows here.');
  const matches = matchColumns(target, layout.headings, rows, answers.columns ?? {});
  const given = matches.flatMap(({ column }) => column ?? []);
  result.choices = target.columns.map(({ label }) => label);
  reportColumns(matches, rows, result);

  const rollHeading = matches.find(({ column }) => column === ROLL)?.heading ?? '';
  const inText = isRolled(list) ? [...layout.titles.flatMap(filled), rollHeading].flatMap(diceIn) : [];
  const named = answers.dice?.trim() ? [answers.dice] : inText;
  result.dice = diceAt(original, path);
  const workbook = withDice(original, path, named, result);
  const own = (result.dice = diceAt(workbook, path));

  const placer = new RowPlacer(workbook, workbook.listAt(path), workbook !== original);
  const keyless = placer.keys.find((key) => !given.some(({ label }) => label === key.label));
  if (keyless) throw new Refusal(`No column gives the ${keyless.label}. Choose the one that does.`);
  if (given.length === 0) throw new Refusal('No column is in use.');
  const dice = own
    ? {
        notation: tableDiceInWords(own),
        totals: totalsOn(own),
        named: named.length > 0,
        hasBonus: !!list.shape.covers?.plus,
      }
    : undefined;
  const reading: Reading = {
    target,
    matches,
    placer,
    dice,
    unsaid: impliedBlanks(target, matches, placer),
    blanks: result.blanks,
    blanksClear: answers.blanks === 'clear',
  };
  const { unit = 'Line' } = layout;
  for (const line of rows) {
    if (problems.length >= MOST_PROBLEMS) break;
    const faults = placeLine(reading, line, `${unit} ${line.number}`);
    problems.push(...faults);
    if (faults.length > 0) result.doubtful.push(optionFor(line, unit));
  }
  if (result.blanks.length > 0 && !answers.blanks)
    problems.push(
      'Some cells are blank where the table has something. Choose whether it is kept or cleared.',
    );

  result.doubtful.sort((a, b) => parseInt(a.key) - parseInt(b.key));
  // Report losses only once every line is placed, since a line with a problem may yet supply the row.
  const report = problems.length > 0 ? { problems, losses: [], notes: [] } : result;
  result.preview = previewOf(placer, target.columns, given, report);
  if (problems.length > 0) return;
  result.workbook = withCompanions(workbook.with(path, placer.entries));
  const gaps = list.shape.covers
    ? firstOf(coverageProblems(result.workbook, result.workbook.listAt(path)), 5)
    : [];
  result.gaps = gaps.map(({ message }) => message);
}

/** Parses a table pasted from a spreadsheet, a PDF or Markdown into the list at `path`. */
export function readPaste(workbook: Workbook, path: Path, text: string, answers: Answers = {}): Pasted {
  const result: Pasted = {
    columns: [],
    choices: [],
    doubtful: [],
    blanks: [],
    problems: [],
    losses: [],
    notes: [],
    gaps: [],
    workbook,
  };
  try {
    read(path, text, answers, result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    result.problems.push(error.message);
  }
  result.problems.splice(MOST_PROBLEMS);
  return result;
}
