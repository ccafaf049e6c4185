import { counted, quoted } from '@/lib/words';
import { drawWeighted, type Asked, type Asking, type Offer, type Random } from './common';

export interface AllocateRow extends Offer {
  /** The level before anything is allocated. */
  base: number;
  /** The limits on the level afterwards. */
  min: number;
  max: number;
  /** Points for each level. */
  cost: number;
}

export interface AllocatePrompt extends Asked {
  kind: 'allocate';
  /** Must be spent, but for what no row can take. */
  points: number;
  /** The points take levels away. */
  lowers?: boolean;
  rows: readonly AllocateRow[];
}

/** The levels moved in each row, by its id. Rows that do not move are left out. */
export type Allocation = Record<string, number>;

export function* allocate(spec: Omit<AllocatePrompt, 'kind'>): Asking<AllocatePrompt, Allocation> {
  return (yield { kind: 'allocate', ...spec }) as Allocation;
}

export const levelsIn = (allocation: Allocation, row: AllocateRow): number =>
  (Object.hasOwn(allocation, row.id) && allocation[row.id]) || 0;

export const levelAfter = (prompt: AllocatePrompt, allocation: Allocation, row: AllocateRow): number =>
  row.base + levelsIn(allocation, row) * (prompt.lowers ? -1 : 1);

export const pointsLeft = (prompt: AllocatePrompt, allocation: Allocation): number =>
  prompt.rows.reduce((left, row) => left - levelsIn(allocation, row) * row.cost, prompt.points);

/** The rows that could take one more level. */
export function rowsWithRoom(prompt: AllocatePrompt, allocation: Allocation): AllocateRow[] {
  const left = pointsLeft(prompt, allocation);
  return prompt.rows.filter((row) => {
    const level = levelAfter(prompt, allocation, row);
    return row.cost <= left && (prompt.lowers ? level > row.min : level < row.max);
  });
}

/** The least that the rows' minimums demand. */
export const leastAllocation = (prompt: AllocatePrompt): Allocation =>
  Object.fromEntries(
    prompt.rows.filter((row) => row.base < row.min).map((row) => [row.id, row.min - row.base]),
  );

export const isAllocation = (value: unknown): value is Allocation =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every((levels) => Number.isInteger(levels) && levels >= 0);

export function allocateProblem(prompt: AllocatePrompt, value: unknown): string | undefined {
  if (!isAllocation(value)) return 'Give a whole number of levels, 0 or more, for each row.';
  const stranger = Object.keys(value).find((id) => !prompt.rows.some((row) => row.id === id));
  if (stranger !== undefined) return `${quoted(stranger)} is not on offer in ${prompt.title}.`;
  for (const row of prompt.rows) {
    if (levelAfter(prompt, value, row) > row.max) return `${row.label} cannot be above ${row.max}.`;
  }
  for (const row of prompt.rows) {
    if (levelAfter(prompt, value, row) < row.min) return `${row.label} cannot be below ${row.min}.`;
  }
  const left = pointsLeft(prompt, value);
  if (left < 0) return `That takes ${counted(prompt.points - left, 'point')}, and you have ${prompt.points}.`;
  if (rowsWithRoom(prompt, value).length > 0) return `You have ${counted(left, 'point')} still to place.`;
}

export const withoutZeros = (allocation: Allocation): Allocation =>
  Object.fromEntries(Object.entries(allocation).filter(([, levels]) => levels !== 0));

export function allocationInWords(prompt: AllocatePrompt, allocation: Allocation): string {
  const moves = prompt.rows
    .filter((row) => levelsIn(allocation, row) > 0)
    .map((row) => `${row.label} ${prompt.lowers ? '−' : '+'}${levelsIn(allocation, row)}`);
  return moves.join(', ') || 'Nothing';
}

export function autoAllocate(prompt: AllocatePrompt, random: Random): Allocation {
  const allocation = leastAllocation(prompt);
  for (let open; (open = rowsWithRoom(prompt, allocation)).length > 0;) {
    const row = drawWeighted(open, random);
    allocation[row.id] = levelsIn(allocation, row) + 1;
  }
  return allocation;
}
