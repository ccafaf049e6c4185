import type { Seat } from '../../access/seats';
import type { Db } from '../../db/transact';
import { nameOf } from '../character/character-list';
import { WITH_SIDES } from '../character/stored-connections';

export interface WebView {
  characters: { id: string; ownerId: string; name: string }[];
  /** The event is from the life of `from`. */
  connections: { id: string; from: string; to: string; event: string; line: string }[];
  /** How many of the oldest are left out. */
  more: number;
}

const MOST_SHOWN = 100;

/** At a closed table with closed sheets, a player sees only their own characters' connections. */
export async function viewWeb(db: Db, { id: ownerId, campaignId, role, policy }: Seat): Promise<WebView> {
  const seesAll = role === 'gm' || policy.openTable || policy.openSheets;
  const where = {
    state: 'accepted',
    from: { campaignId },
    ...(!seesAll && { OR: [{ from: { ownerId } }, { to: { ownerId } }] }),
  };
  const rows = await db.connection.findMany({
    where,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: MOST_SHOWN,
    include: WITH_SIDES,
  });
  rows.reverse();
  const sides = new Map(rows.flatMap(({ from, to }) => [from, to]).map((side) => [side.id, side]));
  return {
    characters: [...sides.values()].map((side) => ({
      id: side.id,
      ownerId: side.ownerId,
      name: nameOf(side),
    })),
    connections: rows.map(({ id, fromId, toId, event, line }) => ({
      id,
      from: fromId,
      to: toId,
      event,
      line,
    })),
    more: rows.length < MOST_SHOWN ? 0 : (await db.connection.count({ where })) - MOST_SHOWN,
  };
}
