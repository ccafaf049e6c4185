import type { Attempts } from '@/lib/views/attempts';
import type { Character } from '@/server/db/generated/client';
import type { Db } from '@/server/db/transact';
import { NOT_NPC } from '@/server/access/seats';

/** What a member has started, and how many of those have each status. */
export interface Tally {
  started: number;
  statuses: Map<string, number>;
}

/** A tally counts a draft that died in service under this, in place of its status. */
export const DIED = 'died';

const fateOf = ({ status, dead }: Pick<Character, 'status' | 'dead'>): string =>
  dead && status === 'draft' ? DIED : status;

export const DROPPED = ['abandoned', 'retired'];

export const countOf = ({ statuses }: Tally, wanted: readonly string[]): number =>
  wanted.reduce((sum, status) => sum + (statuses.get(status) ?? 0), 0);

/**
 * Two queries, however many members are asked about. A tally is of the attempts that share an `uncounted`: the
 * member's present one, unless another is given.
 */
export async function talliesOf(
  db: Db,
  memberIds: readonly string[],
): Promise<(id: string, uncounted?: number) => Tally> {
  const ids = { in: [...new Set(memberIds)] };
  const groups = await db.character.groupBy({
    by: ['openerId', 'uncounted', 'status', 'dead'],
    where: { openerId: ids, ...NOT_NPC },
    _count: true,
  });
  const select = { id: true, attempts: true, uncounted: true };
  const members = new Map(
    (await db.member.findMany({ where: { id: ids }, select })).map((row) => [row.id, row]),
  );
  return (id, wanted) => {
    const { attempts = 0, uncounted = 0 } = members.get(id) ?? {};
    const found = groups.filter(
      (group) => group.openerId === id && group.uncounted === (wanted ?? uncounted),
    );
    const statuses = new Map<string, number>();
    for (const group of found) statuses.set(fateOf(group), (statuses.get(fateOf(group)) ?? 0) + group._count);
    // The seat's own count is the one that the cap goes by.
    const isPresent = (wanted ?? uncounted) === uncounted;
    const started = isPresent ? attempts - uncounted : found.reduce((sum, { _count }) => sum + _count, 0);
    return { started, statuses };
  };
}

type AttemptRow = Pick<
  Character,
  'openerId' | 'ownerId' | 'attempt' | 'uncounted' | 'status' | 'dead' | 'brought'
>;

/** The attempts that count are those of the member who started a character, since it was picked from among them. */
export async function attemptCounter(
  db: Db,
  rows: readonly AttemptRow[],
): Promise<(row: AttemptRow) => Attempts> {
  const tallyOf = await talliesOf(
    db,
    rows.flatMap(({ openerId, ownerId }) => [openerId, ownerId]),
  );
  return ({ openerId, ownerId, attempt, uncounted, brought, ...row }) => {
    const [opener, owner] = [tallyOf(openerId, uncounted), tallyOf(ownerId)];
    const others = (...wanted: string[]): number =>
      countOf(opener, wanted) - Number(wanted.includes(fateOf(row)));
    return {
      number: attempt - uncounted,
      started: opener.started,
      abandoned: others('abandoned'),
      retired: others('retired'),
      undecided: others('draft', 'submitted'),
      ...(others(DIED) > 0 && { died: others(DIED) }),
      ...(brought && { brought }),
      ...(uncounted > 0 && { replacement: true }),
      ...(ownerId !== openerId && {
        newPlayer: { started: owner.started, dropped: countOf(owner, DROPPED) },
      }),
    };
  };
}

/** Nothing for an NPC, which is nobody's attempt. */
export async function attemptsOf(db: Db, id: string): Promise<Attempts | undefined> {
  const row = await db.character.findUnique({
    where: { id, ...NOT_NPC },
    select: {
      openerId: true,
      ownerId: true,
      attempt: true,
      uncounted: true,
      status: true,
      dead: true,
      brought: true,
    },
  });
  return row ? (await attemptCounter(db, [row]))(row) : undefined;
}
