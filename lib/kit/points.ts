import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import {
  hasRoom,
  leastAllocation,
  type AllocatePrompt,
  type AllocateRow,
  type Allocation,
} from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { allOf } from '@/lib/words';
import type { Named } from './rows';

export type PointsSpec = Omit<AllocatePrompt, 'kind'>;

/** A row that starts at 0 and costs one point a level, unless `limits` says otherwise. */
export const pointsRow = (row: Named, limits: Partial<AllocateRow> & { max: number }): AllocateRow => ({
  id: row.id,
  label: row.name,
  base: 0,
  min: 0,
  cost: 1,
  ...limits,
  closed: barred(row) ?? limits.closed,
});

/** Asks only where there is something to decide. Points that no row can take are lost. */
export function* spendPoints(spec: PointsSpec): Steps<Allocation> {
  const prompt: AllocatePrompt = { kind: 'allocate', ...spec };
  const least = leastAllocation(prompt);
  return hasRoom(prompt, least) ? ((yield prompt) as Allocation) : least;
}

/** The rows that took any points, in their order. */
export const rowsTaken = <Row extends AllocateRow>(rows: readonly Row[], allocation: Allocation): Row[] =>
  rows.filter((row) => amountOf(allocation, row) > 0);

/** The three skills that took the most points, for the story: "piloting, gunnery and law, among other things". */
export function chiefSkills(
  rows: readonly AllocateRow[],
  allocation: Allocation,
  say = ({ label }: AllocateRow): string => label,
): string {
  const taken = rowsTaken(rows, allocation).sort((a, b) => amountOf(allocation, b) - amountOf(allocation, a));
  return `${allOf(taken.slice(0, 3).map(say)) || 'nothing of use'}${taken.length > 3 ? ', among other things' : ''}`;
}
