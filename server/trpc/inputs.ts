import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { isVisible, withoutOverrides } from '@/lib/names';
import { counted } from '@/lib/words';

export const idInput = z.string().regex(/^[\w-]{1,64}$/, 'That is not a valid id.');

/** A character's, from an earlier reply. One that no longer fits is ignored. */
export const bookmarkInput = z.string().max(100).optional();

/** An idempotency key, made up by the caller of a procedure that creates something. */
export const orderInput = idInput.optional();

/** What each edited field was when its editing began. If one has changed since, nothing is saved. */
export const seenInput = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
  .default({});

const atMost = (what: string, limit: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(limit, { error: `${what} is at most ${counted(limit, 'character')}.`, abort: true });

const oneLine = (what: string, limit: number = LIMITS.name): z.ZodString =>
  atMost(what, limit).regex(/^[^\p{Cc}\p{Cs}]*$/u, `${what} cannot hold line breaks or control characters.`);

/** Direction overrides come along unseen when a name is pasted, so they are dropped rather than refused. */
export const lineInput = (what: string, limit?: number): z.ZodString =>
  oneLine(what, limit).overwrite(withoutOverrides).trim();

const visible = (line: z.ZodString, what: string): z.ZodString =>
  line
    .min(1, { error: `${what} cannot be empty.`, abort: true })
    .refine(isVisible, `${what} needs a letter, a digit or a symbol that can be seen.`);

export const nameInput = (what: string, limit?: number): z.ZodString => visible(lineInput(what, limit), what);

/** Kept as it is typed, since it will be typed the same way to sign in. */
export const loginInput = visible(oneLine('A name or email'), 'A name or email');

/** PostgreSQL cannot store NUL, and no database can store half a surrogate pair. */
export const textInput = (what: string, limit: number = LIMITS.text): z.ZodString =>
  atMost(what, limit).regex(/^[^\0\p{Cs}]*$/u, `${what} holds a character that cannot be stored.`);

export const reasonInput = (missing: string): z.ZodString => textInput('A reason').min(1, missing);

export function wholeInput(what: string, min: number, max: number): z.ZodInt {
  const range = `${what} is a whole number from ${min} to ${max.toLocaleString('en')}.`;
  return z.int(range).min(min, range).max(max, range);
}

/** The id of a numbered row, within what PostgreSQL's integers hold. */
export const rowInput = z.int32().min(1);

export const facesInput = z.array(z.number()).max(LIMITS.dice, `A roll has at most ${LIMITS.dice} dice.`);
