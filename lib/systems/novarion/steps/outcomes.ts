import type { Steps } from '@/lib/engine/prompts';
import type { Roll } from '@/lib/engine/prompts/roll';
import { byRange, rollOn, gainsOf, toned } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import type { Outcome, Tables } from '../pack/schema';
import type { NovarionLife } from '../rules/traits';
import { EFFECTS } from './effects';
import { times } from '../rules/words';

/** A row without totals of its own takes the face that matches its place. */
type Result = Outcome & { from?: number; to?: number; exits?: boolean };

export function outcomeInWords(tables: Tables, { effects, exits }: Result): string {
  const parts = [
    ...effects.map((effect) => EFFECTS.inWords(effect, tables)),
    ...(exits ? ['Forced out'] : []),
  ];
  const count = (part: string): number => parts.filter((each) => each === part).length;
  return [...new Set(parts)].map((part) => times(part, count(part))).join(' · ') || 'No lasting effect';
}

export const outcomeTable = perRow((tables: Tables, results: readonly Result[]) =>
  toned(
    byRange(
      results.map((result, index) => ({ from: index + 1, to: index + 1, ...result })),
      (result) => outcomeInWords(tables, result),
      ({ text }) => text,
    ),
    ({ effects }) => EFFECTS.toneOf(effects, tables),
  ),
);

/** Rolls on a Growth or Mishap table, tells the row's story and applies it. */
export function* rollOutcome(
  life: NovarionLife,
  outcomes: readonly Result[],
  spec: Omit<Roll, 'rows'>,
  kind: 'Growth' | 'Mishap',
): Steps<Result> {
  const table = outcomeTable(life.tables, outcomes);
  const { rows, results } = kind === 'Mishap' ? toned(table, () => 'disaster') : table;
  const result = yield* rollOn({ rows, results, ...spec });
  life.tell(result.text);
  yield* EFFECTS.applyAll(life, gainsOf(result.effects, { step: spec.step, title: kind }));
  return result;
}
