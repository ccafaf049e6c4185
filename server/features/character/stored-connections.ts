import type { Connection } from '@/lib/ledger/file';
import type { Connection as Row } from '../../db/generated/client';
import type { Queries } from '../../db/transact';

/** Why a connection or an offer is over: by a player's choice, because its event left the life, or because a character did. */
export type Ending = 'declined' | 'ended' | 'rewritten' | 'gone';

/** A connection as one of its two characters has it. */
export interface StoredConnection extends Connection {
  state: 'offered' | 'accepted' | Ending;
  /** The member who plays the other character. */
  playerId: string;
}

/** Selects the connections and the offers that are not over. */
export const STANDING = { state: { in: ['offered', 'accepted'] } };

export const involving = (id: string): { OR: Partial<Row>[] } => ({ OR: [{ fromId: id }, { toId: id }] });

export const otherOf = ({ fromId, toId }: Row, id: string): string => (fromId === id ? toId : fromId);

const SIDE = {
  select: { id: true, ownerId: true, ledger: { select: { texts: { where: { id: 'name' } } } } },
};

export const WITH_SIDES = { from: SIDE, to: SIDE };

/** Oldest first, with those that are over and that its player has yet to read of. */
export async function readConnections(db: Queries, id: string): Promise<StoredConnection[]> {
  const rows = await db.connection.findMany({
    where: { AND: [involving(id), { OR: [STANDING, { unreadBy: id }] }] },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    include: WITH_SIDES,
  });
  return rows.map(({ from, to, ...row }) => {
    const own = from.id === id;
    const other = own ? to : from;
    return {
      id: row.id,
      state: row.state as StoredConnection['state'],
      own,
      with: other.id,
      name: other.ledger.texts[0]?.value ?? '',
      playerId: other.ownerId,
      eventId: row.eventId,
      event: row.event,
      line: row.line,
    };
  });
}

/** Those that a sheet and a file show. They name no person. */
export const accepted = (connections: readonly StoredConnection[]): Connection[] =>
  connections.flatMap(({ state, playerId, ...connection }) => (state === 'accepted' ? connection : []));
