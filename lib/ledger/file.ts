import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import type { Entry } from './entries';

export const FILE_FORMAT = 'muster-character';
/** The newest version that can be read. A file is written as version 1 unless it needs a later one. */
export const FILE_VERSION = 2;

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const valuesSchema = z.record(z.string(), z.union([scalar, z.array(z.string()).readonly()]));

export const houseValuesSchema = z.record(z.string(), scalar.nullable());

const rulesSchema = z.strictObject({
  system: z.string(),
  revision: z.int().min(1),
  houseRules: houseValuesSchema,
  pack: z.unknown(),
});

const path = z
  .string()
  .max(500)
  .regex(/^\/tables(\/[\w-]+)+$/, 'A patch changes only tables.');

/** The part of JSON Patch (RFC 6902) that cannot make a pack grow by more than the patch's own size. */
const patchSchema = z
  .array(
    z.discriminatedUnion('op', [
      z.strictObject({ op: z.literal('add'), path, value: z.unknown() }),
      z.strictObject({ op: z.literal('replace'), path, value: z.unknown() }),
      z.strictObject({ op: z.literal('remove'), path }),
    ]),
  )
  .max(LIMITS.patchSteps);

const earlierRulesSchema = rulesSchema
  .extend({ pack: z.unknown().optional(), patch: patchSchema.optional(), base: z.int().min(0).optional() })
  .refine(({ pack, patch }) => !pack !== !patch, 'Earlier rules have either a pack or a patch.');

/** The fields that say whether this release can read the rest of a file. */
export const fileHeaderSchema = z.object({ format: z.literal(FILE_FORMAT), version: z.int().min(1) });

/** Entries are parsed later, one by one, so that a report can name the first bad one. */
export const fileSchema = fileHeaderSchema.extend({
  rules: rulesSchema,
  earlierRules: z.array(earlierRulesSchema).optional(),
  values: valuesSchema,
  ledger: z.array(z.unknown()).min(1),
});

/** The sheet, as a flat map. */
export type Values = z.infer<typeof valuesSchema>;
export type Value = Values[string];
export type HouseValues = z.infer<typeof houseValuesSchema>;

/** What a character is pinned to at its start. */
export type Rules = z.infer<typeof rulesSchema>;

export type Patch = z.infer<typeof patchSchema>;

/**
 * Rules with either a whole `pack` or a `patch`. A patch applies to the pack of `earlierRules[base]`, or without a
 * `base` to that of the file's `rules`.
 */
export type EarlierRules = z.infer<typeof earlierRulesSchema>;

/** Free text. It is stored outside the hash chain, so that it can be corrected or erased. */
export type Texts = Record<string, string>;

export const connectionSchema = z.object({
  id: z.string(),
  /** The id of the other character, and its name if it has one yet. */
  with: z.string(),
  name: z.string().max(LIMITS.text),
  /** Whether the event is from this character's life, and not the other's. */
  own: z.boolean(),
  eventId: z.string(),
  event: z.string().max(LIMITS.text),
  line: z.string().max(LIMITS.line),
});

/** An event that two characters share. Like a text, it is outside the hash chain. */
export type Connection = z.infer<typeof connectionSchema>;

/** What play has changed. Its player sets it freely, so it is outside the hash chain and nothing vouches for it. */
export interface FileCondition {
  verified: false;
  /** The running totals, and the text for each name id in their ids. */
  totals: Record<string, number>;
  names: Texts;
  /** What those come to. */
  tracks: { id: string; name: string; value: number; max?: number }[];
  states: string[];
}

export interface CharacterFile {
  format: typeof FILE_FORMAT;
  version: 1 | typeof FILE_VERSION;
  rules: Rules;
  /** The rules that it was pinned to before a GM moved it. */
  earlierRules?: EarlierRules[];
  values: Values;
  texts: Texts;
  connections?: readonly Connection[];
  /** A JPEG in base64. */
  portrait?: string;
  condition?: FileCondition;
  ledger: readonly Entry[];
}

/** The id of the text that holds the reason given with an entry. */
export const reasonId = (seq: number): string => `reason/${seq}`;

export const isReasonId = (id: string): boolean => id.startsWith('reason/');
