import { Refusal } from '@/lib/refusal';
import type { Member } from '../../db/generated/client';
import { transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { forbidden, SEATED, type Role, type Seat } from '../../access/seats';
import { endConnectionsOfMember } from '../character/ending-connections';
import { replaceLinks } from './invites';

type MemberRef = Pick<Member, 'id' | 'campaignId' | 'role'>;

/**
 * Locks a seat's row until the transaction ends, and reads it. Changes to one seat therefore run one at a time,
 * and a campaign cannot be handed to someone who is leaving it.
 */
async function lockMember(tx: Queries, campaignId: string, id: string): Promise<Member> {
  const [member] = await tx.member.updateManyAndReturn({
    where: { id, campaignId, ...SEATED },
    data: { campaignId },
  });
  if (!member) throw new Refusal('That person is not a member of this campaign.');
  return member;
}

/** A member whom this GM may manage: a player, or for the owner a co-GM too. */
export async function lockManagedMember(tx: Queries, seat: Seat, id: string): Promise<Member> {
  if (id === seat.id) throw new Refusal('Choose a member other than yourself.');
  const member = await lockMember(tx, seat.campaignId, id);
  if (member.owns) throw forbidden('Nobody can do that to the GM who owns the campaign.');
  if (member.role === 'gm' && !seat.owns) {
    throw forbidden('Only the GM who owns the campaign can do that to a co-GM.');
  }
  return member;
}

/**
 * A link to move a seat must not outlive the roles that it was made under: a player's seat may become the owner's,
 * and a GM who steps down may have kept a link to anyone's.
 */
async function dropSeatLinks(tx: Queries, { id, campaignId, role }: MemberRef): Promise<void> {
  await tx.invite.deleteMany({ where: { campaignId, seatId: role === 'gm' ? { not: null } : id } });
}

/** An NPC's owner can read all of it, so those of a GM who steps down go to the campaign's owner. */
async function giveNpcsToOwner(tx: Queries, { id, campaignId, role }: MemberRef): Promise<void> {
  if (role !== 'gm') return;
  const heir = await tx.member.findFirst({ where: { campaignId, owns: true }, select: { id: true } });
  if (!heir) return;
  await tx.character.updateMany({ where: { ownerId: id, npc: { not: null } }, data: { ownerId: heir.id } });
}

/** The row stays, with its counts and its characters. Their connections end. */
export async function vacate(
  tx: Queries,
  member: MemberRef,
  { removed }: { removed: boolean },
): Promise<void> {
  await tx.member.update({ where: { id: member.id }, data: { leftAt: new Date(), removed, role: 'player' } });
  await endConnectionsOfMember(tx, member.id);
  await giveNpcsToOwner(tx, member);
  await dropSeatLinks(tx, member);
}

export async function changeRole(tx: Queries, member: MemberRef, role: Role): Promise<void> {
  await tx.member.update({ where: { id: member.id }, data: { role } });
  await giveNpcsToOwner(tx, member);
  await dropSeatLinks(tx, member);
}

export async function setRole(runtime: Runtime, seat: Seat, id: string, role: Role): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const member = await lockManagedMember(tx, seat, id);
    if (member.role !== role) await changeRole(tx, member, role);
    announce({ scope: 'campaign', campaignId: seat.campaignId });
  });
}

/** The former owner stays as a co-GM. */
export async function handOverCampaign(runtime: Runtime, seat: Seat, to: string): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const owner = await lockMember(tx, seat.campaignId, seat.id);
    if (!owner.owns) throw forbidden('You have handed this campaign over already.');
    await lockManagedMember(tx, seat, to);
    await tx.member.update({ where: { id: owner.id }, data: { owns: false } });
    await tx.member.update({ where: { id: to }, data: { owns: true, role: 'gm' } });
    await dropSeatLinks(tx, owner);
    announce({ scope: 'campaign', campaignId: seat.campaignId });
  });
}

export async function removeMember(runtime: Runtime, seat: Seat, id: string): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const member = await lockManagedMember(tx, seat, id);
    // A share link would let them go on reading a sheet. Their NPCs are about to pass to another GM.
    await tx.share.deleteMany({ where: { character: { ownerId: id } } });
    await vacate(tx, member, { removed: true });
    // They may know any invite link, and could rejoin through it with a new account.
    await replaceLinks(tx, seat.campaignId);
    if (member.userId) announce({ scope: 'user', userId: member.userId });
    announce({ scope: 'campaign', campaignId: seat.campaignId });
  });
}

export async function leaveCampaign(runtime: Runtime, { id, campaignId, userId }: Seat): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const member = await lockMember(tx, campaignId, id);
    if (member.owns) throw forbidden('You own this campaign. Hand it over before you leave, or delete it.');
    await vacate(tx, member, { removed: false });
    announce({ scope: 'user', userId });
    announce({ scope: 'campaign', campaignId });
  });
}
