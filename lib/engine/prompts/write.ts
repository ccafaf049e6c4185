import type { Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { isVisible, withoutOverrides } from '@/lib/names';
import { counted, quoted } from '@/lib/words';
import type { PromptBase, Asking } from './common';

/** What the automatic player writes in a required text, rather than make something up for a person. */
export const UNWRITTEN = 'To be decided';

export interface WriteField {
  /** The id of its text, which lies beside the ledger. */
  id: string;
  label: string;
  hint?: string;
  /** A `list` has one item on each line. */
  size: 'line' | 'paragraph' | 'list';
  /** Its limit in characters, where that is not the usual one for its size. */
  most?: number;
  required?: boolean;
  /** The text affects the rules, so only undo can change it. Any other text can be edited at any time. */
  binding?: boolean;
}

export interface WritePrompt extends PromptBase {
  kind: 'write';
  fields: readonly WriteField[];
  /** Shows the warning when all the lists together have more items than this. The answer is still accepted. */
  advice?: { most: number; warning: string };
}

/** Free text never enters the chain, so the ledger records only that the step was taken. */
export const WRITTEN = 'written';

/** Returns nothing: a procedure cannot depend on words that may be corrected or erased. */
export function* write(spec: Omit<WritePrompt, 'kind'>): Asking<WritePrompt, void> {
  yield { kind: 'write', ...spec };
}

export const writeProblem = ({ title }: WritePrompt, value: unknown): string | undefined =>
  value === WRITTEN ? undefined : `The answer to ${title} is "${WRITTEN}", with its words in \`texts\`.`;

export const itemsIn = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);

function fieldProblem({ label, size, required, ...field }: WriteField, text = ''): string | undefined {
  if (required && !text.trim()) return `${label} cannot be empty.`;
  const most = field.most ?? (size === 'line' ? LIMITS.name : LIMITS.text);
  if (text.length > most) return `${label} is at most ${counted(most, 'character')}.`;
  if ((required || (size === 'line' && text.trim())) && !isVisible(text))
    return `${label} needs a letter, a digit or a symbol that can be seen.`;
  if (size === 'line' && (/\p{Cc}/u.test(text) || text !== withoutOverrides(text)))
    return `${label} cannot hold line breaks or control characters.`;
}

export function textsProblem(fields: readonly WriteField[], texts: Texts): string | undefined {
  const unknownId = Object.keys(texts).find((id) => !fields.some((field) => field.id === id));
  if (unknownId !== undefined) return `${quoted(unknownId)} is not a text that can be written here.`;
  return fields.map((field) => fieldProblem(field, texts[field.id])).find(Boolean);
}

export function adviceOn(
  { fields, advice }: Pick<WritePrompt, 'fields' | 'advice'>,
  texts: Texts,
): string | undefined {
  const items = fields.flatMap(({ id, size }) => (size === 'list' ? itemsIn(texts[id]) : []));
  return advice && items.length > advice.most ? advice.warning : undefined;
}
