import type { Phase, Status } from '@/lib/engine/character/character';
import type { Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { ownerFilter, type Seat } from '../../access/seats';
import { attemptViewer, type AttemptsView } from './attempts/views';

export interface CharacterSummary {
  id: string;
  campaignId: string;
  ownerId: string;
  name: string;
  attempt: number;
  brought: boolean;
  /** Whether it is `abandoned` because a GM would not take it in. */
  refused: boolean;
  /** How many of the attempts before it came before a death, and do not count. */
  uncounted: number;
  status: Status;
  /** Where an approved character's growth has got to, while it has some that is not approved. */
  phase: Phase['status'] | null;
  dead: boolean;
  headline: string;
  chapter: string | null;
  chapterId: string | null;
  /** The fault in its game at which it waits. */
  fault: string | null;
  rulesHash: string;
  waitingRolls: number;
  openRequests: number;
  sentBack: boolean;
}

export type ListedCharacter = CharacterSummary & AttemptsView;

export interface CharacterPage {
  items: ListedCharacter[];
  nextCursor?: string;
}

const PAGE_SIZE = 50;

/** Selects a character's name, for `nameOf`. */
export const NAMED = { ledger: { select: { texts: { where: { id: 'name' } } } } } as const;

export const nameOf = ({ ledger }: { ledger: { texts: { value: string }[] } }): string =>
  ledger.texts[0]?.value ?? '';

type NamedRow = Prisma.CharacterGetPayload<{ include: typeof NAMED }>;

export function summarise(row: NamedRow): CharacterSummary {
  const {
    id,
    campaignId,
    ownerId,
    attempt,
    headline,
    chapter,
    chapterId,
    rulesHash,
    waitingRolls,
    openRequests,
    sentBack,
  } = row;
  const status = row.status as Status;
  return {
    id,
    campaignId,
    ownerId,
    name: nameOf(row),
    brought: row.brought,
    refused: row.refused,
    attempt,
    uncounted: row.uncounted,
    status,
    phase: row.phase as CharacterSummary['phase'],
    dead: row.dead,
    fault: row.fault,
    headline,
    chapter,
    chapterId,
    rulesHash,
    waitingRolls,
    openRequests,
    sentBack,
  };
}

export async function withAttempts(
  db: Db,
  viewer: Pick<Seat, 'role'>,
  rows: NamedRow[],
): Promise<ListedCharacter[]> {
  if (rows.length === 0) return [];
  const attemptsOf = await attemptViewer(db, viewer, rows);
  return rows.map((row) => ({ ...summarise(row), ...attemptsOf(row) }));
}

/** The characters that a member may see, or with `mine` those that they play, the latest to change first. */
export async function listCharacters(
  db: Db,
  seat: Seat,
  cursor?: string,
  mine = false,
): Promise<CharacterPage> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, ...ownerFilter(seat), ...(mine && { ownerId: seat.id }) },
    orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
    cursor: cursor === undefined ? undefined : { id: cursor },
    take: PAGE_SIZE + 1,
    include: NAMED,
  });
  return { items: await withAttempts(db, seat, rows.slice(0, PAGE_SIZE)), nextCursor: rows[PAGE_SIZE]?.id };
}
