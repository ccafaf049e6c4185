import { refuseConflicts, type Fields } from '@/lib/edits';
import { Refusal } from '@/lib/refusal';
import { passwordMatches } from './password';
import { transact, type Db, type Queries } from '../../db/transact';
import { isDemoAccount } from './demo-accounts';
import type { Runtime } from '../../runtime';
import { THROTTLES } from '../../throttle';
import { SEATED } from '../../access/seats';
import { setPassword } from './accounts';
import { looksUnchanged } from '@/server/access/member-names';

export interface OwnedCampaign {
  id: string;
  name: string;
  /** How many members it has besides its owner. */
  others: number;
}

export interface AccountView {
  name: string;
  /** Null for an account that signs in without a password. */
  login: string | null;
  demo: boolean;
  /** The Discord user that the account signs in as, and the one to mention when it is the account's turn. */
  discordId: string | null;
  mentionId: string | null;
  /** When the recovery code was made, if there is one that still works. */
  recoveryCodeAt: string | null;
  owned: OwnedCampaign[];
}

export async function ownedCampaigns(db: Queries, userId: string): Promise<OwnedCampaign[]> {
  const campaigns = await db.campaign.findMany({
    where: { members: { some: { userId, owns: true } } },
    orderBy: { createdAt: 'asc' },
    select: { id: true, name: true, _count: { select: { members: { where: { ...SEATED, owns: false } } } } },
  });
  return campaigns.map(({ id, name, _count }) => ({ id, name, others: _count.members }));
}

export async function viewAccount(db: Db, id: string): Promise<AccountView> {
  const user = await db.user.findUniqueOrThrow({
    where: { id },
    select: { name: true, login: true, discordId: true, mentionId: true },
  });
  const code = await db.recoveryCode.findUnique({ where: { userId: id, usedAt: null } });
  return {
    ...user,
    demo: isDemoAccount(id),
    recoveryCodeAt: code?.createdAt.toISOString() ?? null,
    owned: await ownedCampaigns(db, id),
  };
}

export async function renameAccount(
  runtime: Runtime,
  userId: string,
  name: string,
  seen: Fields,
): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const where = { id: userId };
    const before = await tx.user.findUniqueOrThrow({ where, select: { name: true } });
    refuseConflicts(before, seen, { name });
    await tx.user.update({ where, data: { name } });
    if (!looksUnchanged(before.name, name))
      await tx.member.updateMany({ where: { userId }, data: { namedAt: new Date() } });
    const members = await tx.member.findMany({ where: { userId }, select: { campaignId: true } });
    for (const { campaignId } of members) announce({ scope: 'campaign', campaignId });
  });
}

export async function setMention(db: Db, userId: string, mentionId: string | null): Promise<void> {
  await transact(db, async (tx, announce) => {
    await tx.user.update({ where: { id: userId }, data: { mentionId } });
    announce({ scope: 'user', userId });
  });
}

/** A session is not proof enough for a sensitive change: the device may have been left signed in. Resolves to the hash that matched. */
export async function confirmPassword(db: Db, id: string, password: string): Promise<string> {
  const { passwordHash } = await db.user.findUniqueOrThrow({ where: { id }, select: { passwordHash: true } });
  if (!passwordHash) throw new Refusal('This account signs in without a password.');
  // Counted before the hash and refunded on success, or guesses sent together would all get through.
  await THROTTLES.confirmations.take(id);
  if (!(await passwordMatches(password, passwordHash)))
    throw new Refusal('That is not your current password.');
  await THROTTLES.confirmations.refund(id);
  return passwordHash;
}

/** Ends every session. The device that asked signs in again with the new password. */
export async function changePassword(
  runtime: Runtime,
  id: string,
  current: string,
  password: string,
): Promise<void> {
  await confirmPassword(runtime.db, id, current);
  await setPassword(runtime.db, id, password);
}
