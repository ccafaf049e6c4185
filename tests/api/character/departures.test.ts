import { describe, expect, it } from 'vitest';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter } from '../support/play';
import { memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

async function newcomer({ gm, campaignId }) {
  const person = await makeUser(server, 'Nova');
  await person.api.invite.accept({ token: (await gm.api.invite.get({ campaignId })).links[0].token });
  return person;
}

const departuresBefore = async (scene, player, reader = scene.gm) => {
  const { characterId } = await makeCharacter(scene, player);
  return (await reader.api.attempts.get({ characterId })).earlierDepartures;
};

const leave = ({ owner, campaignId }) => owner.api.member.leave({ campaignId });

async function deleteAccount({ owner }) {
  await server.db.user.update({ where: { id: owner.id }, data: { login: null } });
  await owner.api.account.delete({ confirmation: owner.name });
}

describe.each([
  ['deleted', deleteAccount],
  ['left', leave],
  ['removed', async (scene) => scene.gm.api.member.remove(await memberInput(scene, scene.owner))],
])('a newcomer after a player who used up the cap and is gone (%s)', (how, go) => {
  it('is pointed out wherever the GM decides, and to no player', async () => {
    const scene = await makeCampaign(server, { policy: { maxAttempts: 2, openSheets: true } });
    const { gm, owner, other, campaignId } = scene;
    const memberId = await seatOf(owner, campaignId);
    const first = await (await makeCharacter(scene, owner)).send('abandon');
    await makeCharacter(scene, owner);
    await go(scene);
    const nova = await newcomer(scene);
    const { characterId } = await makeCharacter(scene, nova, 'submitted');

    const earlierDepartures = {
      memberId: await seatOf(nova, campaignId),
      departures: [{ memberId, how, dropped: 2, characterId: first.characterId }],
      more: 0,
    };
    const itself = (rows, wanted = characterId) => rows.find(({ id }) => id === wanted);
    for (const told of [
      await gm.api.attempts.get({ characterId }),
      await gm.api.attempts.compare({ characterId }),
      itself((await gm.api.inbox.get()).toReview),
      itself((await gm.api.character.list({ campaignId })).items),
      itself((await gm.api.member.list({ campaignId })).members, earlierDepartures.memberId),
    ]) {
      expect(told).toMatchObject({ earlierDepartures });
    }
    for (const { api } of [nova, other]) {
      const told = [
        await api.attempts.get({ characterId }),
        await api.attempts.compare({ characterId }),
        await api.character.list({ campaignId }),
      ];
      expect(JSON.stringify(told)).not.toContain('departures');
    }
    // Otto was at the table before any of it.
    expect(await departuresBefore(scene, other)).toBeUndefined();
  });
});

it('points out a second account that joined before the first one went', async () => {
  const scene = await makeCampaign(server);
  await makeCharacter(scene, scene.owner, 'rolled');
  const nova = await newcomer(scene);
  expect(await departuresBefore(scene, nova)).toBeUndefined();
  await leave(scene);
  expect(await departuresBefore(scene, nova)).toMatchObject({ departures: [{ dropped: 1 }] });
});

it.each([
  ['started nothing', () => {}],
  ['left only a character that the GM approved', (scene) => makeCharacter(scene, scene.owner, 'approved')],
  [
    'left a draft that someone else now plays',
    async (scene) => {
      const { characterId } = await makeCharacter(scene, scene.owner);
      await scene.gm.api.review.handOver({ characterId, to: await seatOf(scene.other, scene.campaignId) });
    },
  ],
])('says nothing after a player who %s', async (_, play) => {
  const scene = await makeCampaign(server);
  await play(scene);
  await leave(scene);
  expect(await departuresBefore(scene, await newcomer(scene))).toBeUndefined();
});

it('counts a character that was approved on trust and walked away from', async () => {
  const scene = await makeCampaign(server, { policy: { mode: 'trust' } });
  await makeCharacter(scene, scene.owner, 'submitted');
  await leave(scene);
  expect(await departuresBefore(scene, await newcomer(scene))).toMatchObject({
    departures: [{ dropped: 1 }],
  });
});

it('says no more once the player is back in their own seat', async () => {
  const scene = await makeCampaign(server);
  await (await makeCharacter(scene, scene.owner)).send('abandon');
  await leave(scene);
  const nova = await newcomer(scene);
  await scene.owner.api.invite.accept({ token: scene.token });
  expect(await departuresBefore(scene, nova)).toBeUndefined();
});

it('lists the last three of a run of accounts, and counts the rest', async () => {
  const scene = await makeCampaign(server);
  for (let round = 0; round < 5; round++) {
    const owner = await newcomer(scene);
    await makeCharacter(scene, owner);
    await leave({ ...scene, owner });
  }
  const { departures, more } = await departuresBefore(scene, await newcomer(scene));
  expect([departures.length, more]).toEqual([3, 2]);
});
