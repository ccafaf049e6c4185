import { LIMITS } from '@/lib/limits';
import type { Field } from './fields';
import type { MoveResult, Plan } from './move';
import type { TrackChange } from './track';

export const amountField = (label = 'Amount', max: number = LIMITS.total): Field => ({
  kind: 'number',
  id: 'amount',
  label,
  min: 1,
  max,
  initial: 1,
});

/** A result that says what became of each track. A change with no words goes unsaid. */
export const changed = (changes: readonly TrackChange[], more?: Partial<MoveResult>): MoveResult => ({
  result: changes.flatMap(({ words }) => words || []).join(', '),
  changes: changes.map(({ words, ...change }) => change),
  ...more,
});

/** The plan of a quick change to some tracks. */
export const changing = (title: string, ...result: Parameters<typeof changed>): Plan => ({
  title,
  dice: [],
  read: () => changed(...result),
});
