import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { transact, type Db } from '../db/transact';
import { networkOrigins } from '../http/addresses';
import type { Runtime } from '../runtime';
import { announce } from './live';

export interface InviteView {
  path: string;
  /** The address that the host has declared, which beats any other. */
  publicOrigin?: string;
  networkOrigins: string[];
}

export interface InvitePreview {
  campaign: string;
  system: { name: string; hue: number };
  gms: string[];
  /** Given only to someone who is already a member. */
  campaignId?: string;
}

async function invitedTo(db: Db, token: string): Promise<{ id: string; name: string; system: string }> {
  const invite = await db.invite.findUnique({ where: { token }, include: { campaign: true } });
  if (invite) return invite.campaign;
  throw new TRPCError({
    code: 'NOT_FOUND',
    message: 'This invite link is not valid. Ask your GM to send it again.',
  });
}

export async function viewInvite({ db, settings, bound }: Runtime, campaignId: string): Promise<InviteView> {
  const { token } = await db.invite.findFirstOrThrow({
    where: { campaignId },
    orderBy: { createdAt: 'desc' },
  });
  return {
    path: `/join/${token}`,
    publicOrigin: settings.publicOrigin,
    networkOrigins: networkOrigins(bound),
  };
}

export async function previewInvite(db: Db, token: string, userId?: string): Promise<InvitePreview> {
  const campaign = await invitedTo(db, token);
  const { name, hue } = findSystem(campaign.system);
  const gms = await db.user.findMany({
    where: { members: { some: { campaignId: campaign.id, role: 'gm' } } },
    select: { name: true },
  });
  const joined =
    userId !== undefined && (await db.member.count({ where: { campaignId: campaign.id, userId } })) > 0;
  return {
    campaign: campaign.name,
    system: { name, hue },
    gms: gms.map((gm) => gm.name),
    campaignId: joined ? campaign.id : undefined,
  };
}

/** Joining again changes nothing, so a GM who follows their own link stays the GM. */
export async function acceptInvite(
  runtime: Runtime,
  token: string,
  userId: string,
): Promise<{ campaignId: string }> {
  const { id: campaignId } = await invitedTo(runtime.db, token);
  await transact(runtime.db, async (tx) => {
    if ((await tx.member.count({ where: { campaignId, userId } })) > 0) return;
    if ((await tx.member.count({ where: { campaignId } })) >= LIMITS.members) {
      throw new Refusal(`A campaign has at most ${LIMITS.members} members, and this one is full.`);
    }
    await tx.member.create({ data: { campaignId, userId, role: 'player' } });
  });
  await announce(runtime, campaignId);
  return { campaignId };
}
