import { replayOf, type Character } from '@/lib/engine/character/character';
import { adjustableIn } from '@/lib/engine/adjust';
import type { EntryOf } from '@/lib/ledger/entries';

/** "Pilot 0 → 1". One that no longer applies gives only what it was for, as named in the life that it was taken in. */
export function benefitInWords(character: Character, entry: EntryOf<'benefit'>): string {
  const earned = replayOf(character).earned.find((each) => each.entry.seq === entry.seq);
  if (earned) return earned.benefit.label;
  const { standing, formerLives, replays } = character;
  const takenIn = formerLives.find(({ until }) => until > entry.seq)?.standing ?? standing;
  const offer = adjustableIn(takenIn.game, replays.get(takenIn).life).find(({ id }) => id === entry.id);
  return `a step up in ${offer?.label ?? 'a number'}`;
}
