import { expect, it } from 'vitest';
import { rollsCsv } from '@/server/http/rolls-csv';
import { viewShared } from '@/server/features/sheets/shares';
import { get } from '@/tests/exports/support/routes';
import { connect, mockChannel } from '../support/channel';
import { refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeScene, newNonce } from '../support/play';
import { ROLE_TABLE } from '../support/role-table';
import { codeOf, heardBy, memberInput, promote } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

const callAs = ({ api }, path, input) => path.split('.').reduce((router, name) => router[name], api)(input);

const openScene = () => makeScene(server, 'approved', { policy: { openSheets: true } });

const makeNpc = async (gm, campaignId) =>
  (await gm.api.npc.make({ campaignId, order: 'one', count: 1 })).ids[0];

async function rollFor(gm, campaignId, actorId) {
  const { moves, commitment } = await gm.api.play.open({ campaignId, screened: true });
  const move = { move: 'plain', choices: { notation: '3d6' }, label: 'Ambush' };
  return (await gm.api.play.make({ campaignId, actorId, ...move, moves, commitment, nonce: newNonce() }))
    .play;
}

/** Gives a reader of every query that a player may make, whenever it was added, and of their downloads. */
async function readerFor(scene, player) {
  const { campaignId } = scene;
  const queries = [];
  for (const [path, { allowed, input }] of Object.entries(ROLE_TABLE)) {
    if (!allowed.includes('owner') || server.router._def.procedures[path]._def.type !== 'query') continue;
    // A row that needs another scene than this one is refused, which must not change either.
    queries.push([path, await (async () => input?.(scene, 'owner'))().catch(() => undefined)]);
  }
  return async () => {
    const seen = {};
    for (const [path, input] of queries)
      seen[path] = await callAs(player, path, input).catch(({ message }) => message);
    seen.rolls = await (await rollsCsv(server.db, player.user, campaignId, new URLSearchParams())).text();
    seen.party = await (await get(server, player, 'party', { id: campaignId, format: 'csv' })).text();
    return seen;
  };
}

it('changes nothing that a player can read or hear, or that the channel is told, even with open sheets', async () => {
  const scene = await openScene();
  const { gm, owner, campaignId } = scene;
  await makeMove(gm, campaignId, 'plain', { notation: 'd6' });
  const read = await readerFor(scene, owner);
  await server.runtime.outbox.settled();
  await connect(scene);
  const before = await read();
  const posted = await channel.messages();
  expect(before['campaign.party'].members).toHaveLength(1);
  expect(before['play.feed'].items).not.toEqual([]);

  const heard = await heardBy(owner, async () => {
    const characterId = await makeNpc(gm, campaignId);
    await gm.api.character.write({ characterId, name: 'The traitor' });
    await gm.api.sheet.setPortrait({ characterId, picture: null });
    const { id: playId } = await rollFor(gm, campaignId, characterId);
    await gm.api.play.reject({ campaignId, playId, reason: 'Too soon' });
    await gm.api.npc.dismiss({ campaignId, ids: [characterId] });
    await gm.api.review.reinstate({ characterId });
  });
  expect(heard).toEqual([]);
  expect(await read()).toEqual(before);
  expect(await channel.messages()).toEqual(posted);
  expect((await gm.api.play.feed({ campaignId })).items[0]).toMatchObject({
    actor: 'The traitor',
    screened: true,
  });
});

it('is no such character, to a player who has its id', async () => {
  const { gm, owner, campaignId } = await openScene();
  const id = await makeNpc(gm, campaignId);
  const { ledgerId, seq } = await rollFor(gm, campaignId, id);
  const { api } = owner;
  for (const call of [
    () => api.character.get({ characterId: id }),
    () => api.character.file({ characterId: id }),
    () => api.character.explain({ characterId: id, ids: ['species'] }),
    () => api.play.moves({ campaignId, actorId: id }),
    () => api.audit.roll({ campaignId, ledgerId: id, seq: 4 }),
    () => api.audit.roll({ campaignId, ledgerId, seq: seq + 1 }),
  ]) {
    expect(await codeOf(call()), `${call}`).toBe('NOT_FOUND');
  }
  expect((await api.play.feed({ campaignId, actorId: id })).items).toEqual([]);
  expect((await api.audit.rolls({ campaignId, character: id })).items).toEqual([]);
  expect((await get(server, owner, 'sheet', { id, format: 'markdown' })).status).toBe(404);
  expect((await get(server, owner, 'portrait', { id })).status).toBe(404);
  expect(await codeOf(api.play.open({ campaignId, screened: true }))).toBe('FORBIDDEN');
});

it('keeps its rolls behind the screen once it is shown, and out of the proofs of the GM’s open rolls', async () => {
  const { gm, owner, campaignId } = await openScene();
  const id = await makeNpc(gm, campaignId);
  await rollFor(gm, campaignId, id);
  await makeMove(gm, campaignId, 'plain', { notation: 'd6' });
  await gm.api.npc.show({ campaignId, ids: [id], shown: true });
  const { items } = await owner.api.play.feed({ campaignId });
  expect(items.map(({ entries }) => entries.map(({ kind }) => kind))).toEqual([
    ['open-play', 'move', 'roll'],
  ]);
});

it('has no working share link', async () => {
  const { gm, campaignId } = await openScene();
  const characterId = await makeNpc(gm, campaignId);
  const show = (shown) => gm.api.npc.show({ campaignId, ids: [characterId], shown });
  expect(await refusalOf(server, () => gm.api.share.create({ characterId }))).toContain('Show it');
  await show(true);
  const token = (await gm.api.share.create({ characterId })).path.split('/').at(-1);
  expect((await viewShared(server.db, token)).name).toBeTruthy();
  await show(false);
  expect(await codeOf(viewShared(server.db, token))).toBe('NOT_FOUND');
});

it('is any GM’s to play, and lost to the co-GM who made it when they step down', async () => {
  const scene = await openScene();
  const { gm, other, campaignId } = scene;
  await promote(scene, other);
  const characterId = await makeNpc(other, campaignId);
  await rollFor(other, campaignId, characterId);
  await gm.api.character.write({ characterId, notes: 'A spy' });
  await gm.api.member.setRole({ ...(await memberInput(scene, other)), role: 'player' });
  expect(await codeOf(other.api.character.get({ characterId }))).toBe('NOT_FOUND');
  expect((await other.api.play.feed({ campaignId })).items).toEqual([]);
  await gm.api.npc.show({ campaignId, ids: [characterId], shown: true });
  expect((await other.api.character.get({ characterId })).notes).toBe('');
});
