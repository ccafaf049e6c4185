import type { Verdict } from '@/lib/engine/review/verdicts';
import type { Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { notFound, ownerFilter, type Seat } from '../access';
import { NAMED, nameOf } from '../character-list';
import { findPlays, type PlayView } from '../play/feed';

export interface RollFilter {
  /** The member who made the roll. */
  player?: string;
  character?: string;
  step?: string;
  verdict?: Verdict;
}

/** Where a roll is. What it says is for its ledger to tell: `character.get`, or for a roll in play, `play`. */
export interface RollPlace {
  ledgerId: string;
  seq: number;
  inPlay: boolean;
  /** Missing from a roll in play only if its ledger cannot be read. */
  play?: PlayView;
}

export interface RollPage {
  items: RollPlace[];
  nextCursor?: number;
}

export interface FilterChoices {
  characters: { id: string; ownerId: string; name: string; attempt: number }[];
  steps: string[];
}

const PAGE_SIZE = 20;

/** The filters offer the characters that changed last, and the steps that those rolled. */
const OFFERED = 50;

/** The rolls of the characters that a member may see, and every roll in play. */
export function visibleRolls(seat: Seat, filter: RollFilter = {}): Prisma.RollWhereInput {
  const { campaignId } = seat;
  const { player, character: characterId, step, verdict } = filter;
  const character = ownerFilter(seat);
  const seen = character.ownerId ? { OR: [{ character }, { play: { isNot: null } }] } : undefined;
  // SQLite takes the index with the most columns that are given exactly, not the narrowest. So beside a
  // narrower filter, the campaign is given through the ledger, and the player as a range.
  const byId = player && characterId ? { gte: player, lte: player } : player;
  const within = player || characterId ? { ledger: { campaignId, ...seen } } : { campaignId, ledger: seen };
  return { ...within, byId, characterId, step, verdict };
}

type Row = { ledgerId: string; seq: number; characterId: string | null };

async function findRolls(db: Db, where: Prisma.RollWhereInput, size: number): Promise<RollPage> {
  const found = await db.roll.findMany({
    where,
    orderBy: { id: 'desc' },
    take: size + 1,
    select: { id: true, ledgerId: true, seq: true, characterId: true },
  });
  const rows = found.slice(0, size);
  const isInPlay = ({ ledgerId, characterId }: Row): boolean => characterId !== ledgerId;
  const moves = rows.filter(isInPlay).map(({ ledgerId, seq }) => ({ ledgerId, seq: seq - 1 }));
  const plays = moves.length > 0 ? await findPlays(db, { OR: moves }) : [];
  const items = rows.map((row) => {
    const { ledgerId, seq } = row;
    const play = plays.find((each) => each.ledgerId === ledgerId && each.seq === seq - 1);
    const whole = play?.entries.some((entry) => entry.seq === seq);
    return { ledgerId, seq, inPlay: isInPlay(row), play: whole ? play : undefined };
  });
  return { items, nextCursor: found[size]?.id };
}

/** The newest first. */
export const listRolls = (
  db: Db,
  seat: Seat,
  filter: RollFilter,
  cursor?: number,
  size = PAGE_SIZE,
): Promise<RollPage> => findRolls(db, { ...visibleRolls(seat, filter), id: { lte: cursor } }, size);

export async function findRoll(db: Db, seat: Seat, ledgerId: string, seq: number): Promise<RollPlace> {
  const [place] = (await findRolls(db, { ...visibleRolls(seat), ledgerId, seq }, 1)).items;
  if (!place) throw notFound('roll');
  return place;
}

export async function filterChoices(db: Db, seat: Seat): Promise<FilterChoices> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, ...ownerFilter(seat) },
    orderBy: { updatedAt: 'desc' },
    take: OFFERED,
    select: { id: true, ownerId: true, attempt: true, ...NAMED },
  });
  const steps = await db.roll.groupBy({
    by: ['step'],
    where: { ledgerId: { in: rows.map(({ id }) => id) } },
  });
  return {
    characters: rows.map(({ ledger, ...row }) => ({ ...row, name: nameOf({ ledger }) })),
    steps: steps.map(({ step }) => step),
  };
}
