import type { Status } from '@/lib/engine/character/character';
import type { Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { SEATED } from '../../access/seats';
import {
  NAMED,
  summarise,
  withAttempts,
  type CharacterSummary,
  type ListedCharacter,
} from '../character/character-list';
import { unreadByCharacter } from '../comments/unread';

export interface InboxCounts {
  /** All that waits for the user: `submissions`, `requests`, `drafts`, `turns` and `threads`. */
  total: number;
  /** For a GM, each of these three is one decision. */
  submissions: number;
  requests: number;
  /** Those with waiting rolls and no request. */
  drafts: number;
  /** Every waiting roll, though one decision covers all those of a character. */
  rolls: number;
  /** The user's own drafts that can go on. */
  yours: number;
  /** Those of `yours` that have come back to the user, who has not played them since. */
  turns: number;
  /** The characters with comments that the user has not read. */
  threads: number;
}

type CharacterCounts = Omit<InboxCounts, 'total' | 'threads'>;

export interface Inbox {
  counts: InboxCounts;
  /** The first few characters that await the user as GM: submissions and requests first, then the longest waiting. */
  toReview: ListedCharacter[];
  /** Whether there are others, which come up as these are dealt with. */
  more: boolean;
  /** `turn` marks those that `counts.turns` counts. */
  toPlay: (CharacterSummary & { turn: boolean })[];
}

const CARDS = 20;

type Where = Prisma.CharacterWhereInput;

type Filters = Record<'submissions' | 'rolls' | 'requests' | 'yours', Where>;

/** A query on SQLite takes under a thousand values, and a filter may name a seat twice. */
const SEATS_AT_ONCE = 400;

const seatsOf = (db: Db, userId: string) =>
  db.member.findMany({
    where: { userId, ...SEATED, campaign: { archived: false } },
    select: { id: true, role: true, campaignId: true, campaign: { select: { mode: true } } },
  });

function filtersFor(seats: Awaited<ReturnType<typeof seatsOf>>): Filters {
  const run = seats.filter(({ role }) => role === 'gm');
  const reviewed = run.filter(({ campaign }) => campaign.mode !== 'trust');
  const held = seats.filter(({ role, campaign }) => role !== 'gm' && campaign.mode === 'each-roll');
  const within = (some: typeof seats): Where => ({
    campaignId: { in: some.map(({ campaignId }) => campaignId) },
  });
  const ownedBy = (some: typeof seats): Where => ({ ownerId: { in: some.map(({ id }) => id) } });
  const underReview = { in: ['draft', 'submitted'] };
  return {
    submissions: { ...within(run), status: 'submitted' },
    rolls: { ...within(reviewed), status: underReview, waitingRolls: { gt: 0 } },
    requests: { ...within(run), status: underReview, openRequests: { gt: 0 } },
    yours: { ...ownedBy(seats), status: 'draft', NOT: { ...ownedBy(held), waitingRolls: { gt: 0 } } },
  };
}

const isTurn = ({ sentBack, released }: { sentBack: boolean; released: boolean }): boolean =>
  sentBack || released;

const sum = (numbers: (number | null)[]): number =>
  numbers.reduce<number>((total, each) => total + (each ?? 0), 0);

async function count(db: Db, filters: Filters): Promise<CharacterCounts> {
  const requests = await db.character.aggregate({ where: filters.requests, _sum: { openRequests: true } });
  const rolled = await db.character.groupBy({
    by: ['status', 'openRequests'],
    where: filters.rolls,
    _count: true,
    _sum: { waitingRolls: true },
  });
  const yours = await db.character.groupBy({
    by: ['sentBack', 'released'],
    where: filters.yours,
    _count: true,
  });
  const characters = (groups: { _count: number }[]): number => sum(groups.map(({ _count }) => _count));
  return {
    submissions: await db.character.count({ where: filters.submissions }),
    requests: requests._sum.openRequests ?? 0,
    drafts: characters(rolled.filter(({ status, openRequests }) => status === 'draft' && openRequests === 0)),
    rolls: sum(rolled.map(({ _sum }) => _sum.waitingRolls)),
    yours: characters(yours),
    turns: characters(yours.filter(isTurn)),
  };
}

/** The filters for each batch of the user's seats, and the counts over them all. */
async function filtersAndCounts(
  db: Db,
  userId: string,
): Promise<{ batches: Filters[]; counts: InboxCounts }> {
  const seats = await seatsOf(db, userId);
  const batches: Filters[] = [];
  const counts = { submissions: 0, requests: 0, drafts: 0, rolls: 0, yours: 0, turns: 0 };
  while (seats.length > 0) {
    const filters = filtersFor(seats.splice(0, SEATS_AT_ONCE));
    batches.push(filters);
    for (const [kind, found] of Object.entries(await count(db, filters)))
      counts[kind as keyof CharacterCounts] += found;
  }
  const threads = (await unreadByCharacter(db, userId)).size;
  const total = counts.submissions + counts.requests + counts.drafts + counts.turns + threads;
  return { batches, counts: { ...counts, threads, total } };
}

export const countInbox = async (db: Db, userId: string): Promise<InboxCounts> =>
  (await filtersAndCounts(db, userId)).counts;

const oldestFirst = (a: { updatedAt: Date }, b: { updatedAt: Date }): number =>
  a.updatedAt.getTime() - b.updatedAt.getTime();

/** It is read from the characters as they stand, so nothing is lost however long anyone is away. */
export async function viewInbox(db: Db, userId: string): Promise<Inbox> {
  const { batches, counts } = await filtersAndCounts(db, userId);
  // A submission is listed once. Asking for one status at a time keeps the database on that status's index.
  async function list(kind: keyof Filters, status: Status) {
    const found = (counts[kind] === 0 ? [] : batches).map((filters) =>
      db.character.findMany({
        where: { ...filters[kind], status },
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
  return {
    counts,
    toReview: await withAttempts(db, { role: 'gm' }, toReview.slice(0, CARDS)),
    more: toReview.length > CARDS,
    toPlay: (await list('yours', 'draft')).map((row) => ({ ...summarise(row), turn: isTurn(row) })),
  };
}
