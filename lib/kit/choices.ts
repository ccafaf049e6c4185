import type { Fact, Figure } from '@/lib/engine/figures';
import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick, type Option, type PickPrompt } from '@/lib/engine/prompts/pick';
import type { Named } from './rows';

type PickSpec = Omit<PickPrompt, 'kind' | 'fault'>;

/** The group of closed options at the end of a long list. */
export const CLOSED = 'Closed to you';

/** Asks only if two or more options are open. With none open, there is no answer. */
function* chooseIfAny(spec: PickSpec): Steps<string | undefined> {
  const open = spec.options.filter(({ closed }) => !closed);
  return open.length > 1 ? yield* pick(spec) : open[0]?.id;
}

/** As `chooseIfAny`, where the rules or the pack's schema keep at least one option open. */
export function* choose(spec: PickSpec): Steps<string> {
  const id = yield* chooseIfAny(spec);
  if (id === undefined) throw new Error(`Nothing is open at ${spec.step}`);
  return id;
}

/** A choice among rows of a pack. A row that the GM has barred is always closed. */
export interface RowChoice<Row> extends Omit<PickSpec, 'options' | 'describe' | 'preview'> {
  rows: readonly Row[];
  closed?(row: Row): string | undefined;
  /** Moves the closed rows to a folded group at the end, where they show only their names and reasons. */
  closedLast?: boolean;
  label?(row: Row): string;
  group?(row: Row): string | undefined;
  weight?(row: Row): number;
  // These are called only when the prompt is drawn.
  detail?(row: Row): string | undefined;
  facts?(row: Row): Fact[];
  rollStep?(row: Row): string | undefined;
  preview?(row: Row): Figure[];
}

function rowWith<Row extends Named>(rows: readonly Row[], id: string): Row {
  const row = rows.find((each) => each.id === id);
  if (!row) throw new Error(`"${id}" is not among the rows on offer`);
  return row;
}

function pickSpecOf<Row extends Named>(choice: RowChoice<Row>): PickSpec {
  const { rows, closed, closedLast, label, group, weight, detail, facts, preview, folded } = choice;
  const options: Option[] = [];
  const last: Option[] = [];
  for (const row of rows) {
    const { id, name } = row;
    const reason = barred(row) ?? closed?.(row);
    if (reason && closedLast) last.push({ id, label: name, closed: reason, group: CLOSED });
    else
      options.push({
        id,
        label: label?.(row) ?? name,
        closed: reason,
        group: group?.(row),
        weight: weight?.(row),
      });
  }
  const { step, title, help, tables, leadsNowhere, figures, suggested, grid, whyNot } = choice;
  return {
    step,
    title,
    help,
    tables,
    leadsNowhere,
    figures,
    suggested,
    grid,
    whyNot,
    options: options.concat(last),
    folded: closedLast ? [...(folded ?? []), CLOSED] : folded,
    describe(option: Option) {
      if (option.closed && closedLast) return {};
      const row = rowWith(rows, option.id);
      return { detail: detail?.(row), facts: facts?.(row), rollStep: choice.rollStep?.(row) };
    },
    preview: preview && ((id: string) => preview(rowWith(rows, id))),
  } satisfies Record<keyof PickSpec, unknown>;
}

/** Always asks, even if only one row is open. */
export function* pickRow<Row extends Named>(choice: RowChoice<Row>): Steps<Row> {
  return rowWith(choice.rows, yield* pick(pickSpecOf(choice)));
}

export function* chooseRow<Row extends Named>(choice: RowChoice<Row>): Steps<Row> {
  return rowWith(choice.rows, yield* choose(pickSpecOf(choice)));
}

export function* chooseRowIfAny<Row extends Named>(choice: RowChoice<Row>): Steps<Row | undefined> {
  const id = yield* chooseIfAny(pickSpecOf(choice));
  return id === undefined ? undefined : rowWith(choice.rows, id);
}
