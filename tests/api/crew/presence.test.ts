import { afterAll, beforeAll, expect, it } from 'vitest';
import { makeCampaign } from '../support/people';
import { heardBy, memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';
import { serveSockets } from '../support/socket';
import { attend, hereOn, OPEN, openPage } from './support';

const server = testServer();
let sockets;
beforeAll(async () => void (sockets = await serveSockets(server)));
afterAll(() => sockets.close());

it('counts a member as here until the socket of their last tab drops, with no call from the others', async () => {
  const { gm, owner, other, campaignId } = await makeCampaign(server, OPEN);
  const [gail, owen] = [await seatOf(gm, campaignId), await seatOf(owner, campaignId)];
  const page = await openPage(other, campaignId);
  const tabs = [];
  for (const person of [owner, owner, gm]) tabs.push(await attend(sockets, person, campaignId));
  await hereOn(page, [gail, owen]);
  // The GM goes after the first tab does, so that tab has had its full time to count as gone.
  tabs[0].terminate();
  tabs[2].close();
  await hereOn(page, [owen]);
  tabs[1].terminate();
  await hereOn(page, []);
  expect(page.calls).toEqual([]);
});

it('tells nobody who is at a closed table, at another table, or no longer a member', async () => {
  const scene = await makeCampaign(server, OPEN);
  const { gm, owner, other, campaignId } = scene;
  const hereAt = async (id) => (await gm.api.crew.get({ campaignId: id })).here;
  const { id: second } = await gm.api.campaign.create({ name: 'Two', system: 'hardnova', ...OPEN });
  const tab = await attend(sockets, gm, second);
  await attend(sockets, owner, campaignId);
  expect(await hereAt(campaignId)).toEqual([await seatOf(owner, campaignId)]);
  await gm.api.member.remove(await memberInput(scene, owner));
  expect(await hereAt(campaignId)).toEqual([]);

  await gm.api.campaign.update({ campaignId, policy: { openTable: false } });
  // The GM's page is told of the open table after anyone would have been told of the closed one.
  const heard = await heardBy(other, async () => {
    server.runtime.presence.visit({ campaignId, userId: gm.id });
    const page = await openPage(gm, second);
    tab.close();
    await hereOn(page, []);
  });
  expect(heard).toEqual([]);
});

it('counts a page that has no socket while it polls', async () => {
  const { owner, campaignId } = await makeCampaign(server, OPEN);
  expect((await owner.api.crew.get({ campaignId })).here).toEqual([]);
  expect((await owner.api.crew.get({ campaignId, polling: true })).here).toEqual([
    await seatOf(owner, campaignId),
  ]);
});
