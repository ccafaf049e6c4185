import { sheetViewOf } from '@/lib/views/sheet';
import { explain } from '@/lib/views/explain';

export const itemsAt = ({ character }) => sheetViewOf(character).sheet.sections.flatMap(({ items }) => items);

/** What opens behind the item of that label: each change in words, with the steps of its entries. */
export function behind(table, label) {
  const { id, from = [] } = itemsAt(table).find((item) => item.label === label);
  return explain(table.character, [id, ...from]).steps.map(({ change, entries }) => [
    change,
    ...entries.map((seq) => table.entries[seq].step ?? table.entries[seq].kind),
  ]);
}
