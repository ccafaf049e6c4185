import { PARTY } from '@/lib/engine/play/move';
import type { Queries } from './transact';

/**
 * Locks the rows of the characters, and for the party the campaign's. Of two transactions that read one of them and
 * then lock it, the later fails with a conflict, and so runs again on what the earlier wrote.
 */
export async function lockHolders(tx: Queries, campaignId: string, ids: readonly string[]): Promise<void> {
  // Always in one order, so that two gifts that cross do not deadlock.
  for (const id of ids.toSorted()) {
    if (id === PARTY)
      await tx.$executeRaw`UPDATE "Campaign" SET "archived" = "archived" WHERE "id" = ${campaignId}`;
    else await tx.$executeRaw`UPDATE "Character" SET "sentBack" = "sentBack" WHERE "id" = ${id}`;
  }
}
