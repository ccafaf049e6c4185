import { TRPCError } from '@trpc/server';
import type { Stamp } from '@/lib/ledger/entries';
import { readSeat, readSeatAtCharacter, type SeatRow } from '../db/access';
import type { Db } from '../db/transact';
import { policyOf, type Policy } from './policy';

export type Role = 'gm' | 'player';

/** A user's seat in a campaign, with what the campaign allows. */
export interface Seat {
  id: string;
  userId: string;
  campaignId: string;
  role: Role;
  /** Whether the campaign is this GM's. */
  owns: boolean;
  archived: boolean;
  /** Whether the campaign has a webhook, working or not. */
  posts: boolean;
  policy: Policy;
}

export const roleOf = (member: { role: string }): Role => (member.role === 'gm' ? 'gm' : 'player');

/** For the entries that this member makes now. */
export const stampFor = (seat: Seat): Stamp => ({ at: new Date().toISOString(), by: seat.id });

/** Selects the members who have neither left nor been removed. */
export const SEATED = { leftAt: null } as const;

export const forbidden = (message: string): TRPCError => new TRPCError({ code: 'FORBIDDEN', message });

/** An outsider is told no more than they would be of something that does not exist. */
export const notFound = (what: string): TRPCError =>
  new TRPCError({ code: 'NOT_FOUND', message: `There is no such ${what} among your campaigns.` });

function seatOf(userId: string, row: SeatRow): Seat {
  const { id, campaignId, owns, archived } = row;
  return {
    id,
    userId,
    campaignId,
    role: roleOf(row),
    owns,
    archived,
    posts: !!row.webhook,
    policy: policyOf(row),
  };
}

export async function seatInCampaign(db: Db, userId: string, campaignId: string): Promise<Seat> {
  const row = await readSeat(db, userId, campaignId);
  if (!row) throw notFound('campaign');
  return seatOf(userId, row);
}

type Viewer = Pick<Seat, 'id' | 'role'> & { policy: Pick<Policy, 'openSheets'> };

/** The columns of a character that decide who sees it. */
export interface Ownership {
  ownerId: string;
  npc: string | null;
}

/** Selects the players' characters. Lists, counts and totals are of these, unless they ask for NPCs. */
export const NOT_NPC = { npc: null } as const;

// The one rule for who sees a character, in lists, on its page and in live changes.

export const ownerFilter = ({ id, role, policy }: Viewer): Partial<Ownership> =>
  role === 'gm' || policy.openSheets ? NOT_NPC : { ...NOT_NPC, ownerId: id };

export const npcFilter = ({ role }: Pick<Viewer, 'role'>): { npc: { in: string[] } } => ({
  npc: { in: role === 'gm' ? ['hidden', 'shown'] : ['shown'] },
});

export const maySee = (viewer: Viewer, { ownerId, npc }: Ownership): boolean =>
  npc ? npcFilter(viewer).npc.in.includes(npc) : (ownerFilter(viewer).ownerId ?? ownerId) === ownerId;

/** Selects the moves in play that a member sees: all but those that a GM made for hidden NPCs. */
export const playFilter = ({ role }: Pick<Viewer, 'role'>): { ledger?: { screened: false } } =>
  role === 'gm' ? {} : { ledger: { screened: false } };

/** Whether a member plays a character. Every GM plays the NPCs. */
export const plays = ({ id, role }: Pick<Seat, 'id' | 'role'>, { ownerId, npc }: Ownership): boolean =>
  npc ? role === 'gm' : id === ownerId;

/** Whether a member may read a character's notes, and what its player and the GM have said to each other. */
export const isOwnerOrGm = ({ id, role }: Pick<Seat, 'id' | 'role'>, ownerId: string): boolean =>
  role === 'gm' || id === ownerId;

export async function seatAtCharacter(
  db: Db,
  userId: string,
  id: string,
): Promise<Ownership & { seat: Seat }> {
  const row = await readSeatAtCharacter(db, userId, id);
  if (!row) throw notFound('character');
  const seat = seatOf(userId, row);
  const { ownerId, npc } = row;
  if (maySee(seat, row)) return { seat, ownerId, npc };
  throw npc ? notFound('character') : forbidden('Only its player and the GM can see this character.');
}
