import type { z } from 'zod';
import { Refusal } from './refusal';

/** Our own messages are whole sentences. Zod's are fragments, which need to be told where they apply. */
export function issueSentence({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'The input is not valid.';
  if (issue.message.endsWith('.')) return issue.message;
  const sentence = `${issue.path.length > 0 ? `${issue.path.join('.')}: ` : ''}${issue.message}`;
  return `${sentence.slice(0, 300)}.`;
}

export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refusal(issueSentence(result.error));
  return result.data;
}

/** Returns undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
