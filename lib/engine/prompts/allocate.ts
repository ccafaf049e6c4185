import { counted, quoted } from '@/lib/words';
import type { Figure } from '../figures';
import { dictionary } from '../life';
import { amountOf, isAmounts, unknownIdIn, type Amounts } from './amounts';
import { drawWeighted, type PromptBase, type Asking, type Offer, type Random } from './common';

export interface AllocateRow extends Offer {
  /** The level before anything is allocated. */
  base: number;
  /** The limits on the level afterwards. */
  min: number;
  max: number;
  /** Points for each level. */
  cost: number;
  /** A higher limit than `max`, which only one row of the prompt may use. */
  stretch?: number;
  /** Sentences that name the rule behind a limit, in place of the plain "cannot be above". */
  whyMin?: string;
  whyMax?: string;
  /** Rows that cannot be raised together with this one. */
  excludes?: { ids: readonly string[]; reason: string };
}

export interface AllocatePrompt extends PromptBase {
  kind: 'allocate';
  /** All must be spent, except any that no row can take. */
  points: number;
  /** If set, points may be left unspent, and this is the warning shown. */
  leftover?: string;
  /** Points that are left are kept for later, and so are not lost. */
  kept?: boolean;
  /** The points take levels away. */
  lowers?: boolean;
  rows: readonly AllocateRow[];
  /** The error when a second row goes past its `max`. Required if any row has a `stretch`. */
  oneStretch?: string;
  /** If set, each row must reach its `max` before the next is begun, and this is the error otherwise. */
  fillInTurn?: string;
  /** What a half-made allocation would lead to. It may be under a minimum, but breaks no other limit. */
  preview?(allocation: Allocation): Figure[];
}

/** The levels moved in each row, by its id. */
export type Allocation = Amounts;

export function* allocate(spec: Omit<AllocatePrompt, 'kind'>): Asking<AllocatePrompt, Allocation> {
  return (yield { kind: 'allocate', ...spec }) as Allocation;
}

export const levelAfter = (prompt: AllocatePrompt, allocation: Allocation, row: AllocateRow): number =>
  row.base + amountOf(allocation, row) * (prompt.lowers ? -1 : 1);

export const pointsLeft = (prompt: AllocatePrompt, allocation: Allocation): number =>
  movedRows(prompt, allocation).reduce(
    (left, row) => left - amountOf(allocation, row) * row.cost,
    prompt.points,
  );

const belowMin = (row: AllocateRow): string => row.whyMin ?? `${row.label} cannot be below ${row.min}.`;

/** Why a row cannot have moved so many levels, whatever the other rows do. */
function rowBreach(prompt: AllocatePrompt, row: AllocateRow, levels: number): string | undefined {
  if (row.closed) return row.closed;
  if (prompt.lowers) return row.base - levels < row.min ? belowMin(row) : undefined;
  const top = row.stretch ?? row.max;
  return row.base + levels > top ? (row.whyMax ?? `${row.label} cannot be above ${top}.`) : undefined;
}

/** Why the rows that have moved cannot have done so together. */
function jointBreach(
  prompt: AllocatePrompt,
  levelsIn: (row: AllocateRow) => number,
  moved: AllocateRow[],
): string | undefined {
  const several = (test: (level: number, max: number) => boolean): boolean =>
    moved.filter((row) => test(row.base + levelsIn(row) * (prompt.lowers ? -1 : 1), row.max)).length > 1;
  if (prompt.oneStretch && several((level, max) => level > max)) return prompt.oneStretch;
  if (prompt.fillInTurn && several((level, max) => level < max)) return prompt.fillInTurn;
  const ids = new Set(moved.map(({ id }) => id));
  return moved.find(({ excludes }) => excludes?.ids.some((id) => ids.has(id)))?.excludes?.reason;
}

const movedRows = (prompt: AllocatePrompt, allocation: Allocation): AllocateRow[] =>
  Object.keys(allocation).length > 0 ? prompt.rows.filter((row) => amountOf(allocation, row) > 0) : [];

