import { quoted } from '@/lib/words';
import type { Figure } from '../figures';
import { amountOf, isAmounts, unknownIdIn, type Amounts } from './amounts';
import type { PromptBase, Asking, Offer, Random } from './common';

export interface Slot extends Pick<Offer, 'id' | 'label' | 'detail' | 'meaning' | 'doubt' | 'fit'> {
  /** For each token, in order, why the slot cannot take it. Null where it can. */
  closed?: readonly (string | null)[];
}

export interface Token extends Pick<Offer, 'label' | 'detail'> {
  /** Draws it as a die of so many sides. */
  die?: number;
}

/** Gives each slot one of the tokens, and each token to one slot. */
export interface AssignPrompt extends PromptBase {
  kind: 'assign';
  slots: readonly Slot[];
  /** As many as there are slots. */
  tokens: readonly Token[];
  /** What a half-made assignment would lead to. */
  preview?(assignment: Assignment): Figure[];
}

/** For each slot's id, its token's position in the list, from 1. It stays valid when a token is rolled again. */
export type Assignment = Amounts;

export function* assign(spec: Omit<AssignPrompt, 'kind'>): Asking<AssignPrompt, Assignment> {
  return (yield { kind: 'assign', ...spec }) as Assignment;
}

/** What is wrong with the slots that have been filled. */
export function assignBreach({ title, slots, tokens }: AssignPrompt, value: unknown): string | undefined {
  if (!isAmounts(value)) return 'Give each slot the number of one of the values.';
  const unknownId = unknownIdIn(value, slots);
  if (unknownId !== undefined) return `${quoted(unknownId)} is not a slot in ${title}.`;
  for (const slot of slots.filter((each) => amountOf(value, each) > 0)) {
    const place = amountOf(value, slot);
    const token = tokens[place - 1];
    if (!token) return `${slot.label} still needs one of the ${tokens.length} values.`;
    const rival = slots.find((other) => other !== slot && amountOf(value, other) === place);
    if (rival) return `The same ${token.label} cannot go to both ${slot.label} and ${rival.label}.`;
    const closed = slot.closed?.[place - 1];
    if (closed) return closed;
  }
}

export function assignProblem(prompt: AssignPrompt, value: unknown): string | undefined {
  const breach = assignBreach(prompt, value);
  if (breach || !isAmounts(value)) return breach;
  const empty = prompt.slots.find((slot) => amountOf(value, slot) === 0);
  return empty && `${empty.label} still needs one of the ${prompt.tokens.length} values.`;
}

export const assignmentInWords = ({ slots, tokens }: AssignPrompt, assignment: Assignment): string =>
  slots.map((slot) => `${slot.label} ${tokens[amountOf(assignment, slot) - 1]?.label}`).join(', ');

/** Fills the slots in turn at random, and backs out of a choice that leaves a later slot nothing. */
function fill([slot, ...rest]: readonly Slot[], free: number[], random: Random): Assignment | undefined {
  if (!slot) return {};
  const untried = free.filter((place) => !slot.closed?.[place - 1]);
  while (untried.length > 0) {
    const [place = 0] = untried.splice(Math.floor(random() * untried.length), 1);
    const others = fill(
      rest,
      free.filter((each) => each !== place),
      random,
    );
    if (others) return { [slot.id]: place, ...others };
  }
}

const placesOf = ({ tokens }: AssignPrompt): number[] => tokens.map((_, index) => index + 1);

export const canAssign = (prompt: AssignPrompt): boolean => !!fill(prompt.slots, placesOf(prompt), () => 0);

export function autoAssign(prompt: AssignPrompt, random: Random): Assignment {
  const assignment = fill(prompt.slots, placesOf(prompt), random);
  if (!assignment) throw new Error('A prompt has no legal answer');
  return assignment;
}
