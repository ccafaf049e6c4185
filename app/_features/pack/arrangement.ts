import type { Workbook } from '@/lib/packs/workbook';
import { backlinksTo } from '@/lib/packs/companions';
import { fieldOf, fieldsOf, isOwnId, isProse, type ListShape, type Shape } from '@/lib/packs/shape';
import { cellsOf } from '@/lib/packs/tree';
import { inWords } from '@/lib/packs/words';

const MOST_COLUMNS = 7;

export const isScalar = ({ kind }: Shape): boolean => kind !== 'list' && kind !== 'group' && kind !== 'union';

/** The fields of a list's entries that the GM fills in. Ids and keys are generated. */
export const filledIn = (list: ListShape): Shape[] =>
  fieldsOf(list).filter((field) => !isOwnId(field) && field.key !== 'off' && !list.each?.includes(field.key));

/** Whether a table's rows are too complex for a grid, so that each opens as a form. */
export function opensRows(workbook: Workbook, table: string): boolean {
  const fields = filledIn(workbook.listAt([table, 'rows']).shape);
  return (
    fields.length > MOST_COLUMNS ||
    !fields.every((field) => isScalar(field) || field.per) ||
    backlinksTo(workbook, table).length > 0
  );
}

export const isBarrable = (list: ListShape): boolean => !!fieldOf(list, 'off');

const JOINERS: Record<string, Shape['joiner']> = { all: 'and', any: 'or' };

/** An all-or-any field only qualifies the list before it, and means nothing alone. */
const isQuantifier = ({ kind, labels }: Shape): boolean =>
  kind === 'choice' && !!labels && Object.keys(labels).every((id) => id in JOINERS);

/** A row in one line. */
export function summaryOf(workbook: Workbook, list: ListShape, row: unknown): string {
  const cells = cellsOf(row);
  const fields = filledIn(list).filter(({ key }) => key !== 'name');
  const parts = fields.slice(0, 5).flatMap((field, index) => {
    const value = cells[field.key];
    if (isQuantifier(field)) return [];
    if (field.kind === 'flag') return value ? field.label : [];
    const next = fields[index + 1];
    const joiner = next && isQuantifier(next) ? JOINERS[String(cells[next.key])] : field.joiner;
    const words = inWords(workbook, { ...field, joiner }, value);
    if (!words) return [];
    // A short optional cell, such as a target, means little without its heading.
    const speaks = isProse(field) || (field.kind === 'text' && !field.optional);
    return speaks || field.each ? words : `${field.label}: ${words}`;
  });
  return parts.join(' · ');
}
