import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { SEATED, type Ownership, type Seat } from '../../access/seats';
import { transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { THROTTLES } from '../../throttle';
import { mention } from '../webhook/mentions';

/** A character's thread, as its player or a GM comes to it. */
interface Thread extends Ownership {
  seat: Seat;
  characterId: string;
}

export interface CommentView {
  id: number;
  authorId: string;
  /** Who played the character when it was written. */
  playerId: string;
  text: string;
  at: string;
  unread: boolean;
}

export interface CommentPage {
  /** The newest first. */
  items: CommentView[];
  nextCursor?: number;
}

const PAGE_SIZE = 50;

/** A GM reads them all. A player reads only those that were written while they played the character. */
export async function listComments(
  db: Db,
  { seat, characterId }: Thread,
  cursor?: number,
): Promise<CommentPage> {
  const rows = await db.comment.findMany({
    where: { characterId, id: { lte: cursor }, ...(seat.role !== 'gm' && { playerId: seat.id }) },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
    include: { unread: { where: { memberId: seat.id } } },
  });
  const items = rows.slice(0, PAGE_SIZE).map(({ id, authorId, playerId, text, createdAt, unread }) => ({
    id,
    authorId,
    playerId,
    text,
    at: createdAt.toISOString(),
    unread: unread.length > 0,
  }));
  return { items, nextCursor: rows[PAGE_SIZE]?.id };
}

/** The character's player and the GMs, each with a comment there that they have yet to read, if any. */
const readersOf = (tx: Queries, { seat, characterId, ownerId }: Thread) =>
  tx.member.findMany({
    where: { campaignId: seat.campaignId, ...SEATED, OR: [{ role: 'gm' }, { id: ownerId }] },
    select: { id: true, userId: true, unread: { where: { characterId }, take: 1 } },
  });

/** The same `order` again gives the comment that it posted before. */
export async function postComment(
  runtime: Runtime,
  thread: Thread,
  { text, order, playerId = thread.ownerId }: { text: string; order?: string; playerId?: string },
): Promise<{ id: number }> {
  const { seat, characterId, ownerId, npc } = thread;
  if (npc) throw new Refusal('An NPC has no player to write to. Use the private notes.');
  await THROTTLES.comments.take(seat.userId);
  const own = { authorId: seat.id, characterId };
  const { id, toMention } = await transact(runtime.db, async (tx, announce) => {
    const posted = order && (await tx.comment.findFirst({ where: { ...own, order } }));
    if (posted) return { id: posted.id, toMention: [] };
    if (playerId !== ownerId)
      throw new Refusal('This character has just been handed to someone else, so the comment was not sent.');
    if ((await tx.comment.count({ where: own })) >= LIMITS.comments)
      throw new Refusal(`One person writes at most ${counted(LIMITS.comments, 'comment')} on a character.`);

    const readers = await readersOf(tx, thread);
    const others = readers.filter(({ id }) => id !== seat.id);
    const unread = { createMany: { data: others.map(({ id }) => ({ memberId: id, characterId })) } };
    const { id } = await tx.comment.create({ data: { ...own, playerId, order, text, unread } });
    for (const { userId } of readers) if (userId) announce({ scope: 'inbox', userId });
    // Whoever has yet to read an earlier one has been told already.
    return { id, toMention: others.filter(({ unread }) => unread.length === 0).map(({ id }) => id) };
  });
  if (toMention.length > 0) mention(runtime, seat, { id: { in: toMention } });
  return { id };
}

/** Makes the comments of a spare seat, and those written to it, those of the seat that it is merged into. */
export async function mergeComments(tx: Queries, spare: string, seat: string): Promise<void> {
  await tx.comment.updateMany({ where: { authorId: spare }, data: { authorId: seat } });
  await tx.comment.updateMany({ where: { playerId: spare }, data: { playerId: seat } });
  await tx.unread.deleteMany({
    where: { memberId: spare, comment: { unread: { some: { memberId: seat } } } },
  });
  await tx.unread.updateMany({ where: { memberId: spare }, data: { memberId: seat } });
}
