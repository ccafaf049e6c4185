import { quoted } from '@/lib/words';
import { amountOf, isAmounts, strangerIn, type Amounts } from './amounts';
import type { Asked, Asking, Offer, Random } from './common';

/** Gives each slot one of the tokens, and each token to one slot. */
export interface AssignPrompt extends Asked {
  kind: 'assign';
  slots: readonly Pick<Offer, 'id' | 'label' | 'detail'>[];
  /** As many as there are slots. */
  tokens: readonly Pick<Offer, 'label' | 'detail'>[];
}

/** For each slot's id, its token's place in the list, from 1. It stays legal when a token is rolled again. */
export type Assignment = Amounts;

export function* assign(spec: Omit<AssignPrompt, 'kind'>): Asking<AssignPrompt, Assignment> {
  return (yield { kind: 'assign', ...spec }) as Assignment;
}

export function assignProblem({ title, slots, tokens }: AssignPrompt, value: unknown): string | undefined {
  if (!isAmounts(value)) return 'Give each slot the number of one of the values.';
  const stranger = strangerIn(value, slots);
  if (stranger !== undefined) return `${quoted(stranger)} is not a slot in ${title}.`;
  for (const slot of slots) {
    const token = tokens[amountOf(value, slot) - 1];
    if (!token) return `${slot.label} still needs one of the ${tokens.length} values.`;
    const rival = slots.find((other) => other !== slot && amountOf(value, other) === amountOf(value, slot));
    if (rival) return `The same ${token.label} cannot go to both ${slot.label} and ${rival.label}.`;
  }
}

export const assignmentInWords = ({ slots, tokens }: AssignPrompt, assignment: Assignment): string =>
  slots.map((slot) => `${slot.label} ${tokens[amountOf(assignment, slot) - 1]?.label}`).join(', ');

export function autoAssign({ slots, tokens }: AssignPrompt, random: Random): Assignment {
  const free = tokens.map((_, index) => index + 1);
  return Object.fromEntries(
    slots.map(({ id }) => [id, free.splice(Math.floor(random() * free.length), 1)[0] ?? 0]),
  );
}
