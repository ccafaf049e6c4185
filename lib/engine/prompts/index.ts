import type { Answer } from '@/lib/ledger/entries';
import type { Figure } from '../figures';
import {
  allocateBreach,
  allocateProblem,
  allocationInWords,
  autoAllocate,
  type AllocatePrompt,
} from './allocate';
import { isAmounts, withoutZeros } from './amounts';
import {
  assignBreach,
  assignmentInWords,
  assignProblem,
  autoAssign,
  type AssignPrompt,
  type Slot,
} from './assign';
import type { Asking, Offer, Random } from './common';
import { autoPick, pickInWords, pickProblem, type PickPrompt } from './pick';
import type { RollPrompt } from './roll';
import { autoShop, basketInWords, shopProblem, type ShopPrompt } from './shop';
import { writeProblem, WRITTEN, type WritePrompt } from './write';

/** Any prompt but a roll. */
export type Question = PickPrompt | AllocatePrompt | AssignPrompt | ShopPrompt | WritePrompt;
export type Prompt = RollPrompt | Question;

/** A procedure, or one step of the book. */
export type Steps<Result = void> = Asking<Prompt, Result>;

interface Kind {
  problem(question: Question, value: unknown): string | undefined;
  /** What is wrong even with a half-made answer, where that is less than `problem`. */
  breach?(question: Question, value: unknown): string | undefined;
  inWords(question: Question, value: Answer): string;
  auto(question: Question, random: Random): Answer;
}

const KINDS: Record<Question['kind'], Kind> = {
  pick: { problem: pickProblem, inWords: pickInWords, auto: autoPick },
  allocate: {
    problem: allocateProblem,
    breach: allocateBreach,
    inWords: allocationInWords,
    auto: autoAllocate,
  },
  assign: { problem: assignProblem, breach: assignBreach, inWords: assignmentInWords, auto: autoAssign },
  shop: { problem: shopProblem, inWords: basketInWords, auto: autoShop },
  write: { problem: writeProblem, inWords: () => 'Written down', auto: () => WRITTEN },
};

/** The prompt as it is drawn, with every option described. The life must not have moved on since it was asked. */
export function described(prompt: Prompt): Prompt {
  if (prompt.kind !== 'pick') return prompt;
  const { describe, options, ...asked } = prompt;
  return { ...asked, options: options.map((option) => ({ ...option, ...describe?.(option) })) };
}

/** A slot is closed only to some tokens, so as an offer it is open. */
const slotAsOffer = ({ closed, ...slot }: Slot): Offer => slot;

export function offersOf(question: Question): readonly Offer[] {
  if (question.kind === 'pick') return question.options;
  if (question.kind === 'allocate') return question.rows;
  if (question.kind === 'assign') return question.slots.map(slotAsOffer);
  return question.kind === 'shop' ? question.wares : [];
}

/** The question with more said of each of its offers. */
export function withOffers(
  question: Question,
  more: (offer: Offer) => Pick<Offer, 'meaning' | 'doubt' | 'fit'>,
): Question {
  const said = <Item extends Offer>(offer: Item): Item => ({ ...offer, ...more(offer) });
  if (question.kind === 'pick') return { ...question, options: question.options.map(said) };
  if (question.kind === 'allocate') return { ...question, rows: question.rows.map(said) };
  if (question.kind === 'shop') return { ...question, wares: question.wares.map(said) };
  if (question.kind === 'write') return question;
  return { ...question, slots: question.slots.map((slot) => ({ ...slot, ...more(slotAsOffer(slot)) })) };
}

/** The one validator: the browser runs it for instant feedback, and the server to decide. */
export const answerProblem = (question: Question, value: unknown): string | undefined =>
  KINDS[question.kind].problem(question, value);

/** The canonical form of a legal answer, which the ledger stores. */
export const normalAnswer = (value: Answer): Answer => (isAmounts(value) ? withoutZeros(value) : value);

/** For a legal answer. */
export const answerInWords = (question: Question, value: Answer): string =>
  KINDS[question.kind].inWords(question, value);

export const autoAnswer = (question: Question, random: Random): Answer =>
  KINDS[question.kind].auto(question, random);

/** What a half-made answer would lead to. Nothing, for one that is already past a limit. */
export function previewOf(question: Question, value: Answer): Figure[] {
  const { problem, breach = problem } = KINDS[question.kind];
  const asked: { kind: string; preview?(value: Answer): Figure[] } = question;
  return asked.preview && !breach(question, value) ? asked.preview(normalAnswer(value)) : [];
}
