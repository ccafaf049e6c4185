import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { FAULTY, mended } from '../../language/faulty';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { republish } from '../support/packs';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

async function atFault(game = FAULTY, policy = {}) {
  const scene = await makeCampaign(server, { system: 'custom', game, policy });
  await scene.gm.api.campaign.update({ campaignId: scene.campaignId, houseRules: { purse: 5 } });
  return scene;
}

async function toFault(life) {
  while (!life.view.fault) await life.next();
  return life;
}

const waiting = async (scene, player = scene.owner) => toFault(await Playing.start(player, scene.campaignId));

async function resume({ gm, campaignId }) {
  return gm.api.review.resume({ campaignId, rules: (await gm.api.campaign.get({ campaignId })).rulesHash });
}

async function expectVerified({ player, characterId }) {
  const file = JSON.parse(JSON.stringify(await player.api.character.file({ characterId })));
  expect(verify(file, SYSTEMS)).toMatchObject({ result: 'verified' });
}

const fatesOf = ({ view }) => view.log.flatMap(({ step, fate }) => (fate ? [[step, fate]] : []));

describe('a life that meets a fault', () => {
  it('waits, and its GM is told the line', async () => {
    const scene = await atFault(FAULTY, { mode: 'trust' });
    const { gm, owner, campaignId } = scene;
    const life = await waiting(scene);
    const fault = expect.stringMatching(/^Line 19: /);
    expect(life.view).toMatchObject({ fault, complete: false });
    expect(await gm.api.inbox.get()).toMatchObject({ counts: { faults: 1, total: 1 }, faulty: [campaignId] });
    expect(await gm.api.review.faults({ campaignId })).toMatchObject([{ id: life.characterId, fault }]);
    expect(await owner.api.inbox.get()).toMatchObject({ counts: { total: 0 }, toPlay: [], faulty: [] });
    expect(await refusalOf(server, () => life.answer('on'))).toMatch(/^The game has a fault\. Line 19: /);
    await expectVerified(life);

    await life.send('abandon');
    expect(await gm.api.inbox.counts()).toMatchObject({ faults: 0 });
  });

  it('goes on with the others once the game is mended, with all that it rolled and chose', async () => {
    const scene = await atFault();
    const lives = [await waiting(scene), await waiting(scene, scene.other)];
    const early = await Playing.start(scene.gm, scene.campaignId);
    expect((await changingNothing(server, () => resume(scene))).waiting[0].why).toMatch(
      /Publish the mended game first/,
    );

    await republish(scene, mended);
    const { moved } = await resume(scene);
    expect(moved.sort()).toEqual(lives.map(({ characterId }) => characterId).sort());
    expect(await changingNothing(server, () => resume(scene))).toEqual({ moved: [], waiting: [] });
    expect((await early.reload()).ofKind('repin')).toEqual([]);
    expect(await scene.owner.api.inbox.counts()).toMatchObject({ turns: 1 });
    for (const life of lives) {
      const { view } = await life.reload();
      expect([view.fault, view.turn.step]).toEqual([undefined, 'wages']);
      expect(fatesOf(life)).toEqual(['luck', 'home', 'windfall'].map((step) => [step, 'standing']));
      await expectVerified(await life.playTo());
    }
  });

  it('is left alone by rules under which it would still wait, and by rules that the GM has not seen', async () => {
    const scene = await atFault();
    const { gm, campaignId } = scene;
    const { characterId, view } = await waiting(scene);
    await gm.api.campaign.update({ campaignId, houseRules: { purse: 5, connections: true } });
    expect(await changingNothing(server, () => resume(scene))).toEqual({
      moved: [],
      waiting: [{ characterId, why: expect.stringMatching(/current rules too\. Line 19: /) }],
    });
    expect((await errorOf(gm.api.review.resume({ campaignId, rules: view.rulesHash }))).message).toMatch(
      /have changed since/,
    );
  });

  it('keeps its choices through a move to rules with an earlier fault', async () => {
    const scene = await atFault();
    const { gm, campaignId } = scene;
    const life = await waiting(scene);
    const setPurse = (purse) => gm.api.campaign.update({ campaignId, houseRules: { purse } });
    await setPurse(3);
    await republish(scene, (text) =>
      text.replace('    - pick: Home', '    - let: { x: 1 / (Purse - 5) }\n$&'),
    );
    const { rulesHash: rules } = await setPurse(5);
    await gm.api.review.repin({ characterId: life.characterId, rules });
    expect((await life.reload()).view.fault).toMatch(/^Line 15: /);
    await setPurse(3);
    await resume(scene);
    expect((await life.reload()).view.turn.step).toBe('wages');
    await expectVerified(life);
  });
});

it('lets growth that meets a fault go on, while the character stays approved', async () => {
  const scene = await atFault(FAULTY.replace('found / (Purse - 5)', 'found'));
  const { gm, owner, campaignId } = scene;
  const life = await (await Playing.start(owner, campaignId)).playTo();
  const { characterId } = await life.send('submit');
  await gm.api.review.approve(life.verdictInput('submit'));
  await gm.api.review.award({ characterId, award: 'bonus', reason: 'The heist' });
  expect((await toFault(await life.reload())).view).toMatchObject({
    status: 'approved',
    fault: expect.stringMatching(/^Line 28: /),
  });
  expect(await gm.api.inbox.counts()).toMatchObject({ faults: 1 });
  await expectVerified(life);

  await republish(scene, mended);
  expect((await resume(scene)).moved).toEqual([characterId]);
  expect((await life.reload()).view).toMatchObject({
    status: 'approved',
    turn: { question: { title: 'Lesson' } },
  });
  expect(fatesOf(life).at(-1)).toEqual([expect.stringMatching(/tip$/), 'standing']);
  await expectVerified(await life.playTo());
});

it('makes no NPC, and says why', async () => {
  const { gm, campaignId } = await atFault();
  const { code, message } = await errorOf(gm.api.npc.make({ campaignId, order: 'crew', count: 2 }));
  expect([code, message]).toEqual([
    'BAD_REQUEST',
    expect.stringMatching(/^The game has a fault\. Line 19: /),
  ]);
});
