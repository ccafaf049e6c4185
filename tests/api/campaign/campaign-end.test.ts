import { describe, expect, it } from 'vitest';
import { connect } from '../support/channel';
import { refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { codeOf, heardBy, memberInput } from '../support/seats';
import { testServer } from '../support/server';

describe('an archived campaign', () => {
  const server = testServer();

  it('can be read and not changed or joined, until it is brought back', async () => {
    const { campaignId, token, character, gm, owner, outsider } = await makeScene(server, 'child');
    await gm.api.campaign.archive({ campaignId, archived: true });
    expect(await owner.api.campaign.list()).toMatchObject([{ archived: true }]);
    await character.reload();
    for (const call of [
      () => character.roll(),
      () => gm.api.campaign.update({ campaignId, name: 'Other' }),
      () => gm.api.invite.create({ campaignId, hours: 1 }),
      () => outsider.api.invite.accept({ token }),
    ]) {
      expect(await refusalOf(server, call)).toContain('is archived');
    }

    await gm.api.campaign.archive({ campaignId, archived: false });
    expect((await character.roll()).view.ledger.at(-1).kind).toBe('roll');
  });

  it('can still be left, and still lose a member', async () => {
    const scene = await makeCampaign(server);
    const { campaignId, gm, owner, other } = scene;
    await gm.api.campaign.archive({ campaignId, archived: true });
    await owner.api.member.leave({ campaignId });
    await gm.api.member.remove(await memberInput(scene, other));
    expect((await gm.api.campaign.get({ campaignId })).members).toMatchObject([{ name: 'Gail' }]);
  });
});

describe('deleting a campaign', () => {
  const server = testServer();

  it('takes its exact name, and then leaves nothing of it, its rules and pack included', async () => {
    const [gm, owner] = [await makeUser(server), await makeUser(server)];
    const before = await server.snapshot();
    const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'hardnova' });
    await owner.api.invite.accept((await gm.api.invite.get({ campaignId })).links[0]);
    await makeCharacter({ campaignId, gm }, owner, 'approved');
    await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
    await gm.api.campaign.update({ campaignId, houseRules: { 'one-sector': true } });
    await connect({ gm, campaignId });

    const remove = (name) => gm.api.campaign.delete({ campaignId, name });
    expect(await refusalOf(server, () => remove('rim'))).toContain('nothing was deleted');
    expect(await heardBy(owner, () => remove('Rim'))).toEqual([{ scope: 'everything' }]);
    expect(await server.snapshot()).toEqual(before);
    expect(await codeOf(owner.api.campaign.get({ campaignId }))).toBe('NOT_FOUND');
  });

  it('keeps rules that another campaign’s character was once pinned to', async () => {
    const houseRules = { 'one-sector': true };
    const doomed = await makeCampaign(server, { houseRules });
    const { campaignId, gm, owner } = await makeCampaign(server, { houseRules });
    const character = await Playing.start(owner, campaignId);
    const { rulesHash: begunUnder } = character.view;
    const { rulesHash } = await gm.api.campaign.update({ campaignId, houseRules: {} });
    await gm.api.review.repin({ characterId: character.characterId, rules: rulesHash });
    // As when it was an upgrade of Muster, and no GM, that made those rules.
    await server.db.ruleChange.deleteMany({ where: { campaignId, rulesHash: begunUnder } });

    await doomed.gm.api.campaign.delete({ campaignId: doomed.campaignId, name: 'Rim' });
    await server.restart();
    const file = await owner.api.character.file({ characterId: character.characterId });
    expect(file.earlierRules).toMatchObject([{ houseRules }]);
  });
});
