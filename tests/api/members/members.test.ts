import { describe, expect, it } from 'vitest';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { codeOf, heardBy, memberInput, promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const table = async ({ api }, campaignId) =>
  (await api.campaign.get({ campaignId })).members.map(
    ({ name, role, owns }) => `${name} ${owns ? 'owner' : role}`,
  );

describe('a co-GM', () => {
  it('gives verdicts and removes players, until made a player again', async () => {
    const scene = await makeScene(server, 'rolled');
    const { campaignId, characterId, character, gm, owner, other } = scene;
    await promote(scene, other);
    expect((await other.api.review.approveRoll(character.verdictInput('roll'))).character.waiting).toEqual(
      [],
    );
    await other.api.member.remove(await memberInput(scene, owner));
    expect(await table(gm, campaignId)).toEqual(['Gail owner', 'Otto gm']);

    await gm.api.member.setRole({ ...(await memberInput(scene, other)), role: 'player' });
    expect(await codeOf(other.api.character.get({ characterId }))).toBe('FORBIDDEN');
  });

  it('cannot do what is the owner’s to do', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, gm, owner, other } = scene;
    for (const person of [owner, other]) await promote(scene, person);
    const [theOwner, peer] = [await memberInput(scene, gm), await memberInput(scene, owner)];
    const { campaign, member, invite } = other.api;
    const codes = await changingNothing(server, () =>
      Promise.all(
        [
          member.setRole({ ...peer, role: 'player' }),
          member.remove(peer),
          member.remove(theOwner),
          invite.createForSeat(peer),
          invite.createForSeat(theOwner),
          campaign.handOver({ campaignId, to: peer.memberId }),
          campaign.archive({ campaignId, archived: true }),
          campaign.delete({ campaignId, name: 'Rim' }),
        ].map(codeOf),
      ),
    );
    expect(codes).toEqual(Array(8).fill('FORBIDDEN'));
  });

  it('who leaves comes back as a player', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, token, other } = scene;
    await promote(scene, other);
    await other.api.member.leave({ campaignId });
    expect((await other.api.invite.preview({ token })).gms).toEqual(['Gail']);
    await other.api.invite.accept({ token });
    expect(await other.api.campaign.list()).toMatchObject([{ role: 'player' }]);
  });
});

describe('the owner', () => {
  it('can leave only after handing the campaign over', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, gm, other } = scene;
    const self = await memberInput(scene, gm);
    expect((await errorOf(gm.api.member.leave({ campaignId }))).message).toContain('Hand it over');
    expect(await refusalOf(server, () => gm.api.member.remove(self))).toContain('other than yourself');
    await refusalOf(server, () => gm.api.member.setRole({ ...self, role: 'player' }));

    await gm.api.campaign.handOver({ campaignId, to: await seatOf(other, campaignId) });
    expect(await table(gm, campaignId)).toEqual(['Gail gm', 'Owen player', 'Otto owner']);
    await gm.api.member.leave({ campaignId });
    expect(await table(other, campaignId)).toEqual(['Owen player', 'Otto owner']);
  });

  it('is always exactly one seated member, whatever races with a hand-over', async () => {
    const { campaignId, gm, owner, other } = await makeCampaign(server);
    const heirs = [await seatOf(owner, campaignId), await seatOf(other, campaignId)];
    await Promise.allSettled([
      ...heirs.map((to) => gm.api.campaign.handOver({ campaignId, to })),
      ...[gm, owner, other].map(({ api }) => api.member.leave({ campaignId })),
    ]);
    expect(await server.db.member.findMany({ where: { campaignId, owns: true } })).toMatchObject([
      { role: 'gm', leftAt: null },
    ]);
  });

  it('has no say over a seat that is empty or in another campaign', async () => {
    const [scene, elsewhere] = [await makeCampaign(server), await makeCampaign(server)];
    const { campaignId, gm, other } = scene;
    const ids = [await seatOf(other, campaignId), await seatOf(elsewhere.other, elsewhere.campaignId)];
    await other.api.member.leave({ campaignId });
    for (const memberId of ids) {
      for (const call of [
        () => gm.api.campaign.handOver({ campaignId, to: memberId }),
        () => gm.api.member.setRole({ campaignId, memberId, role: 'gm' }),
        () => gm.api.member.remove({ campaignId, memberId }),
        () => gm.api.invite.createForSeat({ campaignId, memberId }),
      ]) {
        expect(await refusalOf(server, call)).toBe('That person is not a member of this campaign.');
      }
    }
  });
});

