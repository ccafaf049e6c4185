import { SEATED, type Seat } from '../../access/seats';
import { transact, type Db } from '../../db/transact';
import { NAMED, nameOf } from '../character/character-list';

export interface UnreadThread {
  characterId: string;
  campaignId: string;
  name: string;
  comments: number;
}

/** One query on SQLite takes under a thousand values. */
const MOST_THREADS = 500;

/**
 * The characters with comments that the user has yet to read, the longest waiting first. A mark counts only while its
 * comment can be read, so a hand-over or a change of role need not clear any.
 */
export async function unreadByCharacter(db: Db, userId: string): Promise<Map<string, number>> {
  const groups = await db.unread.groupBy({
    by: ['characterId'],
    where: {
      member: { userId, ...SEATED, campaign: { archived: false } },
      OR: [{ member: { role: 'gm' } }, { character: { owner: { userId } }, comment: { player: { userId } } }],
    },
    _count: true,
    orderBy: { _min: { commentId: 'asc' } },
    take: MOST_THREADS,
  });
  return new Map(groups.map(({ characterId, _count }) => [characterId, _count]));
}

export async function listUnread(db: Db, userId: string): Promise<UnreadThread[]> {
  const unread = await unreadByCharacter(db, userId);
  if (unread.size === 0) return [];
  const characters = await db.character.findMany({
    where: { id: { in: [...unread.keys()] } },
    select: { id: true, campaignId: true, ...NAMED },
  });
  return [...unread].flatMap(([characterId, comments]) => {
    const character = characters.find(({ id }) => id === characterId);
    return character
      ? { characterId, campaignId: character.campaignId, name: nameOf(character), comments }
      : [];
  });
}

export async function markRead(db: Db, seat: Seat, characterId: string, upTo: number): Promise<void> {
  await transact(db, async (tx, announce) => {
    const where = { memberId: seat.id, characterId, commentId: { lte: upTo } };
    if ((await tx.unread.deleteMany({ where })).count > 0) announce({ scope: 'inbox', userId: seat.userId });
  });
}
