import { expect, it } from 'vitest';
import { errorOf } from '../support/checks';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

it('an invitation shows the briefing only once the GM says so, and only while its link works', async () => {
  const { gm, campaignId, token } = await makeCampaign(server, { briefing: 'The gate code is 0451.' });
  const preview = () => server.caller(null).invite.preview({ token });
  expect(JSON.stringify(await preview())).not.toContain('0451');

  await gm.api.campaign.update({ campaignId, publicBriefing: true });
  await gm.api.campaign.update({ campaignId, name: 'Core' });
  expect(await preview()).toEqual({
    campaign: 'Core',
    system: expect.anything(),
    gms: ['Gail'],
    briefing: 'The gate code is 0451.',
  });
  await gm.api.invite.revoke({ campaignId, token });
  expect((await errorOf(preview())).code).toBe('NOT_FOUND');
});

it('an invitation names the stand-in tables, without their notes', async () => {
  const { token } = await makeCampaign(server);
  const { caveats } = (await server.caller(null).invite.preview({ token })).system;
  expect(caveats).toContainEqual({ title: 'Species limits', source: 'stand-in' });
  expect(caveats.filter(({ note }) => note)).toEqual([]);
});

it('a player can list their own characters apart from the others that they see', async () => {
  const scene = await makeScene(server, 'begun', { policy: { openSheets: true } });
  const { owner, other, campaignId, characterId } = scene;
  await makeCharacter(scene, other);
  expect((await owner.api.character.list({ campaignId })).items).toHaveLength(2);
  expect((await owner.api.character.list({ campaignId, mine: true })).items).toMatchObject([
    { id: characterId },
  ]);
});
