import type { Db } from '@/server/db/transact';
import { NOT_NPC } from '@/server/access/seats';
import { DROPPED } from './counts';
import type { Prisma } from '@/server/db/generated/client';

/** A member who has left after abandoning attempts. Only a GM is told of one. */
export interface Departure {
  memberId: string;
  leftAt: string;
  how: 'left' | 'removed' | 'deleted';
  dropped: number;
  /** The first of those attempts. */
  characterId: string;
}

/** For a GM: the latest departures that a member may have come back from, and how many more there were. */
export interface EarlierDepartures {
  memberId: string;
  joinedAt: string;
  departures: Departure[];
  more: number;
}

const MAX_SHOWN = 3;
/** Nothing limits how many may have come and gone. */
const MAX_READ = 100;

/** Selects the entry with which a character began in its campaign: its last `bring`, or else its first entry. */
const OPENING = {
  where: { OR: [{ seq: 0 }, { json: { contains: '"kind":"bring"' } }] },
  orderBy: { seq: 'desc' },
  take: 1,
} satisfies Prisma.Ledger$entriesArgs;

/** The latest first, each with the time at which its first dropped attempt was started. */
async function departuresFrom(db: Db, campaignId: string): Promise<{ departure: Departure; since: Date }[]> {
  const gone = await db.member.findMany({
    where: { campaignId, leftAt: { not: null }, attempts: { gt: 0 } },
    orderBy: { leftAt: 'desc' },
    take: MAX_READ,
    include: { campaign: { select: { mode: true } } },
  });
  if (gone.length === 0) return [];
  // On trust an approval is the player's own doing, so an approved character counts as dropped, like a draft.
  const unjudged = ['draft', 'submitted', ...(gone[0]?.campaign.mode === 'trust' ? ['approved'] : [])];
  const groups = await db.character.groupBy({
    by: ['openerId'],
    where: {
      openerId: { in: gone.map(({ id }) => id) },
      ...NOT_NPC,
      OR: [
        { status: { in: DROPPED }, dead: false },
        { status: { in: unjudged }, dead: false, owner: { leftAt: { not: null } } },
      ],
    },
    _count: true,
    _min: { attempt: true },
  });
  const firsts = await db.character.findMany({
    where: { ...NOT_NPC, OR: groups.map(({ openerId, _min }) => ({ openerId, attempt: _min.attempt ?? 1 })) },
    select: { id: true, openerId: true, ledger: { select: { entries: OPENING } } },
  });
  return gone.flatMap(({ id, userId, removed, leftAt }) => {
    const first = firsts.find(({ openerId }) => openerId === id);
    if (!first || !leftAt) return [];
    const dropped = groups.find(({ openerId }) => openerId === id)?._count ?? 0;
    const how = removed ? 'removed' : userId ? 'left' : 'deleted';
    const departure: Departure = {
      memberId: id,
      leftAt: leftAt.toISOString(),
      how,
      dropped,
      characterId: first.id,
    };
    // A row that has been tampered with may not be JSON.
    const [, at = 0] = /"at":"([^"]+)"/.exec(first.ledger.entries[0]?.json ?? '') ?? [];
    return { departure, since: new Date(at) };
  });
}

/**
 * A new account has a new count of attempts, and nothing shows whose it is. So a GM is told of every player who joined
 * after someone who has now gone began dropping attempts: the second account may have come before the first one went.
 */
export async function earlierDeparturesFinder(
  db: Db,
  campaignId: string,
): Promise<(memberId: string) => EarlierDepartures | undefined> {
  const all = await departuresFrom(db, campaignId);
  if (all.length === 0) return () => undefined;
  const players = await db.member.findMany({
    where: { campaignId, role: 'player' },
    select: { id: true, createdAt: true },
  });
  const joined = new Map(players.map(({ id, createdAt }) => [id, createdAt]));
  return (memberId) => {
    const at = joined.get(memberId);
    if (!at) return undefined;
    const departures = all.flatMap(({ departure, since }) =>
      since <= at && departure.memberId !== memberId ? departure : [],
    );
    if (departures.length === 0) return undefined;
    return {
      memberId,
      joinedAt: at.toISOString(),
      departures: departures.slice(0, MAX_SHOWN),
      more: Math.max(0, departures.length - MAX_SHOWN),
    };
  };
}
