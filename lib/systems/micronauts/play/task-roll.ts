import { droppedIndexes } from '@/lib/dice/reading';
import type { Plan } from '@/lib/engine/play/move';
import { notationOf, plainText } from '../notation';
import { inPoolOrder, poolDice, poolName } from '../pools';
import { traitName, type Persona } from '../persona';
import type { Loan } from './loan';
import { HIGHEST, oddsOfHighest } from './odds';

/** Each loan that joins the pool is used up. */
export function taskRoll(
  persona: Persona & { id: string },
  traits: readonly string[],
  loans: readonly Loan[],
): Plan {
  const pool = inPoolOrder([...poolDice(persona, traits), ...loans.flatMap(({ dice }) => dice)]);
  const dice = pool.map(({ sides }) => sides);
  return {
    title: poolName(persona.tables, traits),
    dice,
    notation: notationOf(pool),
    figures: () => [oddsOfHighest('Odds of the Task Roll', dice)],
    read: (faces) => ({
      result: `Task Roll of ${Math.max(...faces)}`,
      details: loans.map(
        (loan) => `With a Mentor’s ${traitName(persona.tables, 'enigma')}, ${plainText(loan.dice)}.`,
      ),
      dropped: droppedIndexes(faces, HIGHEST),
      changes: loans.map(({ id }) => ({ character: persona.id, id, amount: -1 })),
    }),
  };
}
