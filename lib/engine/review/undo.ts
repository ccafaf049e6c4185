import { isThrown } from '@/lib/ledger/entries';
import { replay, type Moment } from '../replay';
import type { Character } from './character';

/**
 * The answers that undo can still reach, latest first. An answer is locked by any roll made after it, and by a
 * kept roll that it led to, although that one is older than the answer.
 */
export function undoable(character: Character): Moment[] {
  if (character.status !== 'draft') return [];
  const { trail } = replay(character.standing);
  return trail
    .slice(trail.findLastIndex(({ entry }) => isThrown(entry)) + 1)
    .filter(({ entry }) => entry.seq > character.lockedAt)
    .sort((a, b) => b.entry.seq - a.entry.seq);
}
