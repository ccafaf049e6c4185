import { SEATED } from '../access/seats';
import { sendPresence } from '../db/crew';
import { Presence } from '../presence';
import type { Runtime } from '../runtime';

type Parts = Pick<Runtime, 'db' | 'live' | 'log'>;

/** Tells this process's streams who is at a table, if it is open. */
async function tellWhoIsHere({ db, live }: Parts, presence: Presence, campaignId: string): Promise<void> {
  const members = await db.member.findMany({
    where: { campaignId, ...SEATED, campaign: { openTable: true } },
    select: { id: true, userId: true },
  });
  const here = presence.among(campaignId, members);
  for (const { userId } of members) if (userId) live.emit(userId, { scope: 'crew', campaignId, here });
}

/** Joins a process's presence to its streams, and to the other processes on its database. */
export function startPresence(parts: Parts): Presence {
  const { db, log } = parts;
  const warn = (err: unknown): void => log.warn({ err }, 'Could not tell who is at a table.');
  const presence: Presence = new Presence({
    send: (news) => sendPresence(db, news).catch(warn),
    changed: (campaignId) => void tellWhoIsHere(parts, presence, campaignId).catch(warn),
  });
  return presence;
}
