import { TRPCError } from '@trpc/server';
import type { Db } from '../db/transact';

export type Role = 'gm' | 'player';

/** A user's seat in a campaign. */
export interface Seat {
  id: string;
  campaignId: string;
  role: Role;
}

export const roleOf = (member: { role: string }): Role => (member.role === 'gm' ? 'gm' : 'player');

/** An outsider is told no more than they would be of something that does not exist. */
const notFound = (what: string): TRPCError =>
  new TRPCError({ code: 'NOT_FOUND', message: `There is no such ${what} among your campaigns.` });

async function findSeat(db: Db, userId: string, campaignId: string): Promise<Seat | null> {
  const member = await db.member.findUnique({ where: { campaignId_userId: { campaignId, userId } } });
  return member && { id: member.id, campaignId, role: roleOf(member) };
}

export async function seatInCampaign(db: Db, userId: string, campaignId: string): Promise<Seat> {
  const seat = await findSeat(db, userId, campaignId);
  if (!seat) throw notFound('campaign');
  return seat;
}

/** The one rule for who sees a character, in lists, on its page and in live changes. */
export const ownerFilter = (seat: Pick<Seat, 'id' | 'role'>): { ownerId?: string } =>
  seat.role === 'gm' ? {} : { ownerId: seat.id };

export const maySee = (seat: Pick<Seat, 'id' | 'role'>, ownerId: string): boolean =>
  (ownerFilter(seat).ownerId ?? ownerId) === ownerId;

export async function seatAtCharacter(
  db: Db,
  userId: string,
  id: string,
): Promise<{ seat: Seat; owns: boolean }> {
  const character = await db.character.findUnique({
    where: { id },
    select: { campaignId: true, ownerId: true },
  });
  const seat = character && (await findSeat(db, userId, character.campaignId));
  if (!seat) throw notFound('character');
  if (!maySee(seat, character.ownerId)) {
    throw new TRPCError({ code: 'FORBIDDEN', message: 'Only its player and the GM can see this character.' });
  }
  return { seat, owns: seat.id === character.ownerId };
}
