import { ALIVE } from '../../access/table';
import type { Db } from '../../db/transact';
import { maySee, NOT_NPC, SEATED, type Seat } from '../../access/seats';
import { NAMED, summarise, type CharacterSummary } from '../character/character-list';

/** How far a character has got. Any member may know this much of any other's. */
export interface Progress extends Pick<
  CharacterSummary,
  'ownerId' | 'status' | 'chapter' | 'chapterId' | 'waitingRolls' | 'openRequests' | 'sentBack'
> {
  /** Only for a member who may see it. */
  character?: Pick<CharacterSummary, 'id' | 'name' | 'brought'>;
}

export interface ProgressView {
  /** The drafts and submissions that changed last. */
  underWay: Progress[];
  more: number;
  /** The players who have no character, or only ones that are abandoned, retired or dead. */
  without: string[];
}

const MAX_SHOWN = 100;

export async function viewProgress(db: Db, seat: Seat): Promise<ProgressView> {
  const { campaignId } = seat;
  const where = {
    campaignId,
    status: { in: ['draft', 'submitted'] },
    dead: false,
    owner: SEATED,
    ...NOT_NPC,
  };
  const rows = await db.character.findMany({
    where,
    orderBy: { updatedAt: 'desc' },
    take: MAX_SHOWN,
    include: NAMED,
  });
  const without = await db.member.findMany({
    where: { campaignId, ...SEATED, role: 'player', characters: { none: ALIVE } },
    orderBy: { createdAt: 'asc' },
    select: { id: true },
  });
  return {
    underWay: rows
      .sort((a, b) => a.attempt - b.attempt)
      .map(summarise)
      .map(
        ({
          id,
          name,
          brought,
          ownerId,
          status,
          chapter,
          chapterId,
          waitingRolls,
          openRequests,
          sentBack,
        }) => ({
          ownerId,
          status,
          chapter,
          chapterId,
          waitingRolls,
          openRequests,
          sentBack,
          character: maySee(seat, { ownerId, ...NOT_NPC }) ? { id, name, brought } : undefined,
        }),
      ),
    more: rows.length < MAX_SHOWN ? 0 : (await db.character.count({ where })) - MAX_SHOWN,
    without: without.map(({ id }) => id),
  };
}
