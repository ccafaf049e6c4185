import { readFaces, type Pool } from '@/lib/dice/reading';
import type { PromptBase, Asking } from './common';

/** How a result feels to the person that it happens to. */
export type Tone = 'triumph' | 'disaster' | 'plain';

/** The totals that give one result. A target number is a table of two rows, each open at one end. */
export interface RollRow {
  from?: number;
  to?: number;
  label: string;
  detail?: string;
  tone?: Tone;
}

export interface Roll extends PromptBase, Pool {
  /** Names this roll within its batch, whose rolls share one title: "Strength". */
  name?: string;
  modifiers?: readonly { label: string; value: number }[];
  rows: readonly RollRow[];
  /** Says that a higher total is better, so that the rarest totals are triumphs and disasters. */
  graded?: boolean;
}

export interface RollPrompt extends Roll {
  kind: 'roll';
  /** The later rolls of its batch, which go in the same command. */
  ahead: readonly Roll[];
}

export const modifierOf = (spec: Pick<Roll, 'modifiers'>): number =>
  (spec.modifiers ?? []).reduce((sum, { value }) => sum + value, 0);

export const totalOf = (spec: Pick<Roll, 'reading' | 'modifiers'>, faces: readonly number[]): number =>
  readFaces(faces, spec.reading) + modifierOf(spec);

export const covers = (
  { from = -Infinity, to = Infinity }: Pick<RollRow, 'from' | 'to'>,
  total: number,
): boolean => total >= from && total <= to;

/** Rolls, and returns the total with its modifiers. */
export function* roll(spec: Roll, ahead: readonly Roll[] = []): Asking<RollPrompt, number> {
  // Field by field, since a spec may hold more than a prompt, and spreading one is slow.
  const { step, title, name, help, tables, folded, leadsNowhere, figures } = spec;
  const { dice, reading, modifiers, rows, graded } = spec;
  const prompt = {
    kind: 'roll',
    step,
    title,
    name,
    help,
    tables,
    folded,
    leadsNowhere,
    figures,
    dice,
    reading,
    modifiers,
    rows,
    graded,
    ahead,
  } satisfies Record<keyof RollPrompt, unknown> & RollPrompt;
  return totalOf(prompt, (yield prompt) as number[]);
}

/** Rolls, for a rule that reads each die. */
export function* rollForFaces(spec: Roll): Asking<RollPrompt, number[]> {
  return (yield { kind: 'roll', ...spec, ahead: [] }) as number[];
}

/** Makes several rolls in one click. `apply` cannot yield, so no prompt can split the batch. */
export function* rollBatch<Spec extends Roll>(
  specs: readonly Spec[],
  apply: (total: number, spec: Spec) => void,
): Asking<RollPrompt, void> {
  for (const [index, spec] of specs.entries()) apply(yield* roll(spec, specs.slice(index + 1)), spec);
}
