import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { cellsOf, isCells, type Path } from '@/lib/packs/tree';
import { suggestion } from '@/lib/packs/workbook';
import { counted, oneOf, quoted } from '@/lib/words';
import { idOf } from './ids';
import { Mistake } from './mistake';

/** A value in a game file, and where it is. */
export interface Part<Value = unknown> {
  value: Value;
  path: Path;
}

/** The fields that one thing in the language may have. Each has a description, which the editor shows. */
export type Fields = Record<string, z.ZodType>;

/** The fields that were given. One that was left empty counts as left out. */
export type Given<Known extends Fields> = { [Key in keyof Known]?: Part<z.output<Known[Key]>> };

const YES = /^(yes|on|true)$/i;
const NO = /^(no|off|false)$/i;

export const yesOrNoIn = (value: unknown): boolean | undefined =>
  YES.test(String(value)) ? true : NO.test(String(value)) ? false : undefined;

const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: 'This must be a word or a sentence.',
});

export const words = scalar.transform((value) => String(value).trim());
export const name = words.pipe(
  z
    .string()
    .max(LIMITS.name, `A name is at most ${counted(LIMITS.name, 'character')}.`)
    .refine(
      (text) => idOf(text) && !text.includes('\n'),
      'A name is one line, with a letter or a digit in it.',
    ),
);
export const whole = z.int({
  error: ({ input }) =>
    `This must be a whole number${typeof input === 'string' && /^-?\d+$/.test(input) ? ', with no quotation marks' : ''}.`,
});
export const yesOrNo = z
  .unknown()
  .transform(yesOrNoIn)
  .pipe(z.boolean('This must be yes or no.'))
  .meta({ choices: ['yes', 'no'] });
/** A formula, a list or steps, which are read where they are used. */
export const anything = z.unknown();

/** What is written inside a field, alone or in a list: steps, some fields, or things under names that a GM chooses. */
export type Inside = 'steps' | 'formula' | { fields: Fields; open?: true } | { named: Inside };

/** `anything`, which tells the editor what to offer inside it. */
export const holding = (inside: Inside): z.ZodUnknown => anything.meta({ inside });
export const someSteps = holding('steps');
export const formulasByName = holding({ named: 'formula' });

export const among = <const Word extends string>(...choices: Word[]): z.ZodType<Word> =>
  words
    .transform((text) => text.toLowerCase())
    .pipe(z.enum(choices, `This must be ${oneOf(choices)}.`))
    .meta({ choices });

export function read<Value>(schema: z.ZodType<Value>, { value, path }: Part): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Mistake(result.error.issues[0]?.message ?? '', path);
}

/** The entries of a list. Anything else is a list of one. */
export const itemsIn = ({ value, path }: Part): Part[] =>
  Array.isArray(value)
    ? value.map((item, index) => ({ value: item, path: [...path, index] }))
    : [{ value, path }];

/** Things that a GM has named, in the order written. */
export function namedIn(part: Part | undefined, what: string, most = Infinity): (Part & { name: string })[] {
  if (!part) return [];
  if (!isCells(part.value))
    throw new Mistake(`Give each ${what} a name, then a colon, and no dash.`, part.path);
  return Object.entries(part.value).map(([key, value], index) => {
    const path = [...part.path, key];
    if (index === most) throw new Mistake(`There can be at most ${counted(most, what)}.`, path);
    return { name: read(name, { value: key, path }), value, path };
  });
}

const SPELLINGS = new Map([
  ['color', 'colour'],
  ['favor', 'favour'],
]);

/** A field's name, whatever its letter case and spacing. */
export function fieldName(key: string): string {
  const plain = idOf(key).replaceAll('-', ' ');
  return SPELLINGS.get(plain) ?? plain;
}

/** `what` has its article: "A roll". */
export function fieldsIn<Known extends Fields>(known: Known, part: Part, what: string): Given<Known> {
  const names = Object.keys(known);
  if (!isCells(part.value))
    throw new Mistake(`${what} is written as fields, such as "${names[0]}:" and then its value.`, part.path);
  const given: Record<string, Part> = {};
  for (const [key, value] of Object.entries(cellsOf(part.value))) {
    const [field, path] = [fieldName(key), [...part.path, key]];
    const schema = Object.hasOwn(known, field) && known[field];
    const indent =
      value && typeof value === 'object' ? ' If that is part of what is above it, indent it further.' : '';
    if (!schema)
      throw new Mistake(
        `${what} has no ${quoted(key)}.${suggestion(key, names) || `${indent} It can have ${oneOf(names)}.`}`,
        path,
      );
    if (value !== null) given[field] = { value: read(schema, { value, path }), path };
  }
  return given as Given<Known>;
}

export function needed<Value>(field: Part<Value> | undefined, { path }: Part, message: string): Part<Value> {
  if (!field) throw new Mistake(message, path);
  return field;
}
