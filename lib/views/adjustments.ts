import type { EntryOf } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import { adjustableIn, settingInWords } from '@/lib/engine/adjust';
import type { Replay } from '@/lib/engine/replay';
import { recall, type Character } from '@/lib/engine/character/character';
import type { Game } from '@/lib/engine/system';

/** By id, the numbers that a GM could set, or has set, on a complete life. */
const offersIn = memo((game: Game) =>
  memo(
    ({ life, adjusted }: Replay) =>
      new Map([
        ...adjustableIn(game, life).map((offer) => [offer.id, offer] as const),
        ...adjusted.map(({ offer }) => [offer.id, offer] as const),
      ]),
  ),
);

/** "Gambling to 3". An adjustment that no longer applies takes its label from the life that it was made on. */
export function adjustmentInWords(
  { standing, formerLives, replays }: Character,
  entry: EntryOf<'adjust'>,
): string {
  const applied = replays.get(standing).adjusted.find((each) => each.entry === entry);
  const madeFor = formerLives.find(({ until }) => until > entry.seq)?.standing ?? standing;
  const offer = applied?.offer ?? offersIn(madeFor.game)(replays.get(madeFor)).get(entry.id);
  return `${offer?.label ?? 'a number'} to ${settingInWords(offer ?? {}, entry.value)}`;
}

/** The adjustments that stand but have no effect, because the life is unfinished or no longer has that number. */
export function dormantAdjustments(character: Character): EntryOf<'adjust'>[] {
  const applied = new Set(recall(character).adjusted.map(({ entry }) => entry));
  return character.standing.adjustments.filter((entry) => !applied.has(entry));
}
