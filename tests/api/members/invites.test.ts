import { afterEach, describe, expect, it, vi } from 'vitest';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { codeOf, heardBy, memberInput, promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const MINUTE = 60_000;
const pass = (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE);
afterEach(() => void vi.useRealTimers());

const whyNot = async ({ api }, { token }) =>
  (await changingNothing(server, () => errorOf(api.invite.accept({ token })))).message;

const seatLink = async (scene, person, by = scene.gm) =>
  by.api.invite.createForSeat(await memberInput(scene, person));

describe('an invite link', () => {
  it('works until it expires', async () => {
    const { campaignId, token, gm, outsider } = await makeCampaign(server);
    const link = await gm.api.invite.create({ campaignId, hours: 2 });
    const open = async () => (await gm.api.invite.get({ campaignId })).links.map((each) => each.token);
    pass(119);
    await (await makeUser(server)).api.invite.accept(link);
    expect(await open()).toEqual([link.token, token]);
    pass(1);
    expect(await whyNot(outsider, link)).toContain('has expired');
    expect(await open()).toEqual([token]);
  });

  it('stops at once when it is revoked, and leaves the others and those who came by it', async () => {
    const { campaignId, token, gm, owner, outsider } = await makeCampaign(server);
    const second = await gm.api.invite.create({ campaignId, hours: null });
    await gm.api.invite.revoke({ campaignId, token });
    expect(await whyNot(outsider, { token })).toContain('not valid');
    expect(await codeOf(server.caller(null).invite.preview({ token }))).toBe('NOT_FOUND');
    expect(await outsider.api.invite.accept(second)).toEqual({ campaignId });
    expect(await owner.api.campaign.list()).toHaveLength(1);

    await gm.api.invite.revoke({ campaignId, token: second.token });
    expect(await gm.api.invite.get({ campaignId })).toMatchObject({ links: [], path: undefined });
  });

  it('cannot be revoked by the GM of another campaign', async () => {
    const { token, outsider } = await makeCampaign(server);
    const [{ id: campaignId }] = await outsider.api.campaign.list();
    await changingNothing(server, () => outsider.api.invite.revoke({ campaignId, token }));
  });

  it('is one of at most 20 that are open', async () => {
    const { campaignId, gm } = await makeCampaign(server);
    const create = () => gm.api.invite.create({ campaignId, hours: 1 });
    for (let made = 1; made < 20; made++) await create();
    expect(await refusalOf(server, create)).toContain('at most 20 open invite links');
    pass(60);
    await create();
    expect((await gm.api.invite.get({ campaignId })).links).toHaveLength(2);
  });
});

describe('a link that moves a seat', () => {
  it('gives a new account the seat and its characters, once, and shuts the old one out', async () => {
    const scene = await makeScene(server, 'rolled');
    const { campaignId, characterId, gm, owner, outsider } = scene;
    const [seatId, link] = [await seatOf(owner, campaignId), await seatLink(scene, owner)];
    const anew = await makeUser(server, 'Owen again');
    expect((await anew.api.invite.preview(link)).seat).toEqual({ name: 'Owen', merges: false });
    const listed = [await gm.api.invite.get({ campaignId }), await gm.api.member.list({ campaignId })];
    expect(JSON.stringify(listed)).not.toContain(link.token);

    expect(await heardBy(owner, () => anew.api.invite.accept(link))).toEqual([{ scope: 'everything' }]);
    expect((await anew.api.campaign.get({ campaignId })).me).toMatchObject({ id: seatId, attempts: 1 });
    expect(await anew.api.character.get({ characterId })).toMatchObject({ ownerId: seatId });
    expect(await codeOf(owner.api.character.get({ characterId }))).toBe('NOT_FOUND');
    expect(await whyNot(outsider, link)).toContain('not valid');
  });

  it('folds in the seat of a new account that has joined already', async () => {
    const scene = await makeScene(server, 'begun', { policy: { mulligans: 1 } });
    const { campaignId, token, characterId, owner } = scene;
    const anew = await makeUser(server, 'Owen again');
    await anew.api.invite.accept({ token });
    const second = await makeCharacter(scene, anew, 'rolled');
    await second.send('mulligan', second.verdictInput('roll'));
    const link = await seatLink(scene, owner);
    expect(await anew.api.invite.preview(link)).toMatchObject({
      campaignId: undefined,
      seat: { merges: true },
    });

    await anew.api.invite.accept(link);
    const { me, members, formerMembers } = await anew.api.campaign.get({ campaignId });
    expect(me).toMatchObject({ attempts: 2, mulligans: 1 });
    expect(members.map(({ name }) => name)).toEqual(['Gail', 'Owen again', 'Otto']);
    expect(formerMembers).toMatchObject([{ name: 'Owen' }]);
    const { items } = await anew.api.character.list({ campaignId });
    expect(items.map(({ id }) => id).sort()).toEqual([characterId, second.characterId].sort());
    expect((await anew.api.audit.rolls({ campaignId })).items).toMatchObject([
      { ledgerId: second.characterId },
    ]);
    expect((await second.roll()).view.ledger.at(-1)).toMatchObject({ kind: 'roll', by: me.id });
    expect(await whyNot(owner, { token })).toContain('You were removed');
  });

  it('goes to one of two who open it at once', async () => {
    const scene = await makeCampaign(server);
    const link = await seatLink(scene, scene.owner);
    const rivals = [await makeUser(server), await makeUser(server)];
    const results = await Promise.allSettled(rivals.map(({ api }) => api.invite.accept(link)));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it('does nothing for a GM, or for the account that has the seat', async () => {
    const scene = await makeCampaign(server);
    const link = await seatLink(scene, scene.owner);
    expect(await whyNot(scene.gm, link)).toContain('A GM cannot take another seat');
    await changingNothing(server, () => scene.owner.api.invite.accept(link));
  });

  it('is no way back for someone removed since it was made', async () => {
    const scene = await makeCampaign(server);
    const link = await seatLink(scene, scene.owner);
    await scene.gm.api.member.remove(await memberInput(scene, scene.other));
    expect(await whyNot(scene.other, link)).toContain('You were removed');
  });

  it.each([
    ['two days pass', () => pass(48 * 60)],
    ['it is revoked', ({ gm }, seat) => gm.api.invite.revokeForSeat(seat)],
    ['another is made', ({ gm }, seat) => gm.api.invite.createForSeat(seat)],
    ['its player leaves', ({ owner, campaignId }) => owner.api.member.leave({ campaignId })],
    ['its player is made a GM', (scene) => promote(scene, scene.owner)],
    [
      'its player is handed the campaign',
      ({ gm, campaignId }, seat) => gm.api.campaign.handOver({ campaignId, to: seat.memberId }),
    ],
    [
      'the co-GM who made it is removed',
      async (scene) => scene.gm.api.member.remove(await memberInput(scene, scene.other)),
    ],
  ])('is dead once %s', async (_, happen) => {
    const scene = await makeCampaign(server);
    await promote(scene, scene.other);
    const link = await seatLink(scene, scene.owner, scene.other);
    await happen(scene, await memberInput(scene, scene.owner));
    expect(await whyNot(scene.outsider, link)).toMatch(/not valid|has expired/);
  });
});
