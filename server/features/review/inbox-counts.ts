import { SYSTEMS } from '@/lib/systems';
import { SEATED } from '../../access/seats';
import type { Character, Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { unreadByCharacter } from '../comments/unread';

export interface InboxCounts {
  /** All that waits for the user: `submissions`, `requests`, `drafts`, `faults`, `turns`, `offers` and `threads`. */
  total: number;
  /** For a GM, each of these three is one decision. */
  submissions: number;
  requests: number;
  /** Those with waiting rolls and no request. */
  drafts: number;
  /** Every waiting roll, though one decision covers all those of a character. */
  rolls: number;
  /** For a GM, the lives that wait at a fault in the game. */
  faults: number;
  /** The user's own drafts that can go on. */
  yours: number;
  /** Those of `yours` that have come back to the user, who has not played them since. */
  turns: number;
  /** Parts in others' events that the user's characters have been offered. */
  offers: number;
  /** The characters with comments that the user has not read. */
  threads: number;
}

type CharacterCounts = Omit<InboxCounts, 'total' | 'threads'>;

type Where = Prisma.CharacterWhereInput;

/** The characters behind each count. A filter is left out if no seat could have any, which spares its query. */
export type Filters = Partial<
  Record<'submissions' | 'rolls' | 'requests' | 'faults' | 'yours' | 'offers', Where>
>;

/** Creation and growth are counted apart, each by the column that says "draft" or "submitted", and on its own index. */
export interface Batch extends Filters {
  stage: 'status' | 'phase';
}

/** A query on SQLite takes under a thousand values, and a filter may name a seat twice. */
const SEATS_AT_ONCE = 400;

/** Only a game that is written in a file can meet a fault. */
const FALLIBLE = SYSTEMS.flatMap(({ id, file, describedBy }) => (file || describedBy ? id : []));

const OFFERED = { state: 'offered' };

const seatsOf = (db: Db, userId: string) =>
  db.member.findMany({
    where: { userId, ...SEATED, campaign: { archived: false } },
    select: {
      id: true,
      role: true,
      campaignId: true,
      campaign: { select: { mode: true, openTable: true, system: true } },
    },
  });

function filtersFor(seats: Awaited<ReturnType<typeof seatsOf>>, stage: Batch['stage']): Batch {
  const run = seats.filter(({ role }) => role === 'gm');
  const reviewed = run.filter(({ campaign }) => campaign.mode !== 'trust');
  const held = seats.filter(({ role, campaign }) => role !== 'gm' && campaign.mode === 'each-roll');
  const atTable = seats.filter(({ role, campaign }) => role !== 'gm' && campaign.openTable);
  const fallible = run.filter(({ campaign }) => FALLIBLE.includes(campaign.system));
  const within = (some: typeof seats, where: Where): Where | undefined =>
    some[0] && { campaignId: { in: some.map(({ campaignId }) => campaignId) }, ...where };
  const ownedBy = (some: typeof seats): Where => ({ ownerId: { in: some.map(({ id }) => id) } });
  const underReview = { in: ['draft', 'submitted'] };
  return {
    stage,
    submissions: within(run, { [stage]: 'submitted' }),
    rolls: within(reviewed, { [stage]: underReview, waitingRolls: { gt: 0 } }),
    requests: within(run, { [stage]: underReview, openRequests: { gt: 0 } }),
    faults: within(fallible, { [stage]: 'draft', fault: { not: null } }),
    yours: {
      ...ownedBy(seats),
      [stage]: 'draft',
      dead: false,
      fault: null,
      NOT: { ...ownedBy(held), waitingRolls: { gt: 0 } },
    },
    offers:
      stage === 'phase' ? undefined : atTable[0] && { ...ownedBy(atTable), offersGot: { some: OFFERED } },
  };
}

export const isTurn = ({ sentBack, released }: Pick<Character, 'sentBack' | 'released'>): boolean =>
  sentBack || released;

const charactersIn = (groups: { _count: number }[] = []): number =>
  groups.reduce((total, { _count }) => total + _count, 0);

async function count(db: Db, filters: Batch): Promise<CharacterCounts> {
  const { stage, submissions, requests, rolls, faults, yours, offers } = filters;
  const asked = requests && (await db.character.aggregate({ where: requests, _sum: { openRequests: true } }));
  const rolled = rolls && (await db.character.aggregate({ where: rolls, _sum: { waitingRolls: true } }));
  const own =
    yours && (await db.character.groupBy({ by: ['sentBack', 'released'], where: yours, _count: true }));
  return {
    submissions: submissions ? await db.character.count({ where: submissions }) : 0,
    requests: asked?._sum.openRequests ?? 0,
    drafts: rolls ? await db.character.count({ where: { ...rolls, [stage]: 'draft', openRequests: 0 } }) : 0,
    rolls: rolled?._sum.waitingRolls ?? 0,
    faults: faults ? await db.character.count({ where: faults }) : 0,
    yours: charactersIn(own),
    turns: charactersIn(own?.filter(isTurn)),
    offers: offers ? await db.connection.count({ where: { ...OFFERED, to: offers } }) : 0,
  };
}

/** The filters for each batch of the user's seats, and the counts over them all. */
export async function filtersAndCounts(
  db: Db,
  userId: string,
): Promise<{ batches: Batch[]; counts: InboxCounts }> {
  const seats = await seatsOf(db, userId);
  const batches: Batch[] = [];
  const counts = {
    submissions: 0,
    requests: 0,
    drafts: 0,
    rolls: 0,
    faults: 0,
    yours: 0,
    turns: 0,
    offers: 0,
  };
  while (seats.length > 0) {
    const some = seats.splice(0, SEATS_AT_ONCE);
    batches.push(filtersFor(some, 'status'));
    const growing = {
      campaignId: { in: some.map(({ campaignId }) => campaignId) },
      phase: { in: ['draft', 'submitted'] },
    };
    if (await db.character.findFirst({ where: growing, select: { id: true } }))
      batches.push(filtersFor(some, 'phase'));
  }
  for (const filters of batches) {
    for (const [kind, found] of Object.entries(await count(db, filters)))
      counts[kind as keyof CharacterCounts] += found;
  }
  const threads = (await unreadByCharacter(db, userId)).size;
  const { submissions, requests, drafts, faults, turns, offers } = counts;
  const total = submissions + requests + drafts + faults + turns + offers + threads;
  return { batches, counts: { ...counts, threads, total } };
}
