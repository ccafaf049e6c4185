import type { Answer } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import { autoAnswer, type Question } from '@/lib/engine/prompts';
import type { Random } from '@/lib/engine/prompts/common';
import { UNWRITTEN } from '@/lib/engine/prompts/write';
import { steered } from './steer';

// The automatic player's choices for a character that people will play.

/** Whether it asks for words that cannot be changed later, and that the player has yet to write. */
export const awaitsWords = (question: Question, written: Texts): boolean =>
  question.kind === 'write' &&
  question.fields.some(({ id, required, binding }) => required && binding && !written[id]?.trim());

/** Leaves out the options that the player would have to write, unless no other is open. */
function wordless(question: Question): Question {
  if (question.kind !== 'pick') return question;
  const options = question.options.filter(({ closed, needsWords }) => !closed && !needsWords);
  return options.length > 0 ? { ...question, options } : question;
}

/** An answer that follows the offers' `fit`, and the texts that go with it. Any that are `written` already are kept. */
export function answerFor(
  question: Question,
  random: Random,
  written: Texts = {},
): { value: Answer; texts: Texts } {
  const fields = question.kind === 'write' ? question.fields : [];
  return {
    value: autoAnswer(steered(wordless(question)), random),
    texts: Object.fromEntries(
      fields.map(({ id, required }) => [id, written[id]?.trim() || (required ? UNWRITTEN : '')]),
    ),
  };
}
