import { droppedIndexes, valuesOf, type Pool } from '@/lib/dice/reading';
import type { Field } from '@/lib/engine/play/fields';
import { numbersFrom, sum } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';

/** The rules set no limit. Past this, one more die changes little. */
const MOST = 4;

/** Two d6 count: with bonus dice the lowest, and with penalty dice the highest. */
export interface Hand extends Pool {
  /** "2 bonus dice", where there are any. */
  extra?: string;
}

const PLAIN: Hand = { dice: [6, 6] };

const HANDS = new Map<string, Hand>(
  (['bonus', 'penalty'] as const).flatMap((kind) =>
    numbersFrom(1, MOST).map((count): [string, Hand] => [
      `${kind}-${count}`,
      {
        dice: Array<number>(2 + count).fill(6),
        reading: { keep: { count: 2, end: kind === 'bonus' ? 'lowest' : 'highest' } },
        extra: `${count} ${kind} ${count === 1 ? 'die' : 'dice'}`,
      },
    ]),
  ),
);

/** How bonus and penalty dice combine is not known, so a roll has one kind or the other. */
export const extraDiceField = (id: string, label: string, hint?: string): Field => ({
  kind: 'one',
  id,
  label,
  hint,
  options: [
    { id: 'none', label: 'None' },
    ...[...HANDS].map(([id, { extra = '' }]) => ({ id, label: extra })),
  ],
});

export const handOf = (choice: Choices[string] | undefined): Hand => HANDS.get(String(choice)) ?? PLAIN;

export const readHand = (
  { reading, extra }: Hand,
  faces: readonly number[],
): { rolled: number; dropped: number[]; words: string } => {
  const rolled = sum(valuesOf(faces, reading));
  return {
    rolled,
    dropped: droppedIndexes(faces, reading),
    words: `${rolled}${extra ? ` with ${extra}` : ''}`,
  };
};
