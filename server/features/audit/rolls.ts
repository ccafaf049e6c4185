import type { Verdict } from '@/lib/engine/character/verdicts';
import type { Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { notFound, ownerFilter, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { NAMED, nameOf } from '../character/character-list';
import { findPlays, type PlayView } from '../play/feed';

export interface RollFilter {
  /** The member who made the roll. */
  player?: string;
  character?: string;
  step?: string;
  verdict?: Verdict;
}

/** Locates a roll. Its contents come from its ledger: `character.get`, or for a roll in play, `play`. */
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
  /** By step. */
  stepNames: Record<string, string>;
}

const PAGE_SIZE = 20;

/** The filters offer the characters that changed last, and the steps that those rolled. */
const MAX_FILTER_CHOICES = 50;

/** SQLite takes the index with the most columns that are given exactly, not the narrowest. A range keeps a column out of that count. */
const unindexed = (value?: string): Prisma.StringFilter | undefined =>
  value === undefined ? undefined : { gte: value, lte: value };

/** The rolls of the characters that a member may see, and every roll in play, in parts that each follow one index. */
export function visibleRolls(seat: Seat, filter: RollFilter = {}): Prisma.RollWhereInput[] {
  const { player: byId, character: characterId, step, verdict } = filter;
  const { campaignId } = seat;
  const { ownerId } = ownerFilter(seat);
  const rest = { byId: unindexed(byId), step: unindexed(step), verdict: unindexed(verdict) };
  const owners = ownerId ? [{ ownerId }, { ownerId: null }] : [{}];
  return owners.map((owner) => {
    if (characterId) return { characterId, campaignId: unindexed(campaignId), ...owner, ...rest };
    if (ownerId) return { campaignId, ...owner, ...rest };
    return { campaignId: byId ? unindexed(campaignId) : campaignId, byId, step, verdict };
  });
}

type Row = { ledgerId: string; seq: number; characterId: string | null };

async function findRolls(
  db: Db,
  parts: Prisma.RollWhereInput[],
  among: Prisma.RollWhereInput,
  size: number,
): Promise<RollPage> {
  const newest = parts.map((part) =>
    db.roll.findMany({
      where: { ...part, ...among },
      orderBy: { id: 'desc' },
      take: size + 1,
      select: { id: true, ledgerId: true, seq: true, characterId: true },
    }),
  );
  const found = (await Promise.all(newest)).flat().sort((a, b) => b.id - a.id);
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
): Promise<RollPage> => findRolls(db, visibleRolls(seat, filter), { id: { lte: cursor } }, size);

export async function findRoll(db: Db, seat: Seat, ledgerId: string, seq: number): Promise<RollPlace> {
  const [place] = (await findRolls(db, visibleRolls(seat), { ledgerId, seq }, 1)).items;
  if (!place) throw notFound('roll');
  return place;
}

export async function filterChoices(db: Db, seat: Seat): Promise<FilterChoices> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, ...ownerFilter(seat) },
    orderBy: { updatedAt: 'desc' },
    take: MAX_FILTER_CHOICES,
    select: { id: true, ownerId: true, attempt: true, uncounted: true, ...NAMED },
  });
  const steps = await db.roll.groupBy({
    by: ['step'],
    where: { ledgerId: { in: rows.map(({ id }) => id) } },
  });
  const { system, rules } = await currentGame(db, seat.campaignId);
  return {
    characters: rows.map(({ ledger, uncounted, ...row }) => ({
      ...row,
      attempt: row.attempt - uncounted,
      name: nameOf({ ledger }),
    })),
    steps: steps.map(({ step }) => step),
    stepNames: Object.fromEntries(steps.map(({ step }) => [step, system.rollName(step, rules.pack.tables)])),
  };
}
