import type { Steps } from '@/lib/engine/prompts';
import { covers, roll, rollBatch, type Roll, type RollRow, type Tone } from '@/lib/engine/prompts/roll';

/** The totals that give a row. An end that is left out is open. */
type Range = Pick<RollRow, 'from' | 'to'>;

/** The rows that a player sees, and at the same places the results that the procedure gets. */
export interface RollTable<Result> {
  rows: readonly RollRow[];
  results: readonly Result[];
}

export type TableRoll<Result> = Roll & RollTable<Result>;

type Label<Result> = (result: Result) => string;
type Detail<Result> = (result: Result) => string | undefined;

const tableOf = <Result>(
  results: readonly Result[],
  rangeOf: (result: Result, place: number) => Range,
  label: Label<Result>,
  detail?: Detail<Result>,
): RollTable<Result> => ({
  results,
  rows: results.map((result, place) => {
    const { from, to } = rangeOf(result, place);
    return { from, to, label: label(result), detail: detail?.(result) };
  }),
});

/** A table whose results each have their own `from` and `to`. */
export const byRange = <Result extends Range>(
  results: readonly Result[],
  label: Label<Result>,
  detail?: Detail<Result>,
): RollTable<Result> => tableOf(results, (result) => result, label, detail);

/** A table with one result for each face of a die. */
export const byFace = <Result>(
  results: readonly Result[],
  label: Label<Result>,
  detail?: Detail<Result>,
): RollTable<Result> => tableOf(results, (_, place) => ({ from: place + 1, to: place + 1 }), label, detail);

/** The same table, with a tone for each row. */
export const toned = <Result>(
  { rows, results }: RollTable<Result>,
  tone: (result: Result) => Tone,
): RollTable<Result> => ({
  results,
  rows: rows.map(({ from, to, label, detail }, place) => ({
    from,
    to,
    label,
    detail,
    tone: tone(nth(results, place + 1)),
  })),
});

export function numbersFrom(least: number, most: number): number[] {
  const numbers: number[] = [];
  for (let number = least; number <= most; number++) numbers.push(number);
  return numbers;
}

/** A table with a row for each total, whose result is that total. */
export const byTotal = (least: number, most: number, label: Label<number>): RollTable<number> =>
  tableOf(numbersFrom(least, most), (total) => ({ from: total, to: total }), label);

/** Counts from 1, as a die does. */
export function nth<Item>(items: readonly Item[], number: number): Item {
  const item = items[number - 1];
  if (item === undefined) throw new Error(`A table of ${items.length} has no entry ${number}`);
  return item;
}

/** Counts from 1. A total that no row has, as a d66 with a modifier can give, reads the next row up, or else the last. */
function rowNumber(rows: readonly Range[], total: number): number {
  const numberOf = (test: (row: Range) => boolean): number => rows.findIndex(test) + 1;
  return numberOf((row) => covers(row, total)) || numberOf(({ to = Infinity }) => total <= to) || rows.length;
}

export const rowAt = <Row extends Range>({ rows }: { rows: readonly Row[] }, total: number): Row =>
  nth(rows, rowNumber(rows, total));

const resultAt = <Result>({ rows, results }: RollTable<Result>, total: number): Result =>
  nth(results, rowNumber(rows, total));

/** Rolls on a table, and returns the result. `ahead` are the later rolls that go in the same click. */
export function* rollOn<Result>(spec: TableRoll<Result>, ahead?: readonly Roll[]): Steps<Result> {
  return resultAt(spec, yield* roll(spec, ahead));
}

/** Rolls on several tables in one click. */
export const rollOnEach = <Spec extends TableRoll<unknown>>(
  specs: readonly Spec[],
  apply: (result: Spec['results'][number], spec: Spec) => void,
): Steps => rollBatch(specs, (total, spec) => apply(resultAt(spec, total), spec));
