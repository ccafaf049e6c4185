import type { Term } from '@/lib/engine/glossary';
import { glossaryOf, jargon } from '@/lib/kit';
import { idOf } from './ids';
import type { Row } from './model';
import type { Names } from './names';
import { read, words, type Part } from './parts';

/** One entry of `words`. Its name has the ways of writing it, with commas between. */
export const readWord = (part: Part & { name: string }): Term[] =>
  jargon({
    [part.name
      .split(/[,|]/)
      .map((form) => form.trim())
      .filter(Boolean)
      .join('|')]: read(words, part),
  });

/** A score with an id of its own is often written by it: "Str 8+". */
const formsOf = ({ id, name, valueId }: Row): string[] | undefined =>
  valueId && id !== idOf(name) ? [id.charAt(0).toUpperCase() + id.slice(1)] : undefined;

function termOf(row: Row): Term | [] {
  const { id, name, table } = row;
  const meaning = row.words('about');
  return meaning ? { id, name, kind: table?.name ?? '', meaning, forms: formsOf(row) } : [];
}

/** All that has an `about`, and the game's `words`. */
export const termsIn = glossaryOf(({ names, terms }: { names: Names; terms: Term[] }) => [
  [...names.tables.values()].flatMap(({ rows }) => rows.flatMap(termOf)),
  names.traits.flatMap(({ name, about }) => (about ? { name, kind: 'On the sheet', meaning: about } : [])),
  terms,
]);