describe('a removed member', () => {
  it('loses access at once, and their open stream hears only that', async () => {
    const scene = await makeScene(server, 'rolled');
    const { campaignId, characterId, character, gm, owner } = scene;
    const seat = await memberInput(scene, owner);
    const heard = await heardBy(owner, async () => {
      await gm.api.member.remove(seat);
      await gm.api.review.approveRoll(character.verdictInput('roll'));
      await gm.api.campaign.update({ campaignId, briefing: 'Now that he has gone' });
    });
    expect(heard).toEqual([{ scope: 'everything' }]);
    expect(await codeOf(owner.api.campaign.get({ campaignId }))).toBe('NOT_FOUND');
    expect(await codeOf(owner.api.character.get({ characterId }))).toBe('NOT_FOUND');
    expect(await codeOf(character.roll())).toBe('NOT_FOUND');
    expect(await owner.api.campaign.list()).toEqual([]);
    expect((await owner.api.inbox.get()).toPlay).toEqual([]);
  });

  it('loses the links that shared their sheets', async () => {
    const scene = await makeScene(server);
    const { characterId: kept } = await makeCharacter(scene, scene.other);
    await server.db.share.createMany({
      data: [scene.characterId, kept].map((characterId) => ({ characterId, token: characterId })),
    });
    await scene.gm.api.member.remove(await memberInput(scene, scene.owner));
    expect(await server.db.share.findMany()).toMatchObject([{ characterId: kept }]);
  });

  it('comes back only by a link made since', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, token, gm, owner } = scene;
    const seat = await memberInput(scene, owner);
    await gm.api.member.remove(seat);
    const refusal = await changingNothing(server, () => errorOf(owner.api.invite.accept({ token })));
    expect(refusal.message).toContain('This invite link is not valid');

    await owner.api.invite.accept(await gm.api.invite.create({ campaignId, hours: 1 }));
    expect(await seatOf(owner, campaignId)).toBe(seat.memberId);
  });

  it('knows no link that works, even with a new account, and the GM has new ones at once', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, gm, owner } = scene;
    await gm.api.invite.create({ campaignId, hours: 24 });
    const links = async () => (await gm.api.invite.get({ campaignId })).links;
    const known = await links();
    await gm.api.member.remove(await memberInput(scene, owner));

    const anew = await makeUser(server);
    for (const { token } of known) expect(await codeOf(anew.api.invite.accept({ token }))).toBe('NOT_FOUND');
    const fresh = await links();
    expect(fresh.map(({ expiresAt }) => expiresAt)).toEqual([known[0].expiresAt, undefined]);
    expect(await anew.api.invite.accept({ token: fresh[0].token })).toEqual({ campaignId });
    expect(await owner.api.invite.accept({ token: fresh[1].token })).toEqual({ campaignId });
  });

  it('opens no link to a campaign that had none, and none to another campaign changes', async () => {
    const [scene, elsewhere] = [await makeCampaign(server), await makeCampaign(server)];
    const { campaignId, token, gm, owner } = scene;
    await gm.api.invite.revoke({ campaignId, token });
    await gm.api.member.remove(await memberInput(scene, owner));
    expect((await gm.api.invite.get({ campaignId })).links).toEqual([]);
    expect(await owner.api.invite.accept({ token: elsewhere.token })).toEqual({
      campaignId: elsewhere.campaignId,
    });
  });

  it('leaves their characters with the GM, to hand on', async () => {
    const scene = await makeScene(server, 'child');
    const { campaignId, characterId, gm, owner, other } = scene;
    const unplayed = async () => (await gm.api.member.list({ campaignId })).unplayed;
    expect(await unplayed()).toEqual([]);
    await gm.api.member.remove(await memberInput(scene, owner));
    expect(await unplayed()).toMatchObject([{ id: characterId }]);
    await gm.api.review.handOver({ characterId, to: await seatOf(other, campaignId) });
    expect(await unplayed()).toEqual([]);
    expect((await other.api.character.list({ campaignId })).items).toMatchObject([{ id: characterId }]);
  });
});

it('keeps attempts and mulligans through leaving and joining again', async () => {
  const scene = await makeScene(server, 'rolled', { policy: { mulligans: 1, maxAttempts: 1 } });
  const { campaignId, token, character, owner } = scene;
  await character.send('mulligan', character.verdictInput('roll'));
  await owner.api.member.leave({ campaignId });
  expect((await owner.api.invite.preview({ token })).campaignId).toBeUndefined();
  await owner.api.invite.accept({ token });

  expect((await owner.api.campaign.get({ campaignId })).me).toMatchObject({ attempts: 1, mulligans: 1 });
  expect(await refusalOf(server, () => owner.api.character.start({ campaignId, attempt: 2 }))).toContain(
    'none left',
  );
});

it('counts only the seated towards the 500 members', async () => {
  const { campaignId, token, other } = await makeCampaign(server);
  await server.db.member.createMany({ data: Array(497).fill({ campaignId, role: 'player' }) });
  await other.api.member.leave({ campaignId });
  await (await makeUser(server)).api.invite.accept({ token });
  expect(await refusalOf(server, () => other.api.invite.accept({ token }))).toContain('at most 500 members');
});
