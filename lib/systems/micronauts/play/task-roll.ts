import type { Plan } from '@/lib/engine/play/move';
import { notationOf, plainText } from '../notation';
import { inPoolOrder, poolDice, poolName } from '../pools';
import { traitName, type Persona } from '../traits';
import type { Loan } from './loan';
import { oddsOfHighest } from './odds';

/** The places of all the faces but one: the highest, or the first of several that tie. */
export function allButHighest(faces: readonly number[]): number[] {
  const kept = faces.indexOf(Math.max(...faces));
  return [...faces.keys()].filter((place) => place !== kept);
}

/** Only the best face counts. Each loan that joins the pool is used up. */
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
      dropped: allButHighest(faces),
      changes: loans.map(({ id }) => ({ character: persona.id, id, amount: -1 })),
    }),
  };
}
