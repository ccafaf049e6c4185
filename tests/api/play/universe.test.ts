import { describe, expect, it } from 'vitest';
import { rollFaces } from '@/lib/dice/roll';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { errorOf, refusalOf } from '../support/checks';
import { change } from '../support/condition';
import { makeCampaign } from '../support/people';
import { newNonce, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

async function enlist({ campaignId, gm }, player) {
  const character = await (await Playing.start(player, campaignId)).playTo();
  await gm.api.review.approve((await character.send('submit')).verdictInput('submit'));
  return { character, characterId: character.characterId };
}

/** An approved character with Mining 1, whose next level takes 2 points. */
async function miner() {
  const campaign = await makeCampaign(server, { system: 'universe' });
  const scene = { ...campaign, ...(await enlist(campaign, campaign.owner)) };
  const { characterId } = scene;
  if ((await valuesOf(scene))['skill.mining'] !== 1)
    await scene.gm.api.review.adjust({ characterId, id: 'skill.mining', value: 1, reason: 'Set' });
  return scene;
}

const valuesOf = async ({ owner, characterId }) => (await owner.api.character.file({ characterId })).values;

/** Reads the key, as only a host can, to find a nonce that rolls this face. */
async function roll({ api }, { campaignId, characterId }, choices, face) {
  const { id, moves, commitment } = await api.play.open({ campaignId });
  const { secretKey } = await server.db.ledger.findUnique({ where: { id } });
  let nonce;
  do nonce = newNonce();
  while (rollFaces(secretKey, nonce, 'task', [100])[0] !== face);
  return (
    await api.play.make({ campaignId, actorId: characterId, move: 'task', choices, moves, commitment, nonce })
  ).play;
}

const dig = (scene, face = 90) => roll(scene.owner, scene, { task: 'mining/dig' }, face);
const pointsOf = async ({ owner, characterId }) =>
  (await owner.api.condition.claims({ characterId }))[0]?.has ?? 0;
const rise = ({ owner, characterId }, order = newNonce()) =>
  owner.api.condition.claim({ characterId, award: 'rise', of: 'mining', order });

describe('Experience Points', () => {
  it('come from the dice, and buy a level that the GM approves, which clears them', async () => {
    const scene = await miner();
    const { gm, owner, character, characterId } = scene;
    await dig(scene);
    await dig(scene, 99);
    expect(await refusalOf(server, () => rise(scene))).toBe(
      'Level 2 takes 2 Experience Points, and Mining has 1.',
    );
    await dig(scene);
    await dig(scene);
    await rise(scene);
    expect([await pointsOf(scene), (await valuesOf(scene))['skill.mining']]).toEqual([0, 1]);
    await gm.api.review.approve((await character.send('submit')).verdictInput('submit'));
    const file = await owner.api.character.file({ characterId });
    expect([file.values['skill.mining'], verify(file, SYSTEMS).result]).toEqual([2, 'verified']);
  });

  it('are spent once, by two devices or by a claim that is sent again, and come back with the award', async () => {
    const scene = await miner();
    const { gm, character, characterId } = scene;
    await change(gm, scene, 'give-experience', { skill: 'mining', amount: 5 });
    const tries = await Promise.allSettled(['a', 'b'].map((order) => rise(scene, order)));
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const awards = (await character.reload()).ofKind('award');
    expect(awards).toHaveLength(1);
    expect((await rise(scene, awards[0].order)).stale).toBeTruthy();
    await gm.api.review.removeAward({ characterId, target: awards[0].seq, reason: 'Not mid-fight' });
    expect(await pointsOf(scene)).toBe(5);
  });

  it('go back with a rejected roll, and are owed if they were spent', async () => {
    const scene = await miner();
    const { gm, campaignId } = scene;
    const rolls = [await dig(scene), await dig(scene), await dig(scene)];
    await gm.api.play.reject({ campaignId, playId: rolls[0].id, reason: 'No ore' });
    expect(await pointsOf(scene)).toBe(2);
    await rise(scene);
    await gm.api.play.reject({ campaignId, playId: rolls[1].id, reason: 'No ore' });
    expect(await pointsOf(scene)).toBe(-1);
  });

  it('are the GM’s alone to give by hand', async () => {
    const scene = await miner();
    await expect(change(scene.owner, scene, 'give-experience', { skill: 'mining' })).rejects.toThrow();
    expect(await pointsOf(scene)).toBe(0);
  });
});

it('a diagnosis reads and marks another’s sheet, but only for one who may see it', async () => {
  const scene = await miner();
  const { gm, owner, other, campaignId } = scene;
  const patient = { campaignId, ...(await enlist(scene, other)) };
  await change(other, patient, 'lose-dx', { amount: 1 });
  const choices = { task: 'diagnosis/diagnose', diagnosed: patient.characterId };
  await gm.api.campaign.update({ campaignId, policy: { openSheets: false } });
  expect((await errorOf(roll(owner, scene, choices, 50))).message).toMatch(/closed to you/);
  await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
  expect((await roll(owner, scene, choices, 50)).details[0]).toContain('1 hit −3');
  const { states } = await other.api.condition.get({ characterId: patient.characterId });
  expect(states.at(-1).name).toBe('Diagnosed');
});
