import type { Question } from '@/lib/engine/prompts';
import {
  leastAllocation,
  levelAfter,
  rowsWithRoom,
  type AllocatePrompt,
} from '@/lib/engine/prompts/allocate';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { canAssign, type AssignPrompt, type Token } from '@/lib/engine/prompts/assign';
import { bestFirst, fitOf } from '@/lib/engine/prompts/common';
import type { PickPrompt } from '@/lib/engine/prompts/pick';

function steerPick(question: PickPrompt): PickPrompt {
  const open = question.options.filter(({ closed }) => !closed);
  const most = Math.max(...open.map(fitOf));
  return { ...question, options: open.filter((option) => fitOf(option) === most) };
}

/** The weight of a ware that fits, so that it is bought while there is still money for it. */
const FIRST = 1e6;

/** Makes the levels that a wish needs compulsory, as far as the rules allow, and weights the other points. */
function steerAllocation(question: AllocatePrompt): AllocatePrompt {
  const first = { ...leastAllocation(question) };
  for (const row of question.lowers ? [] : bestFirst(question.rows)) {
    const wanted = row.fit?.atLeast ?? -Infinity;
    while (levelAfter(question, first, row) < wanted && rowsWithRoom(question, first).includes(row))
      first[row.id] = amountOf(first, row) + 1;
  }
  const rows = question.rows.map((row) => ({
    ...row,
    min: amountOf(first, row) > 0 ? levelAfter(question, first, row) : row.min,
    weight: (row.weight ?? 1) * fitOf(row),
  }));
  return { ...question, rows };
}

/** A label that is no whole number is a fraction, such as ½. */
const worthOf = ({ die, label }: Token): number => die ?? (parseInt(label) || 0);

/** Gives the fitting slots, in turn, the highest token that still leaves a legal answer. */
function steerAssignment(question: AssignPrompt): AssignPrompt {
  const highestFirst = [...question.tokens.entries()].sort(([, a], [, b]) => worthOf(b) - worthOf(a));
  return bestFirst(question.slots)
    .filter((slot) => fitOf(slot) > 1)
    .reduce((so, slot) => {
      const only = ([place]: [number, Token]): AssignPrompt => {
        const closed = so.tokens.map((_, other) =>
          other === place ? (slot.closed?.[place] ?? null) : 'Kept',
        );
        return { ...so, slots: so.slots.map((each) => (each === slot ? { ...slot, closed } : each)) };
      };
      return highestFirst.map(only).find(canAssign) ?? so;
    }, question);
}

/** Narrows a question by its offers' `fit`, so that a random answer follows the wishes and is legal all the same. */
export function steered(question: Question): Question {
  switch (question.kind) {
    case 'pick':
      return steerPick(question);
    case 'allocate':
      return steerAllocation(question);
    case 'assign':
      return steerAssignment(question);
    case 'shop':
      return {
        ...question,
        wares: question.wares.map((ware) => (fitOf(ware) > 1 ? { ...ware, weight: FIRST } : ware)),
      };
    case 'write':
      return question;
  }
}
