import { awardKind } from '@/lib/engine/awards';
import { replayOf, type Character } from '@/lib/engine/character/character';
import type { EntryOf } from '@/lib/ledger/entries';
import { counted } from '@/lib/words';

/** "3 XP", or "Die step: Strength (house rule)". */
export function awardInWords(character: Character, { award, amount, of }: EntryOf<'award'>): string {
  const kind = awardKind(character.standing.game.system, award);
  if (!kind) return 'An award';
  const option = kind.options?.(replayOf(character).life).find(({ id }) => id === of)?.label;
  const size =
    kind.inWords?.(amount) ??
    (kind.amount && counted(amount, kind.amount.one ?? kind.amount.unit, kind.amount.unit));
  const words = option ? `${kind.name}: ${option}${size ? `, ${size}` : ''}` : (size ?? kind.name);
  return kind.rule ? words : `${words} (house rule)`;
}
