import { TRPCError } from '@trpc/server';
import type { Queries } from '../db/transact';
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
  policy: Policy;
}

export const roleOf = (member: { role: string }): Role => (member.role === 'gm' ? 'gm' : 'player');

/** Selects the members who have neither left nor been removed. */
export const SEATED = { leftAt: null } as const;

export const forbidden = (message: string): TRPCError => new TRPCError({ code: 'FORBIDDEN', message });

/** An outsider is told no more than they would be of something that does not exist. */
export const notFound = (what: string): TRPCError =>
  new TRPCError({ code: 'NOT_FOUND', message: `There is no such ${what} among your campaigns.` });

async function findSeat(db: Queries, userId: string, campaignId: string): Promise<Seat | null> {
  const member = await db.member.findUnique({
    where: { campaignId_userId: { campaignId, userId }, ...SEATED },
    include: { campaign: true },
  });
  if (!member) return null;
  const { id, owns, campaign } = member;
  return {
    id,
    userId,
    campaignId,
    role: roleOf(member),
    owns,
    archived: campaign.archived,
    policy: policyOf(campaign),
  };
}

export async function seatInCampaign(db: Queries, userId: string, campaignId: string): Promise<Seat> {
  const seat = await findSeat(db, userId, campaignId);
  if (!seat) throw notFound('campaign');
  return seat;
}

type Viewer = Pick<Seat, 'id' | 'role'> & { policy: Pick<Policy, 'openSheets'> };

/** The columns of a character that decide who sees it. */
export interface Sighted {
  ownerId: string;
  npc: string | null;
}

/** Selects the players' characters. Lists, counts and totals are of these, unless they ask for NPCs. */
export const PLAYED = { npc: null } as const;

// The one rule for who sees a character, in lists, on its page and in live changes.

export const ownerFilter = ({ id, role, policy }: Viewer): Partial<Sighted> =>
  role === 'gm' || policy.openSheets ? PLAYED : { ...PLAYED, ownerId: id };

export const npcFilter = ({ role }: Pick<Viewer, 'role'>): { npc: { in: string[] } } => ({
  npc: { in: role === 'gm' ? ['hidden', 'shown'] : ['shown'] },
});

export const maySee = (viewer: Viewer, { ownerId, npc }: Sighted): boolean =>
  npc ? npcFilter(viewer).npc.in.includes(npc) : (ownerFilter(viewer).ownerId ?? ownerId) === ownerId;

/** Selects the moves in play that a member sees: all but those that a GM made behind the screen. */
export const playFilter = ({ role }: Pick<Viewer, 'role'>): { ledger?: { screened: false } } =>
  role === 'gm' ? {} : { ledger: { screened: false } };

/** Whether a member plays a character. Every GM plays the NPCs. */
export const plays = ({ id, role }: Pick<Seat, 'id' | 'role'>, { ownerId, npc }: Sighted): boolean =>
  npc ? role === 'gm' : id === ownerId;

/** Whether a member may read a character's notes, and what its player and the GM have said to each other. */
export const isPrivy = ({ id, role }: Pick<Seat, 'id' | 'role'>, ownerId: string): boolean =>
  role === 'gm' || id === ownerId;

export async function seatAtCharacter(
  db: Queries,
  userId: string,
  id: string,
): Promise<Sighted & { seat: Seat }> {
  const character = await db.character.findUnique({
    where: { id },
    select: { campaignId: true, ownerId: true, npc: true },
  });
  const seat = character && (await findSeat(db, userId, character.campaignId));
  if (!seat) throw notFound('character');
  const { ownerId, npc } = character;
  if (maySee(seat, character)) return { seat, ownerId, npc };
  throw npc ? notFound('character') : forbidden('Only its player and the GM can see this character.');
}
