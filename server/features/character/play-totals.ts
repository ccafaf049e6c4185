import { nameIdsIn } from '@/lib/engine/play/names';
import type { SheetContext } from '@/lib/engine/sheet';
import type { Texts } from '@/lib/ledger/file';
import type { Queries } from '@/server/db/transact';
import { textsOf } from './texts';

async function totalsOf(
  db: Queries,
  where: { characterId: string } | { partyId: string },
): Promise<SheetContext['play']> {
  const sums = await db.playChange.groupBy({
    by: ['total'],
    where,
    _sum: { amount: true },
    orderBy: { total: 'asc' },
  });
  return Object.fromEntries(sums.flatMap(({ total, _sum: { amount } }) => (amount ? [[total, amount]] : [])));
}

/** A character's running totals, from the moves in play that stand. None is 0. */
export const playTotals = (db: Queries, characterId: string): Promise<SheetContext['play']> =>
  totalsOf(db, { characterId });

export const partyTotals = (db: Queries, campaignId: string): Promise<SheetContext['play']> =>
  totalsOf(db, { partyId: campaignId });

/** The name for each name id in these ids or words. */
export async function namesIn(db: Queries, campaignId: string, texts: readonly string[]): Promise<Texts> {
  const ids = nameIdsIn(texts);
  if (ids.length === 0) return {};
  const plays = await db.play.findMany({
    where: { campaignId, nameId: { in: ids } },
    select: { nameId: true, label: true },
  });
  const names: Texts = Object.fromEntries(plays.map(({ nameId, label }) => [nameId, label]));
  if (plays.length === ids.length) return names;
  // The names that a character was brought in with are among its texts.
  const brought = await db.text.findMany({ where: { id: { in: ids }, ledger: { campaignId } } });
  return { ...names, ...textsOf(brought) };
}
