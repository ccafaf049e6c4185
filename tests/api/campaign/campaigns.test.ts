import { describe, expect, it } from 'vitest';
import { changingNothing, errorOf } from '../support/checks';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

describe('an invite', () => {
  it('shows who is inviting, and the way in only to a member', async () => {
    const { campaignId, token, owner, outsider } = await makeCampaign(server, { briefing: 'For members' });
    for (const api of [server.caller(null), outsider.api]) {
      const preview = await api.invite.preview({ token });
      expect(preview).toMatchObject({ campaign: 'Rim', gms: ['Gail'], system: { name: 'HardNova 2' } });
      expect(JSON.stringify(preview)).not.toMatch(new RegExp(`${campaignId}|For members|Owen`));
    }
    expect(await owner.api.invite.preview({ token })).toMatchObject({ campaignId });
  });

  it('leaves a GM who follows it the GM', async () => {
    const { token, gm } = await makeCampaign(server);
    await changingNothing(server, () => gm.api.invite.accept({ token }));
    expect(await gm.api.campaign.list()).toMatchObject([{ role: 'gm' }]);
  });

  it('is refused when it is made up', async () => {
    const { outsider } = await makeCampaign(server);
    const error = await changingNothing(server, () =>
      errorOf(outsider.api.invite.accept({ token: 'guess' })),
    );
    expect(error).toMatchObject({ code: 'NOT_FOUND', message: expect.stringContaining('not valid') });
  });
});

describe('a list', () => {
  it('of campaigns holds only the caller’s', async () => {
    const { campaignId, owner, outsider } = await makeCampaign(server);
    expect(await owner.api.campaign.list()).toMatchObject([{ id: campaignId, role: 'player', members: 3 }]);
    expect(await outsider.api.campaign.list()).toMatchObject([{ name: 'Elsewhere', role: 'gm', members: 1 }]);
  });

  it('of characters holds a player’s own, and for the GM every attempt', async () => {
    const scene = await makeScene(server);
    const { campaignId, gm, owner, other } = scene;
    await scene.character.send('abandon');
    await makeCharacter(scene, owner);
    await makeCharacter(scene, other, 'submitted');
    const seenBy = async ({ api }) =>
      (await api.character.list({ campaignId })).items
        .map(({ attempt, status }) => `${attempt} ${status}`)
        .sort();
    expect(await seenBy(owner)).toEqual(['1 abandoned', '2 draft']);
    expect(await seenBy(other)).toEqual(['1 submitted']);
    expect(await seenBy(gm)).toEqual(['1 abandoned', '1 submitted', '2 draft']);
  });

  it('of characters counts the rolls that await a verdict', async () => {
    const { campaignId, character, gm } = await makeScene(server, 'rolled');
    const listed = async () => (await gm.api.character.list({ campaignId })).items;
    expect(await listed()).toMatchObject([{ waitingRolls: 1, chapter: 'Early Education' }]);
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    expect(await listed()).toMatchObject([{ waitingRolls: 0 }]);
  });
});

it('tells an outsider the same of what exists as of what does not', async () => {
  const { campaignId, characterId, outsider } = await makeScene(server);
  const said = async (call) => (await errorOf(call)).message;
  const { campaign, character } = outsider.api;
  expect(await said(campaign.get({ campaignId }))).toBe(await said(campaign.get({ campaignId: 'none' })));
  expect(await said(character.get({ characterId }))).toBe(await said(character.get({ characterId: 'none' })));
});

it('reads a role from the database on every call', async () => {
  const { campaignId, gm } = await makeCampaign(server);
  const { api } = gm;
  await api.invite.get({ campaignId });
  await server.db.member.updateMany({ where: { campaignId, userId: gm.id }, data: { role: 'player' } });
  expect((await errorOf(api.invite.get({ campaignId }))).code).toBe('FORBIDDEN');
});
