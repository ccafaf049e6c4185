import type { Status } from '@/lib/engine/character/character';
import type { Db } from '../../db/transact';
import {
  NAMED,
  summarise,
  withAttempts,
  type CharacterSummary,
  type ListedCharacter,
} from '../character/character-list';
import { heldIn } from '../character/holding';
import { filtersAndCounts, isTurn, type Filters, type InboxCounts } from './inbox-counts';

export interface Inbox {
  counts: InboxCounts;
  /** The first few characters that await the user as GM: submissions and requests first, then the longest waiting. */
  toReview: ListedCharacter[];
  /** Whether there are others, which come up as these are dealt with. */
  more: boolean;
  /** The ids of the campaigns that the user runs in which a life waits at a fault in the game. */
  faulty: string[];
  /** `turn` marks those that `counts.turns` counts. */
  toPlay: (CharacterSummary & { turn: boolean })[];
  /** The user's drafts that wait for the rest of the crew. */
  held: CharacterSummary[];
  /** The user's characters that have been offered a part in another's event. */
  offered: CharacterSummary[];
}

const CARDS = 20;

export const countInbox = async (db: Db, userId: string): Promise<InboxCounts> =>
  (await filtersAndCounts(db, userId)).counts;

const oldestFirst = (a: { updatedAt: Date }, b: { updatedAt: Date }): number =>
  a.updatedAt.getTime() - b.updatedAt.getTime();

/** It is read from the characters as they stand, so nothing is lost however long anyone is away. */
export async function viewInbox(db: Db, userId: string): Promise<Inbox> {
  const { batches, counts } = await filtersAndCounts(db, userId);
  // A submission is listed once. Asking for one status at a time keeps the database on that status's index.
  async function list(kind: keyof Filters, status?: Status) {
    const found = batches
      .filter((filters) => counts[kind] > 0 && filters[kind])
      .map((filters) =>
        db.character.findMany({
          where: { ...filters[kind], [filters.stage]: status },
          orderBy: { updatedAt: 'asc' },
          take: CARDS + 1,
          include: NAMED,
        }),
      );
    return (await Promise.all(found))
      .flat()
      .sort(oldestFirst)
      .slice(0, CARDS + 1);
  }
  const asking = [...(await list('submissions', 'submitted')), ...(await list('requests', 'draft'))];
  const waiting = [...asking.sort(oldestFirst), ...(await list('rolls', 'draft'))];
  const toReview = [...new Map(waiting.map((row) => [row.id, row])).values()];
  const drafts = await list('yours', 'draft');
  const heldIds = await heldIn(
    db,
    drafts.map(({ campaignId }) => campaignId),
  );
  const held = drafts.filter((row) => heldIds.includes(row.id) && !isTurn(row));
  return {
    counts,
    toReview: await withAttempts(db, { role: 'gm' }, toReview.slice(0, CARDS)),
    more: toReview.length > CARDS,
    faulty: [...new Set((await list('faults', 'draft')).map(({ campaignId }) => campaignId))],
    toPlay: drafts
      .filter((row) => !held.includes(row))
      .map((row) => ({ ...summarise(row), turn: isTurn(row) })),
    held: held.map(summarise),
    offered: (await list('offers')).map(summarise),
  };
}
