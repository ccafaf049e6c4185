import { quoted, rangeInWords } from '@/lib/words';

import type { Cells } from '../tree';
import { ROLL, type Column } from './column';
import { filled, startsWithRoll, type Line, type Match, type Target } from './headings';
import { isRead } from './read-failure';
import type { RowPlacer } from './place';

interface Cell {
  column: Column;
  text: string;
}

const written = (start: Cells, cells: readonly Cell[]): Cells =>
  cells.reduce((row, { column, text }) => {
    const next = column.write(row, text);
    return isRead(next) ? next : row;
  }, start);

/** Detects a cell whose value is missing from the finished row, and says why. */
function whyUnwritten(row: Cells, { column, text }: Cell): string | undefined {
  const again = column.write(row, text);
  if (!isRead(again)) return again.why();
  if (JSON.stringify(again) !== JSON.stringify(row)) return `${quoted(text)} disagrees with a later cell.`;
}

/** The fields that the paste has no column for, but that are treated as blank. */
export function impliedBlanks({ columns }: Target, matches: readonly Match[], placer: RowPlacer): Column[] {
  const given = columns.filter((each) =>
    matches.some(({ column }) => (column?.partOf ?? column?.label) === each.label),
  );
  const rolls = matches.find(({ column }) => column === ROLL)?.cells ?? [];
  // New ranges suggest a new table, in which a row that happens to have an old range is not the old row.
  const isNew = rolls.some((text) => !placer.has(written({}, [{ column: ROLL, text }])));
  // A checkbox can be set in the effects column, so one that is not mentioned there counts as blank.
  const hasTicks = given.includes(ROLL) && given.some(({ kind }) => kind === 'effects');
  return columns.filter(
    (column) =>
      !given.includes(column) &&
      !column.partOf &&
      ((isNew && placer.byRange) || (hasTicks && column.kind === 'tick')),
  );
}

export interface Reading {
  target: Target;
  matches: readonly Match[];
  placer: RowPlacer;
  unsaid: readonly Column[];
  blanksClear: boolean;
  /** Collects each cell that is blank where the table has a value. */
  blanks: string[];
  /** For a table with dice of its own. They are `named` if the paste or the GM gave them. */
  dice?: { notation: string; totals: readonly number[]; named: boolean; hasBonus: boolean };
}

/** A range that the dice cannot give is a sign that the table was made for other dice. */
function whyUnrolled(row: Cells, { dice }: Reading): string | undefined {
  if (!dice) return undefined;
  const [from, to] = [Number(row.from ?? -Infinity), Number(row.to ?? Infinity)];
  const lowest = Math.min(...dice.totals);
  const never = to < lowest || (!dice.hasBonus && !dice.totals.some((total) => total >= from && total <= to));
  if (never || (Number(row.from) < lowest && !dice.named))
    return `${dice.notation} cannot give ${never ? rangeInWords(row) : from}. Say which dice the table is rolled on.`;
}

/** Places a line in the table, and returns the reasons if it cannot. */
export function placeLine(reading: Reading, line: Line, where: string): string[] {
  const { target, matches, placer, blanks } = reading;
  const cells = matches.flatMap(({ column }, index) =>
    column ? { column, text: line.cells[index] ?? '' } : [],
  );
  const given = cells.filter(({ text }) => text);
  const blank = [...cells, ...reading.unsaid.map((column) => ({ column, text: '' }))].filter(
    ({ text }) => !text,
  );
  const row = written(target.sample, given);
  if (cells.length > 1 && filled(line).length === 1 && !placer.has(row) && !startsWithRoll(target, line))
    return [`${where}: It has only one cell. If it is a row, put a tab or a | between its cells.`];
  if (blank.some(({ column }) => column === ROLL)) return [`${where}: It has no roll.`];
  const faults = given.flatMap((cell) => {
    const why = whyUnwritten(row, cell);
    return why ? `${where}, ${cell.column.label}: ${why}` : [];
  });
  if (faults.length > 0) return faults;

  function fill(before: Cells): Cells {
    // Write blank cells first, so that they cannot erase what another cell sets.
    const [kept, cleared] = [written(before, given), written(before, [...blank, ...given])];
    for (const { label, show } of blank.map(({ column }) => column))
      if (show(kept) !== show(cleared)) blanks.push(`${placer.nameOf(before)}, ${label}: ${show(kept)}`);
    return reading.blanksClear ? cleared : kept;
  }
  const problem = whyUnrolled(row, reading) ?? placer.place(row, where, fill);
  return problem ? [`${where}: ${problem}`] : [];
}
