import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkPassword, setPassword } from '@/server/features/account/accounts';
import { connect } from '../api/support/channel';
import { withRecoveryCode } from '../api/support/passwords';
import { makeUser } from '../api/support/people';
import { newFolder } from '../cli/support/muster';
import { atPlay } from './support/copies';
import { PASSWORD } from './support/http';
import { musterOn, newDatabase, serving } from './support/scene';

/** Takes a backup, lets something happen, and restores the backup over it. */
async function undo({ environment, restart }, happen) {
  const file = join(newFolder(), 'backup');
  await musterOn(environment, 'backup', file);
  const result = await happen();
  const { status, stderr } = await restart(() => musterOn(environment, 'restore', file, '--replace'));
  expect(status, stderr).toBe(0);
  return result;
}

const seatOf = async ({ api }, campaignId) => (await api.campaign.get({ campaignId })).me.id;
const campaignsOf = async ({ api }) => (await api.campaign.list()).map(({ name }) => name);

it('keeps a new password, and the sessions that have ended', async () => {
  const scene = await atPlay();
  const { server, owner } = scene;
  await setPassword(server.db, owner.id, PASSWORD);
  const account = () =>
    server.db.user.findUnique({ where: { id: owner.id }, include: { endedSessions: true } });
  const present = await undo(scene, async () => {
    await owner.api.account.changePassword({ current: PASSWORD, password: 'a new password' });
    await server.db.endedSession.create({ data: { userId: owner.id, id: 'a library’s computer' } });
    return account();
  });
  expect(await account()).toEqual(present);
  await expect(checkPassword(server.db, present.login, PASSWORD, 'test')).rejects.toThrow('do not match');
});

it('revives no recovery code, and keeps those that work now', async () => {
  const scene = await atPlay();
  const { server, gm, owner, other } = scene;
  const recover = (code) => server.caller(null).account.recover({ ...code, password: randomUUID() });
  const [used, replaced, untouched] = await Promise.all([gm, owner, other].map(withRecoveryCode));
  const newer = await undo(scene, async () => {
    await recover(used);
    return withRecoveryCode(owner);
  });
  for (const code of [used, replaced]) await expect(recover(code)).rejects.toThrow('do not match');
  for (const code of [newer, untouched]) await recover(code);
});

it('restores no recovery code into an empty database, which cannot tell what became of it', async () => {
  const { environment, owner } = await atPlay();
  await withRecoveryCode(owner);
  const [file, empty] = [join(newFolder(), 'backup'), await newDatabase()];
  await musterOn(environment, 'backup', file);
  await musterOn(empty, 'restore', file);
  const { db } = await serving(empty);
  expect([await db.user.count(), await db.recoveryCode.count()]).toEqual([4, 0]);
});

it('keeps revoked links and a removed channel out, and a newer link in', async () => {
  const scene = await atPlay();
  const { gm, owner, other, outsider, campaignId, characterId, token, server } = scene;
  await owner.api.share.create({ characterId });
  await connect(scene);
  const memberId = await seatOf(other, campaignId);
  const forSeat = await gm.api.invite.createForSeat({ campaignId, memberId });
  const newer = await undo(scene, async () => {
    await gm.api.invite.revoke({ campaignId, token });
    await gm.api.invite.revokeForSeat({ campaignId, memberId });
    await owner.api.share.revoke({ characterId });
    await gm.api.webhook.remove({ campaignId });
    return gm.api.invite.create({ campaignId, hours: null });
  });
  for (const revoked of [token, forSeat.token])
    await expect(outsider.api.invite.accept({ token: revoked })).rejects.toThrow('not valid');
  expect(await server.db.share.count()).toBe(0);
  expect(await gm.api.webhook.get({ campaignId })).toBeNull();
  expect(await outsider.api.invite.accept({ token: newer.token })).toEqual({ campaignId });
});

it('keeps out a member who was removed, and an account whose seat was moved', async () => {
  const scene = await atPlay();
  const { gm, owner, other, campaignId, server } = scene;
  await undo(scene, async () => {
    await gm.api.member.remove({ campaignId, memberId: await seatOf(owner, campaignId) });
    const { token } = await gm.api.invite.createForSeat({
      campaignId,
      memberId: await seatOf(other, campaignId),
    });
    await (await makeUser(server, 'Otto again')).api.invite.accept({ token });
  });
  expect(await Promise.all([gm, owner, other].map(campaignsOf))).toEqual([['Rim'], [], []]);
});

it('keeps a campaign with its new owner, and its old one a player', async () => {
  const scene = await atPlay();
  const { gm, other, campaignId } = scene;
  await undo(scene, async () => {
    await gm.api.campaign.handOver({ campaignId, to: await seatOf(other, campaignId) });
    await other.api.member.setRole({ campaignId, memberId: await seatOf(gm, campaignId), role: 'player' });
  });
  expect((await gm.api.campaign.get({ campaignId })).me).toMatchObject({ role: 'player', owns: false });
  expect((await other.api.campaign.get({ campaignId })).me).toMatchObject({ role: 'gm', owns: true });
});

it('still undoes the deletion of a campaign, with its members and its links', async () => {
  const scene = await atPlay();
  const { gm, owner, outsider, campaignId, characterId, token, server } = scene;
  await owner.api.share.create({ characterId });
  await undo(scene, () => gm.api.campaign.delete({ campaignId, name: 'Rim' }));
  expect(await campaignsOf(owner)).toEqual(['Rim']);
  expect(await server.db.share.count()).toBe(1);
  expect(await outsider.api.invite.accept({ token })).toEqual({ campaignId });
});
