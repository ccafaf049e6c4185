import { z } from 'zod';
import { KEY_BYTES, NONCE_BYTES } from '@/lib/dice/roll';
import { LIMITS } from '@/lib/limits';

const hex = (what: string, bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`), `${what} is ${bytes * 2} lower-case hex digits.`);

export const hashSchema = hex('A hash', 32);
export const nonceSchema = hex('A nonce', NONCE_BYTES);
export const stepSchema = z
  .string()
  .max(200, 'A step id has at most 200 characters.')
  .regex(/^[a-z0-9/-]+$/, 'A step id is made of lower-case letters, digits, hyphens and slashes.');
export const seqSchema = z.int().min(0);

/** An id, a list of ids, or numbers by id. The prompt's validator keeps free text out. */
export const answerSchema = z.union([z.string(), z.array(z.string()), z.record(z.string(), z.number())], {
  error: 'An answer is an id, a list of ids, or numbers by id.',
});

const opaqueId = z.string().regex(/^[\w-]{1,64}$/, 'An id is up to 64 letters, digits and hyphens.');

const entryOf = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    seq: seqSchema,
    kind: z.literal(kind),
    at: z.iso.datetime({ offset: true }),
    by: opaqueId,
    prev: hashSchema,
    hash: hashSchema,
    ...shape,
  });

/** The `seq` of the entry that this one acts on. */
const target = seqSchema;

const thrown = {
  step: stepSchema,
  dice: z.array(z.int().min(1).max(LIMITS.sides)).min(1).max(LIMITS.dice),
  faces: z.array(z.int()).max(LIMITS.dice),
};

/** Every kind of entry. docs/character-file.md says what each means. */
export const entrySchema = z.discriminatedUnion(
  'kind',
  [
    entryOf('open', {
      character: opaqueId,
      origin: z.enum(['campaign', 'npc', 'practice', 'cli']),
      attempt: z.int().min(1),
      rules: hashSchema,
      commit: hashSchema,
    }),
    entryOf('bring', {
      character: opaqueId,
      origin: z.enum(['other-campaign', 'file']),
      attempt: z.int().min(1),
      commit: hashSchema,
    }),
    entryOf('roll', { ...thrown, key: hex('A key', KEY_BYTES), nonce: nonceSchema, commit: hashSchema }),
    entryOf('typed-roll', thrown),
    entryOf('set-roll', { ...thrown, target: target.optional() }),
    entryOf('answer', { step: stepSchema, value: answerSchema }),
    entryOf('undo', { target }),
    entryOf('void', { target, cause: z.enum(['illegal', 'passed']) }),
    entryOf('approve-roll', { target }),
    entryOf('reject-roll', { target }),
    entryOf('rewind', { target }),
    entryOf('reopen', { target }),
    entryOf('repin', { rules: hashSchema }),
    entryOf('mulligan', { target }),
    entryOf('request', { target }),
    entryOf('decline', { target }),
    entryOf('adjust', { id: z.string().max(200), value: z.int() }),
    entryOf('remove-adjustment', { target }),
    entryOf('benefit', { connection: opaqueId, with: opaqueId, id: z.string().max(200) }),
    entryOf('remove-benefit', { target }),
    entryOf('award', {
      award: opaqueId,
      amount: z.int(),
      of: z.string().max(200).optional(),
      order: opaqueId,
    }),
    entryOf('remove-award', { target }),
    entryOf('submit', {}),
    entryOf('approve', { target }),
    entryOf('approve-on-trust', { target }),
    entryOf('withdraw-approval', { target }),
    entryOf('return', { target }),
    entryOf('refuse', { target }),
    entryOf('abandon', {}),
    entryOf('retire', { dead: z.literal(true).optional() }),
    entryOf('reinstate', {}),
    entryOf('hand-over', { to: opaqueId }),
    entryOf('rekey', { commit: hashSchema }),
  ],
  { error: (issue) => (issue.code === 'invalid_union' ? 'The entry is of an unknown kind.' : undefined) },
);

export type Answer = z.infer<typeof answerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** An entry that gives a roll its faces: the server's, a player's own dice, or a GM's ruling. */
export type DiceEntry = EntryOf<'roll' | 'typed-roll' | 'set-roll'>;

export const isDiceEntry = (entry: Entry | undefined): entry is DiceEntry => !!entry && 'faces' in entry;

/** When an entry is made, and the id of the member who makes it. */
export type Stamp = Pick<Entry, 'at' | 'by'>;

/** An entry without the fields that are added when it is appended. */
export type EntryBody<Of = Entry> = Of extends unknown
  ? Omit<Of, 'seq' | 'at' | 'by' | 'prev' | 'hash'>
  : never;

/** The `by` of an entry that the server makes on its own, with no member's command. */
export const HOST = 'host';
