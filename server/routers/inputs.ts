import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';

export const idInput = z.string().regex(/^[\w-]{1,64}$/, 'That is not a valid id.');

const atMost = (what: string, limit: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(limit, { error: `${what} is at most ${counted(limit, 'character')}.`, abort: true });

/** One line. */
export const nameInput = (what: string): z.ZodString =>
  atMost(what, LIMITS.name)
    .min(1, `${what} cannot be empty.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, `${what} cannot hold line breaks or control characters.`);

/** PostgreSQL cannot store NUL, and no database can store half a surrogate pair. */
export const textInput = (what: string): z.ZodString =>
  atMost(what, LIMITS.text).regex(/^[^\0\p{Cs}]*$/u, `${what} holds a character that cannot be stored.`);
