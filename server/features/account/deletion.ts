import { Refusal } from '@/lib/refusal';
import { allOf, quoted } from '@/lib/words';
import type { Member } from '../../db/generated/client';
import type { Announce } from '../../db/news';
import { transact, type Db, type Queries } from '../../db/transact';
import { isDemoAccount } from './demo-accounts';
import type { Runtime } from '../../runtime';
import { deleteCampaign } from '../campaign/campaign-end';
import { vacate } from '../members/members';
import { eraseFromHeadlines } from './headlines';
import { confirmPassword, ownedCampaigns, type OwnedCampaign } from './settings';
import {
  characterTexts,
  earlierNotesBy,
  notesPossiblyBy,
  playsRejectedBy,
  reasonsBy,
} from './authored-texts';

/** A roll in play counts as rejected if it has a reason, so an erased reason needs a placeholder. */
const ERASED = 'The reason was erased with its author’s account.';

/** The password, or the display name of an account that has none. */
async function confirm(db: Db, id: string, confirmation: string): Promise<void> {
  if (isDemoAccount(id)) throw new Refusal('The demo’s accounts are shared, so they cannot be deleted.');
  const { name, login } = await db.user.findUniqueOrThrow({ where: { id } });
  if (login !== null) await confirmPassword(db, id, confirmation);
  else if (confirmation.trim() !== name)
    throw new Refusal('That is not your display name, so nothing was deleted.');
}

/** Gives up every seat but those that own a campaign, and closes those campaigns to newcomers. */
async function leaveAllCampaigns(
  tx: Queries,
  userId: string,
): Promise<{ seats: Member[]; owned: OwnedCampaign[] }> {
  // Locks the seats' rows, so that no campaign is handed to this account meanwhile.
  const held = await tx.member.updateManyAndReturn({ where: { userId }, data: { userId } });
  const owned = await ownedCampaigns(tx, userId);
  const shared = owned.filter(({ others }) => others > 0).map(({ name }) => quoted(name));
  if (shared.length > 0) {
    throw new Refusal(
      `You own ${allOf(shared)}, where others play. Hand ${shared.length > 1 ? 'each' : 'it'} over or delete it first.`,
    );
  }
  await tx.invite.deleteMany({ where: { campaignId: { in: owned.map(({ id }) => id) } } });
  const seats = held.filter(({ owns }) => !owns);
  for (const seat of seats) if (!seat.leftAt) await vacate(tx, seat, { removed: false });
  return { seats, owned };
}

/** The entries stay: they name only the seat and hold no free text, and others' ledgers would not verify without them. */
async function erase(db: Db, seat: Member): Promise<void> {
  const theirs = { character: { ownerId: seat.id } };
  await eraseFromHeadlines(db, seat.id);
  await db.text.deleteMany({
    where: { OR: [characterTexts(seat.id), earlierNotesBy(seat), notesPossiblyBy(seat)] },
  });
  await db.comment.deleteMany({ where: { authorId: seat.id } });
  await db.portrait.deleteMany({ where: theirs });
  await db.share.deleteMany({ where: theirs });
  await db.reaction.deleteMany({ where: { memberId: seat.id } });
  await db.play.updateMany({ where: { ledger: { memberId: seat.id } }, data: { label: '' } });
  for (const { ledgerId, id } of await reasonsBy(db, seat))
    await db.text.deleteMany({ where: { ledgerId, id } });
  for (const where of await playsRejectedBy(db, seat))
    await db.play.updateMany({ where, data: { rejection: ERASED } });
}

/** The names of things that went along with a character, perhaps to a campaign that their author was never in. */
async function eraseBroughtNames(tx: Queries, announce: Announce, authorId: string): Promise<void> {
  const holding = await tx.ledger.findMany({
    where: { texts: { some: { authorId } } },
    select: { campaignId: true },
    distinct: 'campaignId',
  });
  await tx.text.deleteMany({ where: { authorId } });
  for (const { campaignId } of holding) announce({ scope: 'campaign', campaignId });
}

/**
 * It may be too much for one transaction. Each step can be done twice and the account goes last, so that someone
 * whose deletion was cut short can still sign in and finish it.
 */
export async function deleteAccount(runtime: Runtime, userId: string, confirmation: string): Promise<void> {
  const { db } = runtime;
  await confirm(db, userId, confirmation);
  const { seats, owned } = await transact(db, (tx) => leaveAllCampaigns(tx, userId));
  for (const { id, name } of owned) await deleteCampaign(runtime, id, name);
  for (const seat of seats) await erase(db, seat);
  await transact(db, async (tx, announce) => {
    await tx.user.deleteMany({ where: { id: userId } });
    await eraseBroughtNames(tx, announce, userId);
    for (const { campaignId } of seats) announce({ scope: 'campaign', campaignId });
    announce({ scope: 'user', userId });
  });
}
