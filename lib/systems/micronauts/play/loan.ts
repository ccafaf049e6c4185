import type { Actor, PartyMemberRef, Move } from '@/lib/engine/play/move';
import type { SheetContext } from '@/lib/engine/sheet';
import { notationOf, plainText, type Die } from '../notation';
import type { MicronautsPack } from '../pack/schema';
import { diceOfSides, traitName, traitSides } from '../persona';

export interface Loan {
  /** The id of its running total, which carries the dice because a borrower cannot read the Mentor's sheet. */
  id: string;
  lender: string;
  dice: Die[];
  uses: number;
}

export interface NamedLoan extends Loan {
  label: string;
}

const LOAN_ID = /^loan\/(.+)\/(\d+-\d+-\d+)$/;

/** The loans that are still to be used. A total is below 0 when the GM rejects a loan after its use. */
export const loansIn = (play: SheetContext['play']): Loan[] =>
  Object.keys(play)
    .sort()
    .flatMap((id) => {
      const [, lender, sides] = LOAN_ID.exec(id) ?? [];
      const uses = play[id] ?? 0;
      if (!lender || !sides || uses < 1) return [];
      return { id, lender, dice: diceOfSides(sides.split('-').map(Number)), uses };
    });

export const loansTo = (
  { play, tables }: Actor<MicronautsPack>,
  others: readonly PartyMemberRef[],
): NamedLoan[] =>
  loansIn(play).map((loan) => {
    const name = others.find(({ id }) => id === loan.lender)?.name || 'a Mentor';
    return { ...loan, label: `${traitName(tables, 'enigma')} from ${name}` };
  });

/** Ruling 6. */
export function lendEnigma(mentor: Actor<MicronautsPack>, others: readonly PartyMemberRef[]): Move {
  const enigma = traitName(mentor.tables, 'enigma');
  const sides = traitSides(mentor, 'enigma');
  const dice = diceOfSides(sides);
  return {
    id: 'lend-enigma',
    title: `Lend ${enigma}`,
    help: `Another persona can add your ${plainText(dice)} to one pool.`,
    closed: others.length > 0 ? undefined : 'There is no other approved persona to lend to.',
    fields: [
      {
        kind: 'one',
        id: 'persona',
        label: 'Borrower',
        options: others.map(({ id, name }) => ({ id, label: name })),
      },
    ],
    plan: ({ persona }) => ({
      title: `Loan of ${enigma}`,
      dice: [],
      notation: notationOf(dice),
      read: () => ({
        // The result is stored for good, so it leaves out names, which may have to be erased.
        result: 'Lent for one roll',
        changes: [{ character: String(persona), id: `loan/${mentor.id}/${sides.join('-')}`, amount: 1 }],
      }),
    }),
  };
}
