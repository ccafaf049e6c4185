import { rollFaces } from '@/lib/dice/roll';
import type { EntryBody } from '@/lib/ledger/entries';
import type { Choices, PlayEntry, PlayEntryOf } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { readChoices } from './fields';
import type { Move, Plan, MoveResult } from './move';

export interface PlannedMove {
  move: Move;
  choices: Choices;
  plan: Plan;
}

/** Finds a move among those on offer, and checks what was chosen for it. */
export function planMove(moves: readonly Move[], id: string, given: Choices, nameId?: string): PlannedMove {
  const move = moves.find((candidate) => candidate.id === id);
  if (!move) throw new Refusal(`There is no roll ${quoted(id)} to make here.`);
  if (move.closed) throw new Refusal(move.closed);
  const choices = readChoices(move.fields, given);
  const plan = move.plan(choices, nameId);
  if (plan.dice.length > LIMITS.dice) throw new Refusal(`A roll has at most ${LIMITS.dice} dice.`);
  return { move, choices, plan };
}

/** The entries that a move adds to a ledger for play, and what came of it. */
export function makeMoveEntries(
  { move, choices, plan }: PlannedMove,
  actor: Pick<PlayEntryOf<'move'>, 'actor' | 'sheet'>,
  { key, nonce, commit }: Pick<PlayEntryOf<'roll'>, 'key' | 'nonce' | 'commit'>,
): { bodies: EntryBody<PlayEntry>[]; reading: MoveResult } {
  const declared: EntryBody<PlayEntry> = { kind: 'move', move: move.id, ...actor, choices };
  if (plan.dice.length === 0) return { bodies: [declared], reading: plan.read([]) };
  // The step must not depend on the entry's `seq`, or a server could change the faces by adding an entry first.
  const faces = rollFaces(key, nonce, move.id, plan.dice);
  return {
    bodies: [declared, { kind: 'roll', step: move.id, dice: [...plan.dice], faces, key, nonce, commit }],
    reading: plan.read(faces),
  };
}
