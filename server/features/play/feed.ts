import type { Plan, MoveResult } from '@/lib/engine/play/move';
import type { PlayEntry } from '@/lib/ledger/play-entries';
import { parseJson } from '@/lib/parse';
import type { Play, Prisma } from '../../db/generated/client';
import type { Db, Queries } from '../../db/transact';
import { playFilter, type Ownership, type Seat } from '../../access/seats';
import { NAMED, nameOf } from '../character/character-list';

export type MoveRecord = Pick<Plan, 'title' | 'notation'> & Omit<MoveResult, 'changes'> & { rolled: boolean };

export interface PlayView extends Omit<MoveRecord, 'each'> {
  id: number;
  ledgerId: string;
  /** Of its `move` entry. Its roll, if it has one, is the next. */
  seq: number;
  /** The name of the character or the extras. */
  actor?: string;
  /** The names of the characters that it was done to. */
  targets: string[];
  label: string;
  /** Whether it was made for a hidden NPC, and so is for GMs alone. */
  screened: boolean;
  rejection?: string;
  /** From the commitment to the roll, so that any browser can check the faces. */
  entries: PlayEntry[];
}

export interface PlayPage {
  items: PlayView[];
  nextCursor?: number;
}

export const PAGE_SIZE = 20;

/** A group of extras has only its name. */
type Named = { name: string; hidden?: boolean; ownership?: Ownership };

export async function namesOf(db: Queries, ids: string[]): Promise<Map<unknown, Named>> {
  const where = { id: { in: ids } };
  const characters = await db.character.findMany({
    where,
    select: { id: true, headline: true, ownerId: true, npc: true, ...NAMED },
  });
  const extras = await db.extra.findMany({ where });
  return new Map<unknown, Named>([
    ...characters.map(
      (row) =>
        [
          row.id,
          { name: nameOf(row) || row.headline, hidden: row.npc === 'hidden', ownership: row },
        ] as const,
    ),
    ...extras.map(({ id, name }) => [id, { name }] as const),
  ]);
}

/** A choice that is a character's id names whom the move was done to. */
export const idsChosenIn = (entry: PlayEntry | undefined): string[] =>
  entry?.kind === 'move' ? Object.values(entry.choices).filter((choice) => typeof choice === 'string') : [];

export const recordOf = ({ account }: { account: string }): MoveRecord => JSON.parse(account) as MoveRecord;

/** The ids of its actor, and of those that its result tells of. */
export const idsNamedBy = (play: Play): string[] => [
  ...(play.actorId ? [play.actorId] : []),
  ...(recordOf(play).each ?? []).map(({ character }) => character),
];

/** Its details, and then a line for each character that has a name. */
export function detailsOf(
  { details, each = [] }: MoveRecord,
  nameFor: (id: string) => string | undefined,
): string[] | undefined {
  const lines = each.flatMap(({ character, words }) => {
    const name = nameFor(character);
    return name === undefined ? [] : `${name}: ${words}`;
  });
  return lines.length > 0 ? [...(details ?? []), ...lines.sort((a, b) => a.localeCompare(b))] : details;
}

export async function findPlays(
  db: Queries,
  where: Prisma.PlayWhereInput,
  take?: number,
): Promise<PlayView[]> {
  const plays = await db.play.findMany({ where, orderBy: { id: 'desc' }, take, include: { ledger: true } });
  const excerpts = plays.map(({ ledgerId, committedAt, seq }) => ({
    ledgerId,
    seq: { gte: committedAt, lte: seq + 1 },
  }));
  const rows = await db.entry.findMany({ where: { OR: excerpts }, orderBy: { seq: 'asc' } });
  // An entry that cannot be read is left out, which makes the browser's check fail.
  const stored = rows.flatMap(({ ledgerId, seq, json }) => {
    const entry = parseJson(json);
    return entry instanceof Object && 'kind' in entry ? { ledgerId, seq, entry: entry as PlayEntry } : [];
  });
  const names = await namesOf(db, [
    ...plays.flatMap(idsNamedBy),
    ...stored.flatMap(({ entry }) => idsChosenIn(entry)),
  ]);
  return plays.map(({ id, ledgerId, seq, committedAt, actorId, label, account, rejection, ledger }) => {
    const { screened } = ledger;
    // Players keep the moves that they have seen, but learn nothing new of an NPC that is hidden again.
    const nameFor = (who: unknown): string | undefined =>
      names.get(who)?.hidden && !screened ? 'A hidden NPC' : names.get(who)?.name;
    const entries = stored
      .filter((row) => row.ledgerId === ledgerId && row.seq >= committedAt && row.seq <= seq + 1)
      .map(({ entry }) => entry)
      .filter((entry) => entry.seq <= seq || entry.kind === 'roll');
    const targets = idsChosenIn(entries.find((entry) => entry.seq === seq)).flatMap(
      (chosen) => nameFor(chosen) ?? [],
    );
    const named = { actor: nameFor(actorId), targets, label, screened, rejection: rejection ?? undefined };
    const record = recordOf({ account });
    const { each, ...told } = { ...record, details: detailsOf(record, nameFor) };
    return { ...told, id, ledgerId, seq, ...named, entries };
  });
}

export const viewPlay = async (db: Queries, id: number): Promise<PlayView | undefined> =>
  (await findPlays(db, { id }))[0];

/** The newest first. */
export async function listPlays(
  db: Db,
  seat: Seat,
  actorId?: string,
  cursor?: number,
  size = PAGE_SIZE,
): Promise<PlayPage> {
  const plays = await findPlays(
    db,
    { campaignId: seat.campaignId, ...playFilter(seat), nameId: null, actorId, id: { lte: cursor } },
    size + 1,
  );
  return { items: plays.slice(0, size), nextCursor: plays[size]?.id };
}
