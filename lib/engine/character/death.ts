import { Stale } from '@/lib/refusal';
import { DEAD, hasDied } from '../life';
import { recall, type Character } from './character';
import { traceOf } from './trace';

// A life that ends in death stays a draft, so that a verdict on the fatal roll can take it up again.

/** It asks the trace, so that verifying a ledger replays nothing more for it. */
export function diedInService(character: Character): boolean {
  if (character.status !== 'draft' || character.standing.growth?.base) return false;
  const { trail, prompt } = traceOf(character);
  if (prompt) return false;
  const last = trail.at(-1);
  return last
    ? last.changes.some(({ id, to }) => id === DEAD && to === true)
    : hasDied(recall(character).life.values);
}

export const DIED = 'This character died in service.';

export function requireAlive(character: Character): void {
  if (diedInService(character))
    throw new Stale(`${DIED} Its record stays as it is, and it costs no attempt.`);
}
