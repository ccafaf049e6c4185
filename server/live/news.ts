import { on } from 'node:events';
import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import type { CrewUpdate } from '@/lib/views/crew-updates';
import { readSubscribers } from '../db/access';
import type { News, PresenceNews } from '../db/news';
import type { Db } from '../db/transact';
import type { Runtime } from '../runtime';
import { maySee, roleOf } from '../access/seats';

/**
 * News that something has changed, for the client to read again. `everything` opens each connection, so one
 * that dropped catches up from the stored state, however long it was away.
 */
export type Change =
  | { scope: 'everything' }
  | { scope: 'inbox' }
  | { scope: 'campaign' | 'play' | 'pack' | 'hold'; campaignId: string }
  | { scope: 'character'; campaignId: string; characterId: string; head?: string; length?: number }
  | { scope: 'condition'; campaignId: string; characterId?: string }
  | ({ scope: 'crew'; campaignId: string } & CrewUpdate);

type Stored = Exclude<News, PresenceNews>;

async function tableAudience(db: Db, campaignId: string, about?: string): Promise<string[]> {
  const members = await readSubscribers(db, campaignId, about);
  const shown =
    !about || members.some(({ id, role, ownerId, npc }) => id === ownerId && role === 'player' && !npc);
  return members.flatMap(({ userId, openTable }) => (userId && openTable && shown ? userId : []));
}

/**
 * Who may hear of a change is read from the database each time, so a member who is removed hears no more, and one
 * who has just been given the character does.
 */
async function audienceOf(db: Db, news: Stored): Promise<string[]> {
  if (news.scope === 'user' || news.scope === 'inbox') return [news.userId];
  if (news.scope === 'crew') return tableAudience(db, news.campaignId, news.about);
  const characterId = 'characterId' in news ? news.characterId : undefined;
  const gmsOnly = news.scope === 'pack' || (news.scope === 'campaign' && news.gmsOnly);
  const members = await readSubscribers(db, news.campaignId, characterId);
  return members.flatMap(({ id, userId, role, openSheets, ownerId, npc }) => {
    if (gmsOnly && role !== 'gm') return [];
    const viewer = { id, role: roleOf({ role }), policy: { openSheets } };
    const sees = !characterId || (ownerId && maySee(viewer, { ownerId, npc }));
    return userId && sees ? userId : [];
  });
}

function changeOf(news: Stored): Change {
  if (news.scope === 'user') return { scope: 'everything' };
  if (news.scope === 'inbox') return { scope: 'inbox' };
  return news.scope === 'character' || news.scope === 'condition' || news.scope === 'crew'
    ? news
    : { scope: news.scope, campaignId: news.campaignId };
}

/** Has every stream of this process read again, when it is not known who has missed what. */
export function announceToAll(live: Runtime['live']): void {
  // Each stream listens for "error" as well as for its user.
  for (const name of live.eventNames()) if (name !== 'error') live.emit(name, { scope: 'everything' });
}

/** Passes any process's committed news to the streams of this one. It never fails, since the change is stored already. */
export async function deliver(
  { db, live, log }: Pick<Runtime, 'db' | 'live' | 'log'>,
  news: Stored,
): Promise<void> {
  try {
    const change = changeOf(news);
    for (const userId of await audienceOf(db, news)) live.emit(userId, change);
  } catch (err) {
    log.warn({ err }, 'Could not find out whom to tell of a change.');
    announceToAll(live);
  }
}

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
