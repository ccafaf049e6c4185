import { expect, it } from 'vitest';
import { tracksOf } from '../support/condition';
import { makeMove } from '../support/moves';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

async function approved({ campaignId, gm }, player, answers = {}) {
  const character = await Playing.start(player, campaignId);
  for (const [step, answer] of Object.entries(answers)) await (await character.playTo(step)).answer(answer);
  await (await character.playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  return character.reload();
}

it('counts the Reputation of each approved character, for a player and for the GM', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { campaignId, gm, owner, other } = scene;
  const faction = 'verrane-throne';
  const ids = [];
  for (const [player, value] of [
    [owner, -1],
    [other, 3],
  ]) {
    const { characterId } = await approved(scene, player);
    const id = `reputation.${faction}`;
    const { values } = await player.api.character.file({ characterId });
    if (values[id] !== value)
      await gm.api.review.adjust({ characterId, id, value, reason: 'Word gets round' });
    ids.push(characterId);
  }
  for (const [person, actorId] of [[owner, ids[0]], [gm]]) {
    const { result, entries } = await makeMove(person, campaignId, 'reaction', { faction }, { actorId });
    const [first, second] = entries.at(-1).faces;
    expect(result).toMatch(new RegExp(`, on ${first + second + 2}$`));
  }
});

it('spends a shot on an attack, which a rejection gives back', async () => {
  const { campaignId, gm, owner } = await makeCampaign(server, { system: 'novarion' });
  const character = await approved({ campaignId, gm }, owner, { outfit: 'package.gunslinger', shop: {} });
  const actorId = character.characterId;
  const { id } = await makeMove(owner, campaignId, 'attack', { weapon: 'laser-pistol' }, { actorId });
  expect(await tracksOf(owner, character)).toMatchObject({ 'Laser Pistol': 9 });
  await gm.api.play.reject({ campaignId, playId: id, reason: 'Not your turn' });
  expect(await tracksOf(owner, character)).toMatchObject({ 'Laser Pistol': 10 });
});

it('rolls every group that is not dismissed as one pool, for the GM alone', async () => {
  const { campaignId, gm, owner } = await makeCampaign(server, { system: 'micronauts' });
  const add = (name, rank, number) => gm.api.extras.add({ campaignId, name, rank, number });
  await add('Guards', 'veteran', 1);
  await add('The mob', 'rabble', 2);
  await gm.api.extras.dismiss({ campaignId, ...(await add('The fallen', 'trooper', 4)) });
  const { entries } = await makeMove(gm, campaignId, 'foes');
  expect(entries.at(-1).dice.toSorted()).toEqual([4, 4, 6, 8]);
  await expect(makeMove(owner, campaignId, 'foes')).rejects.toThrow('for the GM alone');
  expect(JSON.stringify(await owner.api.play.moves({ campaignId }))).not.toContain('Guards');
});

it('tells a player of an Alert companion only where sheets are open', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { campaignId, gm, owner, other } = scene;
  let actorId;
  while (!actorId) {
    const character = await (await Playing.start(owner, campaignId)).playTo();
    const { values } = await owner.api.character.file({ characterId: character.characterId });
    // Its dice may have made it Alert itself, and then it stays a draft.
    if (values['focus.alert']) continue;
    await gm.api.review.approve((await character.send('submit')).verdictInput('submit'));
    actorId = character.characterId;
  }
  const initiative = async ({ api }) =>
    (await api.play.moves({ campaignId, actorId })).find(({ id }) => id === 'initiative');
  await approved(scene, other);
  const before = await initiative(owner);
  await approved(scene, other, { 'inherent-focus': 'alert' });
  expect(await initiative(owner)).toEqual(before);
  expect([before.atHand, (await initiative(gm)).atHand]).toEqual(['rolls', 'asks']);
  await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
  expect((await initiative(owner)).atHand).toBe('asks');
});
