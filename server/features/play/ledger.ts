import { randomUUID } from 'node:crypto';
import { commitmentTo } from '@/lib/dice/roll';
import { FIRST_PREV, link } from '@/lib/ledger/chain';
import type { EntryBody, Stamp } from '@/lib/ledger/entries';
import type { PlayEntry } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import type { Ledger, Prisma } from '../../db/generated/client';
import { appendEntries, createLedger, newKey, readEntries, type Tip } from '../../db/ledgers';
import { executeIn, transact, type Db, type Queries } from '../../db/transact';
import { stampFor, type Seat } from '../../access/seats';

/** What a browser needs to make the member's next move, and to check the last few. */
export interface PlayLedgerView {
  id: string;
  /** How many moves it holds. The next one names this number, so that it cannot be made twice. */
  moves: number;
  /** Whether it must be continued before the next move. */
  full: boolean;
  commitment: string;
  tail: PlayEntry[];
}

const TAIL = 40;

/** An entry is checked against the one before it, so rolls that players must not see need a ledger of their own. */
export const latestLedger = (
  db: Queries,
  memberId: string,
  screened: boolean,
  quick = false,
): Promise<Prisma.PlayLedgerGetPayload<{ include: { ledger: true } }> | null> =>
  db.playLedger.findFirst({
    where: { memberId, screened, quick },
    orderBy: { part: 'desc' },
    include: { ledger: true },
  });

/** A move takes up to two entries. */
export const isFull = ({ length }: Ledger): boolean => length + 2 > LIMITS.playerEntries;

/** Chains the bodies to the ledger, and stores them. `nextKey` is the key that a roll among them commits to. */
export async function appendToPlay(
  tx: Queries,
  ledger: Tip,
  bodies: readonly EntryBody<PlayEntry>[],
  stamp: Stamp,
  nextKey?: string,
): Promise<PlayEntry[]> {
  let last = { seq: ledger.length - 1, hash: ledger.head };
  const entries = bodies.map((body): PlayEntry => (last = link(last, body, stamp)));
  await appendEntries(executeIn(tx), ledger, entries, nextKey);
  return entries;
}

export async function viewPlayLedger(
  db: Queries,
  seat: Seat,
  screened = false,
): Promise<PlayLedgerView | null> {
  const latest = await latestLedger(db, seat.id, screened);
  if (!latest) return null;
  const { id, moves, committedAt, ledger } = latest;
  const entries = await readEntries<PlayEntry>(db, ledger, Math.min(committedAt, ledger.length - TAIL));
  const tail = entries.slice(entries.findIndex((entry) => 'commit' in entry));
  const commitment = tail.findLast((entry) => 'commit' in entry)?.commit ?? '';
  return { id, moves, full: isFull(ledger), commitment, tail };
}

/** The member's latest ledger of a kind, which is started or continued if need be. */
export async function ledgerWithRoom(
  tx: Queries,
  seat: Seat,
  screened: boolean,
  quick = false,
): Promise<Tip> {
  const latest = await latestLedger(tx, seat.id, screened, quick);
  if (latest && !isFull(latest.ledger)) return latest.ledger;
  const id = randomUUID();
  const secretKey = newKey();
  const follows = latest?.ledger.head ?? FIRST_PREV;
  const opening = link(
    undefined,
    { kind: 'open-play', ledger: id, follows, commit: commitmentTo(secretKey) } as const,
    stampFor(seat),
  );
  await createLedger(tx, { id, campaignId: seat.campaignId }, [opening], secretKey);
  await tx.playLedger.create({
    data: { id, memberId: seat.id, screened, quick, part: (latest?.part ?? 0) + 1 },
  });
  return { id, length: 1, head: opening.hash };
}

/** Ensures that the member has a ledger with room in it, whose commitment is published before any roll. */
export function openPlayLedger(db: Db, seat: Seat, screened = false): Promise<PlayLedgerView | null> {
  return transact(db, async (tx) => {
    await ledgerWithRoom(tx, seat, screened);
    return viewPlayLedger(tx, seat, screened);
  });
}