/** What is wrong with a partial allocation that spending more points could not fix. */
export function allocateBreach(prompt: AllocatePrompt, value: unknown): string | undefined {
  if (!isAmounts(value)) return 'Give a whole number of levels, 0 or more, for each row.';
  const unknownId = unknownIdIn(value, prompt.rows);
  if (unknownId !== undefined) return `${quoted(unknownId)} is not on offer in ${prompt.title}.`;
  const moved = movedRows(prompt, value);
  const breach =
    moved.map((row) => rowBreach(prompt, row, amountOf(value, row))).find(Boolean) ??
    jointBreach(prompt, (row) => amountOf(value, row), moved);
  const left = pointsLeft(prompt, value);
  if (breach || left >= 0) return breach;
  return `That takes ${counted(prompt.points - left, 'point')}, and you have ${prompt.points}.`;
}

const hasExclusions = ({ rows }: AllocatePrompt): boolean => rows.some(({ excludes }) => excludes);

/** Tests whether a row could take one more level. */
function roomTest(prompt: AllocatePrompt, allocation: Allocation): (row: AllocateRow) => boolean {
  const moved = movedRows(prompt, allocation);
  const left = moved.reduce((points, row) => points - amountOf(allocation, row) * row.cost, prompt.points);
  const joint = prompt.fillInTurn || hasExclusions(prompt);
  return (row) => {
    const levels = moved.includes(row) ? amountOf(allocation, row) + 1 : 1;
    if (row.cost > left || rowBreach(prompt, row, levels)) return false;
    if (!joint && row.base + levels <= row.max) return true;
    const levelsIn = (other: AllocateRow): number => (other === row ? levels : amountOf(allocation, other));
    return !jointBreach(prompt, levelsIn, levels > 1 ? moved : [...moved, row]);
  };
}

export const rowsWithRoom = (prompt: AllocatePrompt, allocation: Allocation): AllocateRow[] =>
  prompt.rows.filter(roomTest(prompt, allocation));

export const hasRoom = (prompt: AllocatePrompt, allocation: Allocation): boolean =>
  prompt.rows.some(roomTest(prompt, allocation));

/** The least that the rows' minimums demand. */
export const leastAllocation = (prompt: AllocatePrompt): Allocation =>
  Object.fromEntries(
    prompt.rows.filter((row) => row.base < row.min).map((row) => [row.id, row.min - row.base]),
  );

export function allocateProblem(prompt: AllocatePrompt, value: unknown): string | undefined {
  const breach = allocateBreach(prompt, value);
  if (breach || !isAmounts(value)) return breach;
  const short = prompt.rows.find((row) => levelAfter(prompt, value, row) < row.min);
  if (short) return belowMin(short);
  if (prompt.leftover || !hasRoom(prompt, value)) return undefined;
  return `You have ${counted(pointsLeft(prompt, value), 'point')} still to place.`;
}

export function allocationInWords(prompt: AllocatePrompt, allocation: Allocation): string {
  const sign = prompt.lowers ? '−' : '+';
  const moves = movedRows(prompt, allocation).map(
    (row) => `${row.label} ${sign}${amountOf(allocation, row)}`,
  );
  return moves.join(', ') || 'Nothing';
}

export function autoAllocate(prompt: AllocatePrompt, random: Random): Allocation {
  const allocation = Object.assign(dictionary<number>(), leastAllocation(prompt));
  const joint = prompt.fillInTurn || hasExclusions(prompt);
  let left = pointsLeft(prompt, allocation);
  let open = rowsWithRoom(prompt, allocation);
  const dearest = open.reduce((most, { cost }) => Math.max(most, cost), 0);
  while (open.length > 0) {
    const row = drawWeighted(open, random);
    const levels = (allocation[row.id] = amountOf(allocation, row) + 1);
    left -= row.cost;
    // Most points close no row but their own, so the others need not be looked at again.
    if (joint || (prompt.oneStretch && row.base + levels >= row.max)) open = rowsWithRoom(prompt, allocation);
    else if (rowBreach(prompt, row, levels + 1)) open = open.filter((other) => other !== row);
    if (left < dearest) open = open.filter(({ cost }) => cost <= left);
  }
  return allocation;
}
