import { on } from 'node:events';
import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import { sql } from '../db/direct';
import type { Runtime } from '../runtime';
import { maySee, roleOf, SEATS } from '../access/seats';

/**
 * News that something has changed, for the client to read again. `everything` opens each connection, so one
 * that dropped catches up from the stored state, however long it was away.
 */
export type Change =
  | { scope: 'everything' }
  | { scope: 'campaign' | 'play' | 'pack'; campaignId: string }
  | { scope: 'character'; campaignId: string; characterId: string };

type CampaignChange = Change & { campaignId: string };

function publish({ live, relay }: Runtime, userIds: readonly string[], change: Change): void {
  for (const userId of userIds) live.emit(userId, change);
  relay(userIds, change);
}

/** A member, and the character in question as it is now. Its columns are null if there is none. */
interface Subscriber {
  id: string;
  role: string;
  userId: string | null;
  openSheets: boolean;
  ownerId: string | null;
  npc: string | null;
}

/**
 * Who may hear of a change is read from the database each time, so a member who is removed hears no more, and one
 * who has just been given the character does.
 */
async function audienceOf({ db }: Runtime, change: CampaignChange, gmsOnly: boolean): Promise<string[]> {
  const characterId = change.scope === 'character' ? change.characterId : '';
  const members = await db.direct.rows<Subscriber>(sql`
    SELECT m."id", m."role", m."userId", c."openSheets", ch."ownerId", ch."npc"
    FROM ${SEATS} LEFT JOIN "Character" ch ON ch."id" = ${characterId}
    WHERE m."campaignId" = ${change.campaignId}`);
  return members.flatMap(({ id, userId, role, openSheets, ownerId, npc }) => {
    if (gmsOnly && role !== 'gm') return [];
    const viewer = { id, role: roleOf({ role }), policy: { openSheets } };
    const sees = !characterId || (ownerId && maySee(viewer, { ownerId, npc }));
    return userId && sees ? userId : [];
  });
}

/** Has every stream of this process read again, when it is not known who has missed what. */
export function announceToAll(live: Runtime['live']): void {
  // Each stream listens for "error" as well as for its user.
  for (const name of live.eventNames()) if (name !== 'error') live.emit(name, { scope: 'everything' });
}

/** It never fails, since the change is stored already. */
async function tell(runtime: Runtime, change: CampaignChange, { gmsOnly = false } = {}): Promise<void> {
  try {
    publish(runtime, await audienceOf(runtime, change, gmsOnly), change);
  } catch (err) {
    runtime.log.warn({ err }, 'Could not find out whom to tell of a change.');
    announceToAll(runtime.live);
  }
}

/** Call once the change is stored. */
export const announce = (runtime: Runtime, campaignId: string, characterId?: string): Promise<void> =>
  tell(
    runtime,
    characterId ? { scope: 'character', campaignId, characterId } : { scope: 'campaign', campaignId },
  );

export const announcePlay = (runtime: Runtime, campaignId: string): Promise<void> =>
  tell(runtime, { scope: 'play', campaignId });

export const announcePack = (runtime: Runtime, campaignId: string): Promise<void> =>
  tell(runtime, { scope: 'pack', campaignId }, { gmsOnly: true });

/** For news of one user's own seat, which they may just have lost. */
export const announceTo = (runtime: Runtime, userId: string): void =>
  publish(runtime, [userId], { scope: 'everything' });

/** For what players must not know has changed. */
export const announceToGms = (runtime: Runtime, campaignId: string): Promise<void> =>
  tell(runtime, { scope: 'campaign', campaignId }, { gmsOnly: true });

export async function* changesFor(
  { live }: Runtime,
  userId: string,
  signal?: AbortSignal,
): AsyncGenerator<Change> {
  if (live.listenerCount(userId) >= LIMITS.streams) {
    const message = `An account has at most ${LIMITS.streams} live connections at a time. Close Muster somewhere else.`;
    throw new TRPCError({ code: 'TOO_MANY_REQUESTS', message });
  }
  // Listens before it tells the client to read, so that nothing falls between the two.
  const changes = on(live, userId, { signal });
  try {
    yield { scope: 'everything' };
    for await (const [change] of changes) yield change as Change;
  } finally {
    await changes.return?.();
  }
}
