import { on } from 'node:events';
import type { Runtime } from '../runtime';
import { maySee, roleOf } from './access';

/**
 * News that something has changed, for the client to read again. `everything` opens each connection, so one
 * that dropped catches up from the stored state, however long it was away.
 */
export type Change =
  | { scope: 'everything' }
  | { scope: 'campaign'; campaignId: string }
  | { scope: 'character'; campaignId: string; characterId: string };

/** Call once the change is stored. Who may hear of it is read from the database each time. */
export async function announce(
  { db, live }: Runtime,
  campaignId: string,
  character?: { id: string; ownerId: string },
): Promise<void> {
  const change: Change = character
    ? { scope: 'character', campaignId, characterId: character.id }
    : { scope: 'campaign', campaignId };
  const members = await db.member.findMany({
    where: { campaignId },
    select: { id: true, role: true, userId: true },
  });
  for (const member of members) {
    if (!character || maySee({ id: member.id, role: roleOf(member) }, character.ownerId)) {
      live.emit(member.userId, change);
    }
  }
}

export async function* changesFor(
  { live }: Runtime,
  userId: string,
  signal?: AbortSignal,
): AsyncGenerator<Change> {
  // Listens before it tells the client to read, so that nothing falls between the two.
  const changes = on(live, userId, { signal });
  try {
    yield { scope: 'everything' };
    for await (const [change] of changes) yield change as Change;
  } finally {
    await changes.return?.();
  }
}
