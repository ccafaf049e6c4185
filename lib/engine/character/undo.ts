import { isDiceEntry } from '@/lib/ledger/entries';
import type { Moment } from '../replay';
import type { Character } from './character';
import { traceOf } from './trace';

/**
 * The answers that undo can still reach, latest first. An answer is locked by any roll made after it, and by a
 * kept roll that it led to, although that one is older than the answer.
 */
export function undoable(character: Character): Moment[] {
  if (character.status !== 'draft') return [];
  const { trail } = traceOf(character);
  return trail
    .slice(trail.findLastIndex(({ entry }) => isDiceEntry(entry)) + 1)
    .filter(({ entry }) => entry.seq > character.lockedAt)
    .sort((a, b) => b.entry.seq - a.entry.seq);
}

/** The entries that undo can reach in a draft. A life whose past was never changed keeps no roll ahead, so need not be traced. */
export const undoableAnswers = (character: Character): Moment['entry'][] =>
  character.formerLives.length > 0
    ? undoable(character).map(({ entry }) => entry)
    : [...character.standing.answers.values()]
        .filter(({ seq }) => seq > character.lockedAt)
        .sort((a, b) => b.seq - a.seq);
