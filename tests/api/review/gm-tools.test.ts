import { describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { auditLedger } from '@/lib/ledger/audit';
import { SYSTEMS } from '@/lib/systems';
import { errorOf, refusalOf, stalenessOf } from '../support/checks';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

describe('the inbox', () => {
  it('counts across a GM’s campaigns, and puts submissions and requests first', async () => {
    const scene = await makeScene(server, 'rolled');
    const { gm, other, outsider } = scene;
    const submitted = await makeCharacter(scene, other, 'submitted');
    const { id: campaignId } = await gm.api.campaign.create({ name: 'Second', system: 'hardnova' });
    const own = await makeCharacter({ campaignId, gm }, gm, 'rolled');
    await own.send('request', { ...own.verdictInput('roll'), reason: 'The cat' });

    const { counts, toReview, toPlay } = await gm.api.inbox.get();
    expect(counts).toEqual({
      total: 3,
      submissions: 1,
      requests: 1,
      drafts: 1,
      faults: 0,
      rolls: 2 + submitted.ofKind('roll').length,
      yours: 1,
      turns: 0,
      offers: 0,
      threads: 0,
    });
    expect(toReview.map(({ id }) => id)).toEqual([submitted.characterId, own.characterId, scene.characterId]);
    expect(toPlay.map(({ id }) => id)).toEqual([own.characterId]);
    expect((await outsider.api.inbox.get()).toReview).toEqual([]);
  });

  it('keeps a GM’s word for a player until they have played, through a restart', async () => {
    const { gm, owner, character } = await makeScene(server, 'submitted');
    expect((await owner.api.inbox.get()).toPlay).toEqual([]);
    await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' });
    await server.restart();
    expect((await owner.api.inbox.get()).toPlay).toMatchObject([{ sentBack: true }]);
    await (await character.reload()).roll();
    expect((await owner.api.inbox.get()).toPlay).toMatchObject([{ sentBack: false }]);
  });
});

it('bulk approval covers the rolls that the GM saw, and neither a later nor a rejected one', async () => {
  const { gm, character, characterId } = await makeScene(server, 'rolled');
  const targets = character.view.waiting;
  await character.playTo();
  const rejected = character.verdictInput('roll');
  await gm.api.review.rejectRoll({ ...rejected, reason: 'Cocked' });
  const input = { characterId, targets: [...targets, rejected.target] };
  const { character: view } = await gm.api.review.approveRolls(input);
  expect(view.log.filter(({ approved }) => approved).map(({ seq }) => seq)).toEqual(targets);
  expect(await stalenessOf(server, () => gm.api.review.approveRolls(input))).toContain('None of those rolls');
});

it('the index of rolls follows their verdicts', async () => {
  const { gm, character, characterId } = await makeScene(server, 'complete');
  const [first, second, ...rest] = character.ofKind('roll');
  await gm.api.review.approveRoll({ characterId, target: first.seq });
  await gm.api.review.rewind({ characterId, target: second.seq, reason: 'Again' });
  const rows = await server.db.roll.findMany({ where: { characterId }, orderBy: { seq: 'asc' } });
  expect(rows.map(({ verdict }) => verdict)).toEqual(['approved', 'rejected', ...rest.map(() => 'voided')]);
});

it('a draft moves only to the rules that the GM saw, and verifies after a restart', async () => {
  const { gm, owner, campaignId, character, characterId } = await makeScene(server, 'rolled');
  const rulesWith = async (points) =>
    (await gm.api.campaign.update({ campaignId, houseRules: { 'heroic-abilities': points } })).rulesHash;
  const [seen, rules] = [await rulesWith(2), await rulesWith(4)];
  expect(await stalenessOf(server, () => gm.api.review.repin({ characterId, rules: seen }))).toContain(
    'rules have changed',
  );
  const stakes = await gm.api.review.stakes({ characterId, act: { kind: 'repin', rules } });
  expect(stakes).toMatchObject({ lost: [{ step: 'abilities' }], resumesAt: 'Abilities' });

  await gm.api.review.repin({ characterId, rules });
  await server.restart();
  const [roll] = character.ofKind('roll');
  await (await character.reload()).answer();
  expect(character.view.log[roll.seq].fate).toBe('standing');
  expect(verify(await owner.api.character.file({ characterId }), SYSTEMS).result).toBe('verified');
});

it('a GM builds a character and hands it to a player, who then plays it alone', async () => {
  const scene = await makeScene(server);
  const { gm, other, outsider, campaignId } = scene;
  const { characterId } = await makeCharacter(scene, gm, 'rolled');
  const seatOf = async ({ api }, id) => (await api.campaign.get({ campaignId: id })).me.id;
  const stranger = await seatOf(outsider, (await outsider.api.campaign.list())[0].id);
  expect(await refusalOf(server, () => gm.api.review.handOver({ characterId, to: stranger }))).toContain(
    'only to a member',
  );

  await gm.api.review.handOver({ characterId, to: await seatOf(other, campaignId) });
  const theirs = await new Playing(other, characterId).reload();
  expect((await errorOf(gm.api.character.roll(theirs.rollInput()))).code).toBe('FORBIDDEN');
  await theirs.roll();
  expect((await Playing.start(other, campaignId)).characterId).not.toBe(characterId);
});

describe('a row edited straight in the database', () => {
  async function edit(change) {
    const scene = await makeScene(server, 'complete');
    const roll = scene.character.ofKind('roll').at(1);
    const where = { ledgerId_seq: { ledgerId: scene.characterId, seq: roll.seq } };
    await server.db.entry.update({ where, data: { json: change(roll) } });
    return { ...scene, seq: roll.seq };
  }

  it('reaches the browser’s check, although the server remembers the true entry', async () => {
    const { gm, owner, characterId, seq } = await edit((roll) =>
      JSON.stringify({ ...roll, at: '2020-01-01T00:00:00Z' }),
    );
    for (const { api } of [gm, owner]) {
      expect(auditLedger((await api.character.get({ characterId })).ledger)).toMatchObject({ seq });
    }
  });

  it.each([
    ['no longer replays', (roll) => JSON.stringify({ ...roll, step: 'elsewhere' })],
    ['is not JSON', () => '{'],
  ])('is named when it %s', async (_, change) => {
    const { gm, owner, characterId, seq } = await edit(change);
    for (const { api } of [gm, owner]) {
      expect(await refusalOf(server, () => api.character.get({ characterId }))).toContain(
        `fails its check. Entry ${seq}:`,
      );
    }
  });
});

it('leaves a roll with a request out of a bulk approval', async () => {
  const { gm, character, characterId } = await makeScene(server, 'rolled');
  await character.send('request', { ...character.verdictInput('roll'), reason: 'The cat' });
  const { waiting, requests } = (await character.roll()).view;
  const outcome = await gm.api.review.approveRolls({ characterId, targets: waiting });
  expect(waiting).toHaveLength(3);
  expect(outcome.character).toMatchObject({ waiting: [4], undisputed: [], requests });
});

it('does not approve a sheet that was adjusted after the GM saw it', async () => {
  const { gm, character, characterId } = await makeScene(server, 'submitted');
  const verdict = character.verdictInput('submit');
  const approve = (seen) => gm.api.review.approve({ ...verdict, seen });
  const [{ id, value, min, max }] = await gm.api.review.adjustable({ characterId });
  await gm.api.review.adjust({ characterId, id, value: value === max ? min : max, reason: 'Fairer' });
  expect(await stalenessOf(server, () => approve(verdict.target))).toContain('adjusted since you saw it');
  expect((await approve(verdict.target + 1)).character.status).toBe('approved');
});
