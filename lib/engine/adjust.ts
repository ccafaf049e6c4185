import type { EntryOf } from '@/lib/ledger/entries';
import { withMinus } from '@/lib/words';
import { setNumber } from './benefits';
import type { Change, Life } from './life';
import type { Adjustable, Game } from './system';

export interface Adjusted {
  entry: EntryOf<'adjust'>;
  offer: Adjustable;
  changes: Change[];
}

export const adjustableIn = ({ system }: Game, life: Life): Adjustable[] =>
  system.adjustments?.offered(life.values, life.tables) ?? [];

export const takes = ({ min, max, allowed }: Adjustable, value: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max && (allowed?.includes(value) ?? true);

export const settingInWords = ({ min, minName }: Partial<Adjustable>, value: number): string =>
  (value === min && minName) || withMinus(value);

/**
 * Applies a GM's adjustments to a complete life, skipping the first `applied`, which it has already. An adjustment to a
 * number that the life no longer has does nothing.
 */
export function adjust(
  game: Game,
  life: Life,
  entries: readonly EntryOf<'adjust'>[],
  applied = 0,
): Adjusted[] {
  if (entries.length === 0) return [];
  if (applied === 0) life.begin({ id: 'adjustments', title: 'The GM’s adjustments', rule: 'GM' });
  life.cause = undefined;
  return entries.slice(applied).flatMap((entry) => {
    const { id, value } = entry;
    const offer = adjustableIn(game, life).find((each) => each.id === id);
    if (!offer || !takes(offer, value)) return [];
    const changes = setNumber(game, life, id, value);
    return [{ entry, offer, changes }];
  });
}
