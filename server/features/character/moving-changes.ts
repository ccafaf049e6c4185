import type { Queries } from '../../db/transact';

/** Gives one seat's quick changes to another, so that the names in them stay their author's to download and erase. */
export async function mergeChanges(tx: Queries, from: string, to: string): Promise<void> {
  const { _min } = await tx.playLedger.aggregate({
    where: { memberId: to, quick: true },
    _min: { part: true },
  });
  const { _max } = await tx.playLedger.aggregate({
    where: { memberId: from, quick: true },
    _max: { part: true },
  });
  // They are numbered before the seat's own, whose latest is still the one that is written to.
  const shift = (_min.part ?? 1) - 1 - (_max.part ?? 0);
  await tx.playLedger.updateMany({
    where: { memberId: from, quick: true },
    data: { memberId: to, part: { increment: shift } },
  });
}
