import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { refusalOf } from '../support/checks';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const novarion = (policy = {}) =>
  makeCampaign(server, { system: 'novarion', houseRules: { 'max-terms': 2 }, policy });

async function approved({ gm }, character) {
  await (await character.playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  const file = await gm.api.character.file({ characterId: character.characterId });
  expect(verify(file, SYSTEMS).result).toBe('verified');
  return file;
}

describe('a starting level', () => {
  it('reaches characters that are begun after it is set, and no earlier one', async () => {
    const scene = await novarion();
    const { gm, owner, campaignId } = scene;
    const early = await Playing.start(owner, campaignId);
    await gm.api.campaign.update({ campaignId, policy: { startingLevel: 3 } });
    const late = await Playing.start(owner, campaignId);
    expect((await approved(scene, early)).values).toMatchObject({ level: 1, xp: 0 });
    expect((await approved(scene, late)).values).toMatchObject({ level: 3, xp: 6 });
  });

  it('can be given to one draft, which is offered no other award', async () => {
    const scene = await novarion();
    const { review } = scene.gm.api;
    const character = await Playing.start(scene.owner, scene.campaignId);
    const { characterId } = character;
    expect(await review.awards({ characterId })).toMatchObject([{ id: 'level' }]);
    await review.award({ characterId, award: 'level', amount: 2, reason: 'Joins late' });
    expect((await approved(scene, await character.reload())).values.level).toBe(2);
    expect(
      await refusalOf(server, () =>
        review.award({ characterId, award: 'level', amount: 2, reason: 'Again' }),
      ),
    ).toBe('This character is already level 2.');
  });

  it('is the GM’s choice for each crew of NPCs', async () => {
    const { gm, campaignId } = await novarion({ startingLevel: 5 });
    for (const level of [undefined, 7]) {
      const { ids } = await gm.api.npc.make({ campaignId, order: `crew-${level}`, count: 1, level });
      const file = await gm.api.character.file({ characterId: ids[0] });
      expect([file.values.level, verify(file, SYSTEMS).result]).toEqual([level ?? 1, 'verified']);
    }
  });

  it.each([
    ['novarion', 11, 'A starting level is a whole number from 1 to 10.'],
    ['novarion', 0, 'A starting level is a whole number from 1 to 10.'],
    ['novarion', 2.5, 'A starting level is a whole number from 1 to 10.'],
    ['hardnova', 2, 'HardNova 2 has no levels.'],
  ])('is refused in %s as %d', async (system, level, why) => {
    const { gm, campaignId } = await makeCampaign(server, { system });
    const policy = { startingLevel: level };
    expect(await refusalOf(server, () => gm.api.campaign.update({ campaignId, policy }))).toBe(why);
    expect(await refusalOf(server, () => gm.api.campaign.create({ name: 'Another', system, policy }))).toBe(
      why,
    );
    expect(
      await refusalOf(server, () => gm.api.npc.make({ campaignId, order: 'crew', count: 1, level })),
    ).toBe(why);
  });
});
