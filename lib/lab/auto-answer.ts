import type { Answer } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import { autoAnswer, type Question } from '@/lib/engine/prompts';
import type { Offer, Random } from '@/lib/engine/prompts/common';
import { UNWRITTEN } from '@/lib/engine/prompts/write';

// The automatic player's choices for a character that people will play.

/** How much likelier a favoured row is to get each point. Other rows get the points that it cannot take. */
const FAVOUR = 1_000;

/** Biases a question towards the favoured offers. It is unchanged if none of those is open. */
export function biased(question: Question, favours: (offer: string) => boolean): Question {
  if (question.kind === 'pick') {
    const options = question.options.filter(({ id, closed }) => !closed && favours(id));
    return options.length > 0 ? { ...question, options } : question;
  }
  if (question.kind !== 'allocate') return question;
  const weightOf = ({ id, weight = 1 }: Offer): number => (favours(id) ? weight * FAVOUR : weight);
  return { ...question, rows: question.rows.map((row) => ({ ...row, weight: weightOf(row) })) };
}

/** Whether it asks for words that cannot be changed later, and that the player has yet to write. */
export const awaitsWords = (question: Question, written: Texts): boolean =>
  question.kind === 'write' &&
  question.fields.some(({ id, required, binding }) => required && binding && !written[id]?.trim());

/** An answer, and the texts that go with it. Any that are `written` already are kept. */
export function answerFor(
  question: Question,
  random: Random,
  written: Texts = {},
): { value: Answer; texts: Texts } {
  const wordy = question.kind === 'pick' ? question.options.filter(({ needsWords }) => needsWords) : [];
  const wordless = biased(question, (offer) => !wordy.some(({ id }) => id === offer));
  const fields = question.kind === 'write' ? question.fields : [];
  return {
    value: autoAnswer(wordy.length > 0 ? wordless : question, random),
    texts: Object.fromEntries(
      fields.map(({ id, required }) => [id, written[id]?.trim() || (required ? UNWRITTEN : '')]),
    ),
  };
}
