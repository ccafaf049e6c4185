import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { SYSTEMS } from '@/lib/systems';
import { viewShared } from '@/server/features/sheets/shares';
import { connect, mockChannel } from '../support/channel';
import { refusalOf, stalenessOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

// Any life fits so high a limit, and none has placed points that it did not have.
const FITTING = { 'max-detriments': 100 };
const UNFITTING = { 'heroic-abilities': 2 };

const withdraw = ({ gm, character }, kind = 'approve') =>
  gm.api.review.withdrawApproval({ ...character.verdictInput(kind), reason: 'Too soon' });

async function moveInput({ gm, campaignId, characterId }, houseRules) {
  return { characterId, rules: (await gm.api.campaign.update({ campaignId, houseRules })).rulesHash };
}

async function adjust({ gm, character, characterId }) {
  await gm.api.review.adjust({ characterId, id: 'ability.fitness', value: 9, reason: 'Implant' });
  return { ...(await character.reload()).verdictInput('adjust'), reason: 'It was rejected' };
}

/** All that hangs on a character's approval, as read by a server that has just started. */
async function watch({ gm, owner, other, campaignId, character, characterId }) {
  const token = (await owner.api.share.create({ characterId })).path.split('/').at(-1);
  const { seq, hash } = character.view.ledger.at(-1);
  return async () => {
    await server.restart();
    const verdicts = [];
    for (const verdict of ['waiting', 'approved'])
      if ((await gm.api.audit.rolls({ campaignId, verdict })).items.length > 0) verdicts.push(verdict);
    return {
      status: verify(await owner.api.character.file({ characterId }), SYSTEMS).character.status,
      party: (await other.api.campaign.party({ campaignId })).members.length,
      actors: (await owner.api.play.actors({ campaignId })).length,
      shared: !!(await viewShared(server.db, token)).approval,
      verdicts,
      inbox: (await gm.api.inbox.get()).toReview.length,
      toPlay: (await owner.api.inbox.get()).toPlay.map(({ sentBack }) => sentBack),
      printed: (await other.api.audit.standing({ characterId, seq, hash })).standing,
    };
  };
}

const IN = {
  status: 'approved',
  party: 1,
  actors: 1,
  shared: true,
  verdicts: ['approved'],
  inbox: 0,
  toPlay: [],
};
const OUT = { ...IN, party: 0, actors: 0, shared: false };

describe('withdrawing an approval', () => {
  it('takes the character out of the party and back to the inbox, until it is approved again', async () => {
    const scene = await makeScene(server, 'approved');
    const { gm, owner, campaignId, character, characterId: actorId } = scene;
    const state = await watch(scene);
    await withdraw(scene);
    expect(await state()).toEqual({
      ...OUT,
      status: 'submitted',
      verdicts: ['waiting'],
      inbox: 1,
      printed: 'unapproved',
    });
    await expect(makeMove(owner, campaignId, 'plain', { notation: 'd6' }, { actorId })).rejects.toThrow(
      'Only an approved',
    );
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(await state()).toEqual({ ...IN, printed: 'approved' });
  });

  it('is not undone by a stale tab, and does not undo a later approval', async () => {
    const scene = await makeScene(server, 'approved');
    const { gm, character } = scene;
    const approval = character.verdictInput('submit');
    const { ledger } = (await withdraw(scene)).character;
    expect(await stalenessOf(server, () => withdraw(scene))).toContain('no longer approved');
    const again = () => gm.api.review.approve({ ...approval, seen: approval.target });
    expect(await stalenessOf(server, again)).toContain('withdrawn since you saw it');
    await gm.api.review.approve({ ...approval, seen: ledger.length - 1 });
    expect(await stalenessOf(server, () => withdraw(scene))).toContain('approved again');
  });

  it('holds on trust too, and frees no place under the cap', async () => {
    const scene = await makeScene(server, 'submitted', { policy: { mode: 'trust', maxCharacters: 1 } });
    const { gm, owner, campaignId, characterId } = scene;
    await withdraw(scene, 'approve-on-trust');
    expect(await stalenessOf(server, () => owner.api.character.submit({ characterId }))).toContain(
      'until the GM returns it',
    );
    expect((await gm.api.inbox.get()).counts).toMatchObject({ submissions: 1, rolls: 0 });
    expect(await refusalOf(server, () => Playing.start(owner, campaignId))).toContain(
      '1 character at a time',
    );
  });
});

describe('moving an approved character', () => {
  it('leaves it in the party where its life fits, once', async () => {
    const scene = await makeScene(server, 'approved');
    const { gm, characterId } = scene;
    const state = await watch(scene);
    const input = await moveInput(scene, FITTING);
    const act = { kind: 'repin', rules: input.rules };
    expect(await gm.api.review.stakes({ characterId, act })).toMatchObject({ approval: 'kept', lost: [] });
    await gm.api.review.repin(input);
    expect(await state()).toEqual({ ...IN, printed: 'superseded' });
    expect(await stalenessOf(server, () => gm.api.review.repin(input))).toContain('on those rules already');
  });

  it('gives it back to its player otherwise, who is not held for rolls that were approved', async () => {
    const scene = await makeScene(server, 'approved');
    const { gm, campaignId, character, characterId } = scene;
    const state = await watch(scene);
    await gm.api.campaign.update({ campaignId, policy: { mode: 'each-roll' } });
    const input = await moveInput(scene, UNFITTING);
    const act = { kind: 'repin', rules: input.rules };
    expect(await gm.api.review.stakes({ characterId, act })).toMatchObject({
      approval: 'lost',
      resumesAt: 'Abilities',
    });
    await gm.api.review.repin(input);
    expect(await state()).toEqual({ ...OUT, status: 'draft', toPlay: [true], printed: 'superseded' });
    await (await (await character.reload()).playTo()).send('submit');
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(await state()).toEqual({ ...IN, printed: 'superseded' });
  });

  it('is not done by a GM who saw it before its approval', async () => {
    const scene = await makeScene(server, 'approved');
    const input = {
      ...(await moveInput(scene, UNFITTING)),
      seen: scene.character.verdictInput('submit').target,
    };
    expect(await stalenessOf(server, () => scene.gm.api.review.repin(input))).toContain(
      'approved since you saw it',
    );
  });

  it('never leaves an NPC as a draft, and the preview says so', async () => {
    const { gm, campaignId } = await makeScene(server);
    const [characterId] = (await gm.api.npc.make({ campaignId, order: randomUUID(), count: 1, wishes: {} }))
      .ids;
    const { rules } = await moveInput({ gm, campaignId }, UNFITTING);
    for (const call of [
      () => gm.api.review.stakes({ characterId, act: { kind: 'repin', rules } }),
      () => gm.api.review.repin({ characterId, rules }),
    ])
      expect(await refusalOf(server, call)).toContain('no player to go back to');
  });
});

it('an adjustment is removed once, with a preview, and an approval from before that is stale', async () => {
  const scene = await makeScene(server, 'submitted');
  const { gm, character, characterId } = scene;
  const { sheet } = character.view;
  const input = await adjust(scene);
  const stakes = await gm.api.review.stakes({
    characterId,
    act: { kind: 'remove-adjustment', target: input.target },
  });
  expect(stakes.sheet[0]).toMatchObject({ label: 'Fitness', before: '9', after: '3' });
  await gm.api.review.removeAdjustment(input);
  expect(await stalenessOf(server, () => gm.api.review.removeAdjustment(input))).toContain(
    'already been removed',
  );
  const approval = { ...character.verdictInput('submit'), seen: input.target };
  expect(await stalenessOf(server, () => gm.api.review.approve(approval))).toContain('adjusted since');
  await server.restart();
  const { view } = await character.reload();
  expect([view.sheet, view.log.at(-1).reason]).toEqual([sheet, 'It was rejected']);
});

it('the channel hears of each, without the reasons', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, character } = scene;
  await adjust(scene);
  await server.runtime.outbox.settled();
  await connect(scene);
  const heard = async (call) => {
    await call;
    const lines = (await channel.messages()).flatMap((text) => text.split('\n').slice(1));
    channel.events.length = 0;
    return lines;
  };
  expect(await heard(gm.api.review.repin(await moveInput(scene, FITTING)))).toEqual([
    '- Gail moved the character to the current rules. It stays approved.',
  ]);
  expect(await heard(withdraw(scene))).toEqual(['- Gail withdrew the character’s approval.']);
  await heard(gm.api.review.approve(character.verdictInput('submit')));
  expect(await heard(gm.api.review.repin(await moveInput(scene, UNFITTING)))).toEqual([
    '- Gail moved the character to the current rules. It is a draft again.',
  ]);
  await (await character.reload()).answer();
  expect(await heard(gm.api.review.rewind({ ...character.verdictInput('roll'), reason: 'Cocked' }))).toEqual([
    expect.stringContaining('voided all that followed it'),
    '- Gail removed 1 adjustment.',
  ]);
});
