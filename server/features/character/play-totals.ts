import type { SheetContext } from '@/lib/engine/sheet';
import type { Queries } from '@/server/db/transact';

/** A character's running totals, from the moves in play that were not rejected. */
export async function playTotals(db: Queries, characterId: string): Promise<SheetContext['play']> {
  const sums = await db.playChange.groupBy({ by: ['total'], where: { characterId }, _sum: { amount: true } });
  return Object.fromEntries(sums.map(({ total, _sum }) => [total, _sum.amount ?? 0]));
}
