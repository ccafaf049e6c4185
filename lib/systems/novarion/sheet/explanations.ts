import type { SheetItem } from '@/lib/engine/sheet';
import { CYBERWARE } from '../rules/holdings';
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

export const implantsExplained = (subject: Subject): SheetItem[] =>
  [...new Set(CYBERWARE.of(subject))].flatMap(({ id, name, text }) =>
    text ? { id: `about.${id}`, label: name, value: text } : [],
  );
