import { Refusal } from '@/lib/refusal';
import type { Member } from '../../db/generated/client';
import { transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { NOT_NPC, SEATED, type Seat } from '../../access/seats';
import { storeLink, type InviteLink } from './invites';
import { looksUnchanged } from '@/server/access/member-names';
import { lockManagedMember, vacate } from './members';
import { mergeReactions } from '../../db/crew';
import { mergeChanges } from '../character/moving-changes';
import { mergeNotes } from '../character/moving-notes';
import { mergeComments } from '../comments/thread';

const VALID_HOURS = 48;

/** Whoever holds the link can take the seat, so it is shown only to the GM who makes it. It replaces any earlier one. */
export async function createSeatLink(runtime: Runtime, seat: Seat, memberId: string): Promise<InviteLink> {
  const { campaignId } = seat;
  return transact(runtime.db, async (tx, announce) => {
    const { id: seatId } = await lockManagedMember(tx, seat, memberId);
    await tx.invite.deleteMany({ where: { campaignId, seatId } });
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
    return storeLink(tx, { campaignId, seatId }, VALID_HOURS);
  });
}

export async function revokeSeatLink(runtime: Runtime, campaignId: string, seatId: string): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    await tx.invite.deleteMany({ where: { campaignId, seatId } });
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
  });
}

/**
 * Gives a seat to an account, and returns the account that had it. A `spare` seat that the new account has already is
 * folded in, so that its characters are not stranded and its attempts not forgotten.
 */
export async function moveSeat(
  tx: Queries,
  id: string,
  userId: string,
  spare: Member | null,
): Promise<string | null> {
  const seat = await tx.member.findUnique({ where: { id, owns: false, ...SEATED }, include: { user: true } });
  if (!seat) throw new Refusal('That seat can no longer be moved. Ask your GM for a new link.');
  const { name } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
  const namedAt = new Date();
  if (spare) await tx.member.update({ where: { id: spare.id }, data: { userId: null, namedAt } });
  await tx.member.update({
    where: { id },
    data: {
      userId,
      namedAt: looksUnchanged(seat.user?.name ?? '', name) ? undefined : namedAt,
      attempts: { increment: spare?.attempts ?? 0 },
      // The later run of attempts is the one that goes on.
      uncounted: spare?.uncounted ? seat.attempts + spare.uncounted : undefined,
      mulligans: { increment: spare?.mulligans ?? 0 },
    },
  });
  if (spare) {
    await tx.character.updateMany({ where: { ownerId: spare.id, ...NOT_NPC }, data: { ownerId: id } });
    await tx.character.updateMany({
      where: { openerId: spare.id, ...NOT_NPC, uncounted: { gt: 0 } },
      data: { openerId: id, attempt: { increment: seat.attempts }, uncounted: { increment: seat.attempts } },
    });
    await tx.character.updateMany({
      where: { openerId: spare.id, ...NOT_NPC },
      data: { openerId: id, attempt: { increment: seat.attempts }, uncounted: seat.uncounted },
    });
    await mergeNotes(tx, seat.campaignId, spare.id, id);
    await mergeComments(tx, spare.id, id);
    await mergeReactions(tx, spare.id, id);
    await mergeChanges(tx, spare.id, id);
    await tx.roll.updateMany({
      where: { campaignId: seat.campaignId, ownerId: spare.id },
      data: { ownerId: id },
    });
    await vacate(tx, spare, { removed: true });
    // Ledgers name the spare seat too, and with the old account it still has the player's name.
    await tx.member.update({ where: { id: spare.id }, data: { userId: seat.userId } });
  }
  return seat.userId;
}
