import type { Attempts } from '@/lib/views/attempts';
import type { Character } from '@/server/db/generated/client';
import type { Db } from '@/server/db/transact';
import { NOT_NPC } from '@/server/access/seats';

/** What a member has started, and how many of those have each status. */
export interface Tally {
  started: number;
  statuses: Map<string, number>;
}

export const DROPPED = ['abandoned', 'retired'];

export const countOf = ({ statuses }: Tally, wanted: readonly string[]): number =>
  wanted.reduce((sum, status) => sum + (statuses.get(status) ?? 0), 0);

/** Two queries, however many members are asked about. */
export async function talliesOf(db: Db, memberIds: readonly string[]): Promise<(id: string) => Tally> {
  const ids = { in: [...new Set(memberIds)] };
  const groups = await db.character.groupBy({
    by: ['openerId', 'status'],
    where: { openerId: ids, ...NOT_NPC },
    _count: true,
  });
  // The seat's own count is the one that the cap goes by.
  const members = await db.member.findMany({ where: { id: ids }, select: { id: true, attempts: true } });
  const tallies = new Map(
    members.map(({ id, attempts }): [string, Tally] => [id, { started: attempts, statuses: new Map() }]),
  );
  for (const { openerId, status, _count } of groups) tallies.get(openerId)?.statuses.set(status, _count);
  return (id) => tallies.get(id) ?? { started: 0, statuses: new Map() };
}

type AttemptRow = Pick<Character, 'openerId' | 'ownerId' | 'attempt' | 'status'>;

/** The attempts that count are those of the member who started a character, since it was picked from among them. */
export async function attemptCounter(
  db: Db,
  rows: readonly AttemptRow[],
): Promise<(row: AttemptRow) => Attempts> {
  const tallyOf = await talliesOf(
    db,
    rows.flatMap(({ openerId, ownerId }) => [openerId, ownerId]),
  );
  return ({ openerId, ownerId, attempt, status }) => {
    const [opener, owner] = [tallyOf(openerId), tallyOf(ownerId)];
    const others = (...wanted: string[]): number => countOf(opener, wanted) - Number(wanted.includes(status));
    return {
      number: attempt,
      started: opener.started,
      abandoned: others('abandoned'),
      retired: others('retired'),
      undecided: others('draft', 'submitted'),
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
    select: { openerId: true, ownerId: true, attempt: true, status: true },
  });
  return row ? (await attemptCounter(db, [row]))(row) : undefined;
}
