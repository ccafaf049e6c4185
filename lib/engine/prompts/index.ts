import type { Answer } from '@/lib/ledger/entries';
import {
  allocateProblem,
  allocationInWords,
  autoAllocate,
  isAllocation,
  withoutZeros,
  type AllocatePrompt,
} from './allocate';
import type { Asking, Random } from './common';
import { autoPick, pickInWords, pickProblem, type PickPrompt } from './pick';
import type { RollPrompt } from './roll';

/** A prompt that a person answers, as against one that the dice do. */
export type Question = PickPrompt | AllocatePrompt;
export type Prompt = RollPrompt | Question;

/** A procedure, or one step of the book. */
export type Steps<Result = void> = Asking<Prompt, Result>;

/** The one validator: the browser runs it for instant feedback, and the server to decide. */
export function answerProblem(question: Question, value: unknown): string | undefined {
  switch (question.kind) {
    case 'pick':
      return pickProblem(question, value);
    case 'allocate':
      return allocateProblem(question, value);
  }
}

/** The one spelling of a legal answer that goes in the ledger. */
export const normalAnswer = (value: Answer): Answer => (isAllocation(value) ? withoutZeros(value) : value);

export function answerInWords(question: Question, value: Answer): string {
  switch (question.kind) {
    case 'pick':
      return pickInWords(question, value);
    case 'allocate':
      return allocationInWords(question, isAllocation(value) ? value : {});
  }
}

export function autoAnswer(question: Question, random: Random): Answer {
  switch (question.kind) {
    case 'pick':
      return autoPick(question, random);
    case 'allocate':
      return autoAllocate(question, random);
  }
}
