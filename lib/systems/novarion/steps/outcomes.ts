import type { Steps } from '@/lib/engine/prompts';
import { roll, type Roll, type RollRow } from '@/lib/engine/prompts/roll';
import { perRow } from '@/lib/memo';
import type { Outcome, Tables } from '../pack/schema';
import type { NovarionLife } from '../rules/traits';
import { effectInWords } from '../rules/words';
import { applyGains, gainsOf } from './gains';

/** A row without totals of its own takes the face that matches its place. */
type Result = Outcome & { from?: number; to?: number; exits?: boolean };

export function outcomeInWords(tables: Tables, { effects, exits }: Result): string {
  const parts = [...effects.map((effect) => effectInWords(tables, effect)), ...(exits ? ['Forced out'] : [])];
  return parts.join(', ') || 'No lasting effect';
}

export const rowsOf = perRow((tables: Tables, results: readonly Result[]): readonly RollRow[] =>
  results.map((result, index) => ({
    from: result.from ?? index + 1,
    to: result.to ?? index + 1,
    label: outcomeInWords(tables, result),
    detail: result.text,
  })),
);

/** The pack's schema has the rows in order and without gaps. A total past the end reads the last. */
export function resultFor<Row extends Result>(results: readonly Row[], total: number): Row {
  const result = results.find(({ to }, index) => total <= (to ?? index + 1)) ?? results.at(-1);
  if (!result) throw new Error('A table has no rows');
  return result;
}

/** Rolls on a Growth or Mishap table, tells the row's story and applies it. */
export function* rollOutcome<Row extends Result>(
  life: NovarionLife,
  results: readonly Row[],
  spec: Omit<Roll, 'rows'>,
  kind: 'Growth' | 'Mishap',
): Steps<Row> {
  const result = resultFor(results, yield* roll({ rows: rowsOf(life.tables, results), ...spec }));
  life.tell(kind === 'Mishap' ? `Mishap: ${result.text}` : result.text);
  yield* applyGains(life, gainsOf(result.effects, { step: spec.step, title: kind }));
  return result;
}
