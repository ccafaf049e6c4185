import { answerInWords, offersOf, type Question } from '@/lib/engine/prompts';
import { amountOf, isAmounts } from '@/lib/engine/prompts/amounts';
import { bestFirst, type Random } from '@/lib/engine/prompts/common';
import type { Answer } from '@/lib/ledger/entries';
import { answerFor } from './auto-answer';

export interface Suggestion {
  value: Answer;
  /** The answer in words, and what there is to say for it. */
  words: string;
  why: string;
}

/** Leaves out the option that was suggested last, if another can be. */
function without(question: Question, last: Answer | undefined): Question {
  if (question.kind !== 'pick') return question;
  const options = question.options.filter(
    ({ id, closed, needsWords }) => id !== last && !closed && !needsWords,
  );
  return options.length > 0 ? { ...question, options } : question;
}

/** A legal answer to one question, which follows the hope if there is one. */
export function suggest(question: Question, random: Random, last?: Answer): Suggestion {
  const { value } = answerFor(without(question, last), random);
  const [chief] = bestFirst(offersOf(question)).filter((offer) =>
    isAmounts(value) ? amountOf(value, offer) > 0 : offer.id === value,
  );
  const reason = chief?.fit?.reason;
  const why = isAmounts(value) ? [reason && `${chief.label}: ${reason}`] : [chief?.meaning, reason];
  return { value, words: answerInWords(question, value), why: why.filter(Boolean).join(' ') };
}
