// A restore takes the game back, but must not give back access that has been taken away since.
import type { Member } from '../db/generated/client';
import { transact, type Db } from '../db/transact';
import { SEATED } from '../access/seats';
import { changeRole, vacate } from '../features/members/members';

const byId = <Row extends { id: string }>(rows: Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

async function keepSignIns(backup: Db, present: Db): Promise<void> {
  const users = byId(await present.user.findMany({ include: { endedSessions: true } }));
  for (const old of await backup.user.findMany()) {
    const user = users.get(old.id);
    if (!user) continue;
    const { id, passwordHash, sessionEpoch, endedSessions } = user;
    // A password is never set without raising the epoch. The backup may be the newer of the two.
    if (sessionEpoch > old.sessionEpoch)
      await backup.user.update({ where: { id }, data: { passwordHash, sessionEpoch } });
    for (const create of endedSessions)
      await backup.endedSession.upsert({
        where: { userId_id: { userId: id, id: create.id } },
        create,
        update: {},
      });
  }
}

/** A recovery code in a backup may have been used or replaced since, so only those that work now are kept. */
async function keepRecoveryCodes(backup: Db, present: Db): Promise<void> {
  const users = byId(await backup.user.findMany({ include: { recoveryCode: true } }));
  await backup.recoveryCode.deleteMany();
  const codes = await present.recoveryCode.findMany({ where: { usedAt: null }, include: { user: true } });
  for (const { user, ...data } of codes) {
    const old = users.get(user.id);
    // The backup may be the newer of the two, and know of a later password or code.
    if (!old || old.sessionEpoch > user.sessionEpoch) continue;
    if (old.recoveryCode && old.recoveryCode.createdAt > data.createdAt) continue;
    await backup.recoveryCode.create({ data });
  }
}

/** A campaign that is there now keeps the links and the channel that it has now. */
async function keepLinks(backup: Db, present: Db): Promise<void> {
  const campaigns = byId(
    await present.campaign.findMany({ select: { id: true, invites: true, webhook: true } }),
  );
  for (const { id: campaignId } of await backup.campaign.findMany({ select: { id: true } })) {
    const campaign = campaigns.get(campaignId);
    if (!campaign) continue;
    await transact(backup, async (tx) => {
      await tx.invite.deleteMany({ where: { campaignId } });
      // The backup may lack the seat that a link would move.
      await tx.invite.createMany({ data: campaign.invites.filter(({ seatId }) => !seatId) });
      await tx.webhook.deleteMany({ where: { campaignId } });
      if (campaign.webhook) await tx.webhook.create({ data: campaign.webhook });
    });
  }
  for (const { characterId, token } of await backup.share.findMany()) {
    const character = await present.character.findUnique({
      where: { id: characterId },
      select: { share: true },
    });
    if (character && character.share?.token !== token) await backup.share.delete({ where: { characterId } });
  }
}

/** A campaign needs an owner, so it stays with the old one if the backup does not seat the new. */
async function keepOwners(backup: Db, present: Db): Promise<void> {
  for (const { id, userId, campaignId } of await present.member.findMany({ where: { owns: true } })) {
    if ((await backup.member.count({ where: { id, userId, owns: false, ...SEATED } })) === 0) continue;
    await backup.member.updateMany({ where: { campaignId, owns: true }, data: { owns: false } });
    await backup.member.update({ where: { id }, data: { owns: true, role: 'gm' } });
  }
}

/** A deleted account is not among these: it comes back with its seats, as a deleted campaign does. */
const hasLostSeat = (old: Member, now: Member): boolean =>
  now.removed || (now.userId !== null && (now.leftAt !== null || now.userId !== old.userId));

async function keepSeats(backup: Db, present: Db): Promise<void> {
  const members = byId(await present.member.findMany());
  for (const old of await backup.member.findMany({ where: { owns: false, ...SEATED } })) {
    const now = members.get(old.id);
    if (!now) continue;
    const demoted = old.role === 'gm' && now.role !== 'gm' && now.userId !== null;
    if (hasLostSeat(old, now)) {
      const removed = now.removed || now.userId !== old.userId;
      await transact(backup, (tx) => vacate(tx, old, { removed }));
    } else if (demoted) {
      await transact(backup, (tx) => changeRole(tx, old, 'player'));
    }
  }
}

/** Changes a copy of a backup, going by the database that it is about to replace. */
export async function keepRevocations(backup: Db, present: Db): Promise<void> {
  for (const keep of [keepRecoveryCodes, keepSignIns, keepLinks, keepOwners, keepSeats])
    await keep(backup, present);
}
