import { afterEach, expect, it, vi } from 'vitest';
import { transact } from '@/server/db/transact';
import { accountExport } from '@/server/features/account/export';
import { errorOf } from '../support/checks';
import { beforeCommitting, callPath, QUERIES } from '../support/interleave';
import { makeCharacter, makeScene } from '../support/play';
import { heardBy, seatOf } from '../support/seats';
import { testServer } from '../support/server';
import { openScene } from './support';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

const setTable = ({ gm, campaignId }, openTable) =>
  gm.api.campaign.update({ campaignId, policy: { openTable } });
const ofCrew = (heard) => heard.filter(({ scope }) => scope === 'crew');

it('is closed unless the GM asks, whatever is said of sheets', async () => {
  const { other, campaignId } = await makeScene(server, 'begun', { policy: { openSheets: true } });
  expect((await other.api.campaign.get({ campaignId })).policy.openTable).toBe(false);
});

it('opens no sheet, and sends no hash of a ledger', async () => {
  const { other, campaignId, character, characterId } = await openScene(server);
  expect((await errorOf(other.api.character.get({ characterId }))).code).toBe('FORBIDDEN');
  const told = [await heardBy(other, () => character.roll()), await other.api.crew.get({ campaignId })];
  expect(told[0]).toMatchObject([{ scope: 'crew' }]);
  expect(JSON.stringify(told)).not.toMatch(/[0-9a-f]{64}/);
});

it('leaves nothing in any reply, news or data file of another player once it is closed', async () => {
  const scene = await openScene(server);
  const { gm, other, character, campaignId, characterId } = scene;
  await character.send('write', { name: 'Vexillia' });
  await gm.api.crew.react({ campaignId, characterId, seq: 4, reaction: 'laugh' });
  async function everything() {
    const replies = [];
    for (const [path] of QUERIES)
      replies.push(await callPath(other, path, { campaignId, characterId }).catch(({ message }) => message));
    for await (const piece of accountExport(server.db, other.id)) replies.push(piece);
    return JSON.stringify(replies);
  }
  const signs = ['Vexillia', characterId, 'number of rolls', 'laugh'];
  const open = await everything();
  expect(signs.filter((sign) => open.includes(sign))).toEqual(signs);

  expect(await heardBy(other, () => setTable(scene, false))).toEqual([{ scope: 'campaign', campaignId }]);
  expect(
    await heardBy(other, () => character.roll().then(() => character.send('write', { name: 'V' }))),
  ).toEqual([]);
  await character.send('write', { name: 'Vexillia' });
  const closed = await everything();
  expect(signs.filter((sign) => closed.includes(sign))).toEqual([]);
});

it('tells nobody of a roll that was under way when the table closed', async () => {
  const scene = await openScene(server);
  beforeCommitting(server, () => setTable(scene, false));
  expect(ofCrew(await heardBy(scene.other, () => scene.character.roll()))).toEqual([]);
});

it('holds back news that was made while the table was open, and arrives after it has closed', async () => {
  const scene = await openScene(server);
  const [news] = await heardBy(scene.other, () => scene.character.roll());
  const send = () => transact(server.db, async (_, announce) => announce({ ...news }));
  expect(await heardBy(scene.other, send)).toEqual([news]);
  await setTable(scene, false);
  expect(await heardBy(scene.other, send)).toEqual([]);
});

it('never shows a GM’s own character or an NPC, even to a GM', async () => {
  const scene = await openScene(server, 'begun');
  const { gm, other, campaignId, characterId } = scene;
  async function prepare() {
    await (await makeCharacter(scene, gm, 'rolled')).send('write', { name: 'The traitor' });
    await gm.api.npc.make({ campaignId, order: 'one', count: 1 });
    const npc = await server.db.character.findFirstOrThrow({ where: { campaignId, npc: 'hidden' } });
    await gm.api.character.write({ characterId: npc.id, name: 'The spy' });
  }
  const [toPlayer, toGm] = [[], []];
  toPlayer.push(...(await heardBy(other, async () => toGm.push(...(await heardBy(gm, prepare))))));
  expect([toPlayer, ofCrew(toGm)]).toEqual([[], []]);
  for (const { api } of [gm, other])
    expect((await api.crew.get({ campaignId })).lives).toMatchObject([{ characterId }]);
});

it('says nothing more of a life once a GM has it, or it is given up', async () => {
  const scene = await openScene(server);
  const { gm, other, campaignId, characterId } = scene;
  const dropped = await (await makeCharacter(scene, scene.owner, 'rolled')).send('abandon');
  const heard = await heardBy(other, async () => {
    await gm.api.review.handOver({ characterId, to: await seatOf(gm, campaignId) });
    await gm.api.character.write({ characterId, name: 'The traitor' });
    await dropped.send('write', { name: 'Forgotten' });
  });
  expect(ofCrew(heard)).toEqual([]);
});

it('never shows notes or reasons, nor that notes have changed', async () => {
  const { gm, other, campaignId, character, characterId } = await openScene(server);
  expect(await heardBy(other, () => character.send('write', { notes: 'Private notes' }))).toEqual([]);
  const heard = await heardBy(other, async () => {
    await character.send('request', { target: 4, reason: 'Private plea' });
    await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Private verdict' });
    await (await character.reload()).roll();
  });
  expect(ofCrew(heard).length).toBeGreaterThan(1);
  expect(JSON.stringify([heard, await other.api.crew.get({ campaignId })])).not.toContain('Private');
});
