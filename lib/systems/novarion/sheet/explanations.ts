import { listIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { SheetItem } from '@/lib/engine/sheet';
import { benefitMeanings } from '../rules/meanings';
import type { Subject } from '../rules/traits';

/** One line for each kind of benefit that the items show. */
export function benefitsExplained(
  { tables }: Pick<Subject, 'tables'>,
  shown: readonly SheetItem[],
): SheetItem[] {
  const kinds = new Set(shown.map(({ id }) => id.split('.')[0]));
  return benefitMeanings(tables)
    .filter(({ id }) => kinds.has(id))
    .map(({ id, name, text }) => ({ id: `about.${id}`, label: name, value: text }));
}

export const implantsExplained = ({ values, tables }: Subject): SheetItem[] =>
  [...new Set(listIn(values, 'cyberware'))].flatMap((id) => {
    const { name, text } = rowById(tables.cyberware, id);
    return text ? { id: `about.${id}`, label: name, value: text } : [];
  });
