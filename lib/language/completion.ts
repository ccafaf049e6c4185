import type { z } from 'zod';
import { GAME_LIMITS } from '@/lib/limits';
import { cursorAfter, type Level } from './cursor';
import { FILE } from './file';
import { FUNCTIONS } from './formula/functions';
import type { Loaded } from './load';
import { kindInWords } from './names';
import { fieldName, type Fields, type Inside } from './parts';
import { VERBS } from './steps';
import { WHEN } from './steps/common';

// What can be written at the cursor. It all comes from the schemas that the file is read with.

export interface Suggestion {
  label: string;
  /** What is typed in, if not the label. */
  text?: string;
  /** A word or two on what it is. */
  kind?: string;
  about?: string;
}

/** The names that a game has made up, as plain data. */
export interface Vocabulary {
  names: Suggestion[];
  columns: Suggestion[];
}

/** As much as could be read of a text. */
export function vocabularyOf({ file, game }: Loaded): Vocabulary | undefined {
  if (!file) return undefined;
  const listed = [
    ...file.written.flatMap(({ table }) => table.rows.map(({ name }) => [String(name), 'a row'] as const)),
    ...file.written.map(({ table }) => [table.title, 'a table'] as const),
    ...file.traits.map(({ name }) => [name, 'a trait'] as const),
  ];
  const known = game?.names.all().flatMap((name) => {
    const meaning = game.names.find(name);
    return meaning ? [[name, kindInWords(meaning)] as const] : [];
  });
  const columns = new Set(file.written.flatMap(({ columns }) => columns.map(({ title }) => title)));
  return {
    names: [...new Map(known ?? listed)].map(([label, kind]) => ({ label, kind })),
    columns: [...columns].map((label) => ({ label, kind: 'a column' })),
  };
}

/** A step's fields are those of its verb. Until it has one, they are the verbs, and `when`, which may come first. */
function stepFields(keys: readonly string[]): Fields {
  const names = keys.map(fieldName);
  const [, verb] = [...VERBS].find(([name]) => names.includes(name)) ?? [];
  const verbs = [...VERBS].map(([name, { fields }]) => [name, fields[name]]);
  return verb?.fields ?? { ...Object.fromEntries(verbs), ...WHEN };
}

const insideOf = (schema?: z.ZodType): Inside | undefined => schema?.meta()?.inside as Inside | undefined;

const fieldsOf = (inside: Inside | undefined, keys: readonly string[]): Fields | undefined =>
  inside === 'steps'
    ? stepFields(keys)
    : typeof inside === 'object' && 'fields' in inside
      ? inside.fields
      : undefined;

/** What is written inside these levels, and the field that it is the value of. */
export function placeIn(levels: readonly Level[]): { inside?: Inside; schema?: z.ZodType } {
  let inside: Inside | undefined = { fields: FILE };
  let schema: z.ZodType | undefined;
  for (const { keys } of levels) {
    const fields: Fields = fieldsOf(inside, keys ?? []) ?? {};
    if (!keys) {
      // A chapter, a table or a section of the sheet may be written as a plain list, of its steps, rows or lines.
      if (!schema) inside = insideOf(fields.steps ?? fields.rows ?? fields.show) ?? inside;
      continue;
    }
    const field = fieldName(keys.at(-1) ?? '');
    schema = Object.hasOwn(fields, field) ? fields[field] : undefined;
    inside = typeof inside === 'object' && 'named' in inside ? inside.named : insideOf(schema);
  }
  return { inside, schema };
}

const functions = (): Suggestion[] =>
  [...FUNCTIONS].map(([label, { usage, about }]) => ({ label, text: `${label}(`, kind: usage, about }));

/** The last name in a formula or a list, as far as it has been typed. */
const lastName = (typed: string): string =>
  typed
    .split(/[^\p{L}\p{M}\p{N} ’-]|(?<=^| )(?:and|or|not|in|-|-?\d+) /u)
    .at(-1)
    ?.trimStart() ?? '';

export interface Completion {
  /** The text before the cursor that a suggestion takes the place of. */
  typed: string;
  suggestions: Suggestion[];
}

/** `before` is the text up to the cursor. */
export function completionAfter(before: string, { names, columns }: Vocabulary): Completion {
  const { levels, naming, typed } = cursorAfter(before);
  if (/(^| )#/.test(typed) || typed.length > GAME_LIMITS.text) return { typed: '', suggestions: [] };
  const { inside, schema } = placeIn(naming ? levels.slice(0, -1) : levels);
  if (naming || (inside === 'steps' && !levels.at(-1)?.keys)) {
    const keys = levels.at(-1)?.keys ?? [];
    const fields = fieldsOf(inside, keys);
    const known = Object.entries(fields ?? {}).map(([label, { description }]) => ({
      label,
      about: description,
    }));
    const isOpen = typeof inside === 'object' && 'open' in inside;
    const takesNames = typeof inside === 'object' && 'named' in inside && inside.named === 'formula';
    const offered = [...known, ...(isOpen ? columns : takesNames ? names : [])].filter(
      ({ label }) => !keys.map(fieldName).includes(fieldName(label)),
    );
    if (inside) return { typed, suggestions: offered.map((each) => ({ ...each, text: `${each.label}: ` })) };
  }
  const choices = schema?.meta()?.choices as string[] | undefined;
  if (choices) return { typed, suggestions: choices.map((label) => ({ label })) };
  const name = lastName(typed);
  if (/\S\.$/.test(typed.slice(0, typed.length - name.length)) && !/\. +[^.]*$/.test(typed))
    return { typed: name, suggestions: name || schema?.def.type === 'unknown' ? columns : [] };
  const isFormula =
    !schema || schema.def.type === 'unknown' || typed.lastIndexOf('{') > typed.lastIndexOf('}');
  return { typed: name, suggestions: isFormula ? [...names, ...functions()] : names };
}
