import type { Actor, Move, MoveResult, PartySheet } from '@/lib/engine/play/move';
import { CASH_TOTAL, figure, sum, withoutDice } from '@/lib/kit';
import { counted, signed } from '@/lib/words';
import type { NovarionPack } from '../pack/schema';
import { PENSION } from '../rules/holdings';
import { lostBy, paidBy, traderShares, type TraderShare } from '../rules/shares';
import { credits } from '../rules/words';

/** Months called, less those rolled. It is below 0 when the GM rejects a month after its returns. */
const MONTHS_OWED = 'months-owed';

/** Each pension is paid as it stands now, so that a later change to it leaves earlier months alone. */
export const newMonth = (party: readonly (PartySheet<NovarionPack> & { id: string })[]): Move => ({
  id: 'new-month',
  title: 'New month',
  help: 'Pensions are paid into cash, and everyone with Far Trader Shares owes a roll for their returns.',
  closed: party.length > 0 ? undefined : 'No character has been approved yet.',
  fields: [],
  plan: () =>
    withoutDice('New month', {
      result: 'Pensions are paid, and returns on Far Trader Shares are due',
      each: party
        .filter((member) => PENSION.of(member) > 0)
        .map((member) => ({ character: member.id, words: `paid ${credits(PENSION.of(member))}` })),
      changes: party
        .flatMap((member) => [
          { character: member.id, id: MONTHS_OWED, amount: 1 },
          { character: member.id, id: CASH_TOTAL, amount: PENSION.of(member) },
        ])
        .filter(({ amount }) => amount),
    }),
});

/** Ruling 15, to the nearest credit. */
function monthOf(
  { number, name, principal }: TraderShare,
  gain = 0,
  loss = 0,
): { number: string; paid: number; lost: number; words: string } {
  const percent = gain - loss;
  const amount = Math.round((principal * Math.abs(percent)) / 100);
  const [paid, lost] = percent < 0 ? [0, Math.min(principal, amount)] : [amount, 0];
  const outcome = lost ? `loses ${credits(lost)}` : `pays ${paid ? credits(paid) : 'nothing'}`;
  const words = `${name}: ${gain} − ${loss} is ${signed(percent)}% of ${credits(principal)}, so it ${outcome}.`;
  return { number, paid, lost, words };
}

function readReturns(
  character: string,
  shares: readonly TraderShare[],
  faces: readonly number[],
): MoveResult {
  const months = shares.map((share, place) => monthOf(share, faces[2 * place], faces[2 * place + 1]));
  const [paid, lost] = [sum(months.map((month) => month.paid)), sum(months.map((month) => month.lost))];
  const changes = months.flatMap((month) => [
    { character, id: paidBy(month.number), amount: month.paid },
    { character, id: lostBy(month.number), amount: month.lost },
  ]);
  return {
    result: `Paid ${paid ? credits(paid) : 'nothing'}${lost ? `, lost ${credits(lost)} of principal` : ''}`,
    details: months.map(({ words }) => words),
    tone: paid === lost ? undefined : paid > lost ? 'good' : 'bad',
    changes: [{ character, id: MONTHS_OWED, amount: -1 }, ...changes.filter(({ amount }) => amount)],
  };
}

/** Nothing, for a character without shares. */
export function shareReturns({ id, values, tables, play }: Actor<NovarionPack>): Move[] {
  const shares = traderShares(values, play).filter(({ principal }) => principal > 0);
  if (shares.length === 0) return [];
  const owed = play[MONTHS_OWED] ?? 0;
  const dice = [figure(tables, 'share-gain-die'), figure(tables, 'share-loss-die')];
  const title = 'Share returns';
  const backlog = owed > 1 ? ` You have ${counted(owed, 'month')} to roll, one at a time.` : '';
  return [
    {
      id: 'share-returns',
      title,
      help: `Each Far Trader Share makes d${dice.join(' − d')} percent. A gain is paid into cash, and a loss comes off its principal.${backlog}`,
      due: owed > 0,
      closed: owed > 0 ? undefined : 'No returns are due until the GM calls a new month.',
      fields: [],
      plan: () => ({
        title,
        dice: shares.flatMap(() => dice),
        read: (faces) => readReturns(id, shares, faces),
      }),
    },
  ];
}
