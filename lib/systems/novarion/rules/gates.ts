import { textIn } from '@/lib/engine/life';
import { barred } from '@/lib/engine/pack';
import { oneOf } from '@/lib/words';
import type { CharacterClass, Focus, Tables } from '../pack/schema';
import { allCallings, classById, focusById } from './catalogue';
import { hasServed } from './service';
import { polityOf, type Subject } from './traits';

/** A pairing is under the gates of both its halves. */
const partsOf = (row: CharacterClass): string[] => [row.id, ...(row.partials ?? [])];

/** Why a focus and a class cannot go together. */
export function focusClash(tables: Tables, focus: Focus, row: CharacterClass): string | undefined {
  const { name, needsClass, barsClass } = focus;
  if (needsClass && !partsOf(row).includes(needsClass)) {
    return `${name} needs the ${classById(tables, needsClass).name} class, whole or partial.`;
  }
  if (barsClass && partsOf(row).includes(barsClass)) {
    return `${name} bars the ${classById(tables, barsClass).name} class, whole or partial.`;
  }
}

function careerGate(subject: Subject, { id, name, needsCareer }: CharacterClass): string | undefined {
  const polity = polityOf(subject);
  if (!needsCareer && !polity.careerClasses.includes(id)) return undefined;
  const doors = allCallings(subject.tables).filter(
    (calling) => calling.opensClasses.includes(id) && polity.careers.includes(calling.id),
  );
  if (doors.some((calling) => hasServed(subject, calling))) return undefined;
  if (doors.length === 0) return `No career in ${polity.name} opens the ${name} class.`;
  return `The ${name} class needs a term in ${oneOf(doors.map((calling) => calling.name))}.`;
}

export function inherentFocusOf({ values, tables }: Subject): Focus | undefined {
  const id = textIn(values, 'inherent-focus');
  return id ? focusById(tables, id) : undefined;
}

/** A pairing is barred with either of its halves. No house rule opens it. */
export const classBarred = (tables: Tables, row: CharacterClass): string | undefined =>
  partsOf(row)
    .map((id) => barred(classById(tables, id)))
    .find(Boolean);

/** Step 7 and ruling 11: why the class is closed to a character with that Inherent Focus. */
export function classGate(
  subject: Subject,
  row: CharacterClass,
  focus: Focus | undefined,
): string | undefined {
  const polity = polityOf(subject);
  const parts = partsOf(row).map((id) => classById(subject.tables, id));
  const outlawed = parts.find(({ id }) => polity.barredClasses.includes(id));
  if (outlawed) return `The ${outlawed.name} class is barred in ${polity.name}.`;
  return (
    classBarred(subject.tables, row) ??
    (focus && focusClash(subject.tables, focus, row)) ??
    parts.map((part) => (part.id === focus?.needsClass ? undefined : careerGate(subject, part))).find(Boolean)
  );
}
