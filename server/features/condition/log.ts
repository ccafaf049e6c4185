import { withNames } from '@/lib/engine/play/names';
import type { PlayEntry } from '@/lib/ledger/play-entries';
import { parseJson } from '@/lib/parse';
import type { Play, PlayLedger, Prisma } from '../../db/generated/client';
import type { Queries } from '../../db/transact';
import { maySee, NOT_NPC, type Seat } from '../../access/seats';
import { namesIn } from '../character/play-totals';
import {
  detailsOf,
  idsChosenIn,
  idsNamedBy,
  namesOf,
  PAGE_SIZE,
  recordOf,
  type MoveRecord,
} from '../play/feed';

/** A move that changed something. */
export interface LogLine extends Pick<MoveRecord, 'title' | 'result' | 'details' | 'tone'> {
  id: number;
  at?: string;
  /** The member who made it. */
  by: string;
  /** The name of the character that made it, and of those that it was done to. */
  actor?: string;
  targets: string[];
  undoneBy?: string;
  rejected: boolean;
  /** Whether the reader may try to undo it. */
  undoable: boolean;
}

interface LogQuery {
  actorId?: string;
  cursor?: number | null;
  limit?: number;
  /** Leaves out what was undone or rejected. */
  standing?: boolean;
}

export interface LogPage {
  items: LogLine[];
  nextCursor?: number;
}

/** A player undoes only what they did themselves, and nobody undoes dice. */
export const mayUndo = (seat: Seat, { nameId, ledger }: Play & { ledger: PlayLedger }): boolean =>
  !!nameId && (seat.role === 'gm' || ledger.memberId === seat.id);

/** Those that the member could still change, where null is the party. An undo takes that too. */
async function changeableAmong(
  db: Queries,
  seat: Seat,
  actors: readonly (string | null)[],
): Promise<Set<string | null>> {
  const rows = await db.character.findMany({
    where: {
      id: { in: actors.filter((id) => id !== null) },
      status: { in: ['approved', 'retired'] },
      ...(seat.role !== 'gm' && { ownerId: seat.id }),
    },
    select: { id: true },
  });
  return new Set([...rows.map(({ id }) => id), ...(seat.role === 'gm' ? [null] : [])]);
}

export async function findLines(
  db: Queries,
  seat: Seat,
  where: Prisma.PlayWhereInput,
  take = 1,
): Promise<LogLine[]> {
  const plays = await db.play.findMany({ where, orderBy: { id: 'desc' }, take, include: { ledger: true } });
  const rows = await db.entry.findMany({
    where: { OR: plays.map(({ ledgerId, seq }) => ({ ledgerId, seq })) },
  });
  const entries = new Map(
    rows.map(({ ledgerId, seq, json }) => [`${ledgerId}/${seq}`, parseJson(json) as PlayEntry | undefined]),
  );
  const people = await namesOf(db, [
    ...plays.flatMap(idsNamedBy),
    ...[...entries.values()].flatMap(idsChosenIn),
  ]);
  const names = await namesIn(
    db,
    seat.campaignId,
    plays.map(({ account }) => account),
  );
  const nameFor = (who: unknown): string | undefined =>
    people.get(who)?.hidden && seat.role !== 'gm' ? 'A hidden NPC' : people.get(who)?.name;
  const nameIfOpen = (who: string): string | undefined => {
    const ownership = people.get(who)?.ownership;
    return ownership && maySee(seat, ownership) ? nameFor(who) : undefined;
  };
  const changeable = await changeableAmong(
    db,
    seat,
    plays.map(({ actorId }) => actorId),
  );
  return plays.map((play) => {
    const record = recordOf(play);
    const { title, result, tone } = record;
    // Every member sees a roll in the feed. A quick change tells only of the sheets that they may see.
    const details = detailsOf(record, play.nameId ? nameIfOpen : nameFor);
    const entry = entries.get(`${play.ledgerId}/${play.seq}`);
    return {
      id: play.id,
      at: entry?.at,
      by: play.ledger.memberId,
      actor: nameFor(play.actorId),
      targets: idsChosenIn(entry).flatMap((chosen) => nameFor(chosen) ?? []),
      title: withNames(title, names),
      result: withNames(result, names),
      details: details?.map((detail) => withNames(detail, names)),
      tone,
      undoneBy: play.undoneBy ?? undefined,
      rejected: !!play.rejection,
      undoable: mayUndo(seat, play) && changeable.has(play.actorId) && !play.undoneBy && !seat.archived,
    };
  });
}

/** The newest first. A GM reads them all, and a player those that changed their own characters or the party. */
export async function listLog(
  db: Queries,
  seat: Seat,
  { actorId, cursor, limit = PAGE_SIZE, standing }: LogQuery,
): Promise<LogPage> {
  const { campaignId } = seat;
  const own = { OR: [{ character: { ownerId: seat.id, ...NOT_NPC } }, { partyId: campaignId }] };
  const changes = { some: { characterId: actorId, ...(seat.role !== 'gm' && own) } };
  const screened = seat.role === 'gm' ? {} : { ledger: { screened: false } };
  const where = { campaignId, changes, ...screened, ...(standing && { undoneBy: null, rejection: null }) };
  const lines = await findLines(db, seat, { ...where, id: { lte: cursor ?? undefined } }, limit + 1);
  return { items: lines.slice(0, limit), nextCursor: lines[limit]?.id };
}
