import { expect, it, onTestFinished } from 'vitest';
import { setRuntime } from '@/server/runtime';
import { seatOf } from '../support/seats';
import { Server, testServer } from '../support/server';
import { serveSockets } from '../support/socket';
import { attend, hereOn, openPage, openScene, soon } from './support';

const server = testServer();

it('shares presence, moments and reactions between two servers, of which one starts late and then stops', async () => {
  const { gm, owner, other, character, campaignId, characterId } = await openScene(server, 'child');
  const [gail, owen, otto] = await Promise.all([gm, owner, other].map((each) => seatOf(each, campaignId)));
  const first = await serveSockets(server);
  onTestFinished(() => first.close());
  const [owensTab] = [await attend(first, owner, campaignId), await attend(first, gm, campaignId)];

  const late = await new Server().open(server.database);
  const second = await serveSockets(late);
  const near = await openPage(gm, campaignId);
  const far = await openPage({ id: other.id, server: late, api: late.caller(other.user) }, campaignId);
  await attend(second, other, campaignId);
  await attend(second, owner, campaignId);
  for (const page of [near, far]) await hereOn(page, [gail, owen, otto]);

  await character.rollShowing(3);
  await gm.api.crew.react({ campaignId, characterId, seq: 4, reaction: 'cheer' });
  const moment = { roll: { faces: [3] }, reactions: { [gail]: 'cheer' } };
  await soon(async () => expect((await far.crew()).lives[0].moments.at(-1)).toMatchObject(moment));

  // Owen has a tab on each, and is here while either is open.
  await second.close();
  await late.runtime.close();
  setRuntime(server.runtime);
  await hereOn(near, [gail, owen]);
  owensTab.terminate();
  await hereOn(near, [gail]);
});
