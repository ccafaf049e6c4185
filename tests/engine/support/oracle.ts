import { expect } from 'vitest';
import { answerProblem } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';

// These read nothing but the entries and the procedure: none of the engine's bookkeeping, and not its replay.

const sameRoll = (a, b) => a.step === b.step && String(a.dice) === String(b.dice);

const isStruck = (entries, { seq }) =>
  entries.some(({ kind, target }) => target === seq && ['undo', 'void', 'reject-roll'].includes(kind));

/** The life that a ledger tells: each prompt takes the earliest entry for it that has not been struck out. */
export function lifeOf(game, entries) {
  const standing = entries.filter((entry) => 'step' in entry && !isStruck(entries, entry));
  const used = [];
  const { life, prompt } = run(game, (asked) => {
    const entry = standing.find((candidate) => sameRoll(candidate, asked));
    if (entry?.kind === 'answer') expect(answerProblem(asked, entry.value)).toBeUndefined();
    if (entry) used.push(entry);
    return entry?.faces ?? entry?.value;
  });
  const unused = standing.filter((entry) => !used.includes(entry));
  return { values: life.values, step: prompt?.step, used, unused };
}

/** Rolls of a step and dice that had been rolled before, and not rejected by the GM since. */
export const ungrantedRolls = (entries) =>
  entries.filter((roll) => {
    if (roll.kind !== 'roll') return false;
    const past = entries.slice(0, roll.seq);
    const isRejected = ({ seq }) =>
      past.some(({ kind, target, by }) => kind === 'reject-roll' && target === seq && by === 'gm');
    return past.some((earlier) => sameRoll(earlier, roll) && !isRejected(earlier));
  });

/** Whether an undo of `target` would be lawful at the end of this ledger. */
export function mayUndo(game, entries, target) {
  const { used } = lifeOf(game, entries);
  const place = used.findIndex(({ seq }) => seq === target);
  if (place < 0 || used.slice(place).some(({ kind }) => kind === 'roll')) return false;
  const blocks = (entry) =>
    ['roll', 'reject-roll', 'submit'].includes(entry.kind) ||
    (entry.kind === 'answer' && !isStruck(entries, entry));
  return !entries.slice(target + 1).some(blocks);
}
