import { z } from 'zod';
import type { Entry } from './entries';

export const FILE_FORMAT = 'muster-character';
export const FILE_VERSION = 1;

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const valuesSchema = z.record(z.string(), z.union([scalar, z.array(z.string()).readonly()]));

export const houseValuesSchema = z.record(z.string(), scalar.nullable());

const rulesSchema = z.strictObject({
  system: z.string(),
  revision: z.int().min(1),
  houseRules: houseValuesSchema,
  pack: z.unknown(),
});

/** Enough of a file to tell whether this version can read the rest. */
export const fileHeaderSchema = z.object({ format: z.literal(FILE_FORMAT), version: z.int().min(1) });

/** Entries are left to be read one by one, so that a report can name the first bad one. */
export const fileSchema = fileHeaderSchema.extend({
  rules: rulesSchema,
  earlierRules: z.array(rulesSchema).optional(),
  values: valuesSchema,
  ledger: z.array(z.unknown()).min(1),
});

/** The sheet, as a flat map. */
export type Values = z.infer<typeof valuesSchema>;
export type Value = Values[string];
export type HouseValues = z.infer<typeof houseValuesSchema>;

/** What a character is pinned to at its start. */
export type Rules = z.infer<typeof rulesSchema>;

/** Free text, which lies beside the chain so that it can be corrected or erased. */
export type Texts = Record<string, string>;

export interface CharacterFile {
  format: typeof FILE_FORMAT;
  version: typeof FILE_VERSION;
  rules: Rules;
  /** The rules that it was pinned to before a GM moved it. */
  earlierRules?: Rules[];
  values: Values;
  texts: Texts;
  ledger: readonly Entry[];
}

/** The id of the text that holds the GM's words on an entry. */
export const reasonId = (seq: number): string => `reason/${seq}`;

export const isReasonId = (id: string): boolean => id.startsWith('reason/');
