import type { Attempts } from '@/lib/engine/view/attempts';
import type { Character } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { PLAYED, type Seat } from '../access';
import { attemptCounter } from './counts';
import { departuresFollowed, type Followed } from './departures';

// Kept out of the character's own view, so that no command waits for these queries.

export interface AttemptsView {
  attempts: Attempts;
  /** Only for a GM. */
  followed?: Followed;
}

/** For characters that a member with this role may see, in one campaign or several. */
export async function attemptViewer(
  db: Db,
  { role }: Pick<Seat, 'role'>,
  rows: readonly Character[],
): Promise<(row: Character) => AttemptsView> {
  const attemptsOf = await attemptCounter(db, rows);
  const followedIn = new Map<string, (memberId: string) => Followed | undefined>();
  if (role === 'gm') {
    for (const id of new Set(rows.map(({ campaignId }) => campaignId)))
      followedIn.set(id, await departuresFollowed(db, id));
  }
  return (row) => ({ attempts: attemptsOf(row), followed: followedIn.get(row.campaignId)?.(row.openerId) });
}

/** Null for an NPC. */
export async function viewAttempts(db: Db, seat: Seat, id: string): Promise<AttemptsView | null> {
  const row = await db.character.findUnique({ where: { id, ...PLAYED } });
  return row && (await attemptViewer(db, seat, [row]))(row);
}
