import { randomBytes } from 'node:crypto';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Invite, Prisma } from '../../db/generated/client';
import { transact, type Queries } from '../../db/transact';
import { reachOf, type Reach } from '../../addresses';
import type { Runtime } from '../../runtime';

export interface InviteLink {
  token: string;
  path: string;
  createdAt: string;
  expiresAt?: string;
}

export interface InviteView extends Reach {
  /** Those that are open, the newest first. A link that moves a seat is never listed. */
  links: InviteLink[];
  /** That of the newest. */
  path?: string;
}

const HOUR_MS = 60 * 60 * 1000;

export const unexpired = (): Prisma.InviteWhereInput => ({
  OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }],
});

const linkOf = ({ token, createdAt, expiresAt }: Invite): InviteLink => ({
  token,
  path: `/join/${token}`,
  createdAt: createdAt.toISOString(),
  expiresAt: expiresAt?.toISOString(),
});

export const newToken = (): string => randomBytes(16).toString('base64url');

export async function storeLink(
  tx: Queries,
  to: { campaignId: string; seatId?: string; order?: string },
  hours: number | null,
): Promise<InviteLink> {
  const token = newToken();
  const expiresAt = hours === null ? null : new Date(Date.now() + hours * HOUR_MS);
  return linkOf(await tx.invite.create({ data: { ...to, token, expiresAt } }));
}

/** Gives each open invite link a new address, and leaves its expiry as it was. Call once the member is removed. */
export async function replaceLinks(tx: Queries, campaignId: string): Promise<void> {
  const open = await tx.invite.findMany({
    where: { campaignId, seatId: null, ...unexpired() },
    orderBy: { createdAt: 'asc' },
  });
  for (const [index, { token }] of open.entries()) {
    // In their old order, and after the removal even within its millisecond: only a later link lets the member back.
    const createdAt = new Date(Date.now() + 1 + index);
    await tx.invite.updateMany({ where: { token }, data: { token: newToken(), createdAt } });
  }
}

export async function viewInvites(runtime: Runtime, campaignId: string): Promise<InviteView> {
  const invites = await runtime.db.invite.findMany({
    where: { campaignId, seatId: null, ...unexpired() },
    orderBy: { createdAt: 'desc' },
  });
  const links = invites.map(linkOf);
  return { links, path: links[0]?.path, ...reachOf(runtime) };
}

export async function createInvite(
  runtime: Runtime,
  campaignId: string,
  hours: number | null,
  order?: string,
): Promise<InviteLink> {
  return transact(runtime.db, async (tx, announce) => {
    await tx.invite.deleteMany({ where: { campaignId, expiresAt: { lte: new Date() } } });
    const made = order && (await tx.invite.findFirst({ where: { campaignId, order } }));
    if (made) return linkOf(made);
    if ((await tx.invite.count({ where: { campaignId, seatId: null } })) >= LIMITS.invites) {
      throw new Refusal(`A campaign has at most ${LIMITS.invites} open invite links. Revoke one first.`);
    }
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
    return storeLink(tx, { campaignId, order }, hours);
  });
}

export async function revokeInvite(runtime: Runtime, campaignId: string, token: string): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    await tx.invite.deleteMany({ where: { campaignId, token } });
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
  });
}
