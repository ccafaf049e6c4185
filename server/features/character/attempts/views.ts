import { TRPCError } from '@trpc/server';
import type { Attempts } from '@/lib/views/attempts';
import type { Character } from '@/server/db/generated/client';
import type { Db } from '@/server/db/transact';
import { NOT_NPC, seatAtCharacter, type Seat } from '@/server/access/seats';
import { attemptCounter, attemptsOf } from './counts';
import { earlierDeparturesFinder, type EarlierDepartures } from './departures';

// Kept out of the character's own view, so that no command waits for these queries.

export interface AttemptsView {
  attempts: Attempts;
  /** Only for a GM. */
  earlierDepartures?: EarlierDepartures;
}

/** For characters that a member with this role may see, in one campaign or several. */
export async function attemptViewer(
  db: Db,
  { role }: Pick<Seat, 'role'>,
  rows: readonly Character[],
): Promise<(row: Character) => AttemptsView> {
  const countOf = await attemptCounter(db, rows);
  const finderIn = new Map<string, (memberId: string) => EarlierDepartures | undefined>();
  if (role === 'gm') {
    for (const id of new Set(rows.map(({ campaignId }) => campaignId)))
      finderIn.set(id, await earlierDeparturesFinder(db, id));
  }
  return (row) => ({
    attempts: countOf(row),
    earlierDepartures: finderIn.get(row.campaignId)?.(row.openerId),
  });
}

/** Null for an NPC. */
export async function viewAttempts(db: Db, seat: Seat, id: string): Promise<AttemptsView | null> {
  const row = await db.character.findUnique({ where: { id, ...NOT_NPC } });
  return row && (await attemptViewer(db, seat, [row]))(row);
}

async function sees(db: Db, userId: string, id: string): Promise<boolean> {
  try {
    await seatAtCharacter(db, userId, id);
    return true;
  } catch (error) {
    if (error instanceof TRPCError) return false;
    throw error;
  }
}

const beginsWith = async (db: Db, ledgerId: string, hash: string): Promise<boolean> =>
  (await db.entry.count({ where: { ledgerId, seq: 0, json: { contains: `"hash":"${hash}"` } } })) > 0;

/**
 * For someone who may see the character, or who has its file. A roll in play shows the table the hash of a character's
 * last entry, so it is the hash of the first that proves the file.
 */
export async function visibleAttempts(
  db: Db,
  userId: string | undefined,
  { characterId: id, firstHash }: { characterId: string; firstHash?: string },
): Promise<Attempts | undefined> {
  const entitled =
    (firstHash && (await beginsWith(db, id, firstHash))) || (userId && (await sees(db, userId, id)));
  return entitled ? attemptsOf(db, id) : undefined;
}
