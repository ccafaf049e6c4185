import { expect, it } from 'vitest';
import { pin, rulesHashOf } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { findSystem } from '@/lib/systems';
import { storeRules } from '@/server/features/rules/pinned-rules';
import { barring } from '../support/packs';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const system = findSystem('hardnova');
const { name } = system.houseRules.find(({ id }) => id === 'one-sector');
const ON = { 'one-sector': true };
const turned = (from, to) => ({ houseRules: [{ name, from, to }], pack: false, revision: false });

it('says who changed which rule, and leaves out saves that changed none', async () => {
  const scene = await makeCampaign(server, { houseRules: ON });
  const { campaignId, gm, other } = scene;
  await promote(scene, other);
  await gm.api.campaign.update({ campaignId, name: 'Renamed', houseRules: ON, policy: { mode: 'trust' } });
  await other.api.campaign.update({ campaignId, houseRules: {} });
  expect((await gm.api.campaign.ruleChanges({ campaignId })).items).toMatchObject([
    { by: await seatOf(other, campaignId), first: false, differences: turned('on', 'off') },
    { by: await seatOf(gm, campaignId), first: true, differences: turned('off', 'on') },
  ]);
});

it('compares across the edge of a page', async () => {
  const { campaignId, gm } = await makeCampaign(server);
  for (let change = 1; change <= 11; change++) {
    await gm.api.campaign.update({ campaignId, houseRules: { 'one-sector': change % 2 === 1 } });
  }
  const newer = await gm.api.campaign.ruleChanges({ campaignId });
  const older = await gm.api.campaign.ruleChanges({ campaignId, cursor: newer.nextCursor });
  expect(newer.items.at(-1)).toMatchObject({ first: false, differences: turned('on', 'off') });
  expect(older.items).toMatchObject([{ differences: turned('off', 'on') }, { first: true }]);
  expect(older.nextCursor).toBeUndefined();
});

it('lists the characters on older rules, until they are moved or the rules come back', async () => {
  const scene = await makeScene(server);
  const { campaignId, characterId, gm, other } = scene;
  await makeScene(server);
  await (await makeCharacter(scene, other)).send('abandon');
  const older = () => gm.api.campaign.olderRules({ campaignId });
  const { rulesHash } = await gm.api.campaign.update({ campaignId, houseRules: ON });
  await makeCharacter(scene, other);
  expect(await older()).toMatchObject([
    { count: 1, characters: [{ id: characterId }], differences: turned('off', 'on') },
  ]);

  await gm.api.review.repin({ characterId, rules: rulesHash });
  expect(await older()).toEqual([]);
  await gm.api.campaign.update({ campaignId, houseRules: {} });
  expect(await older()).toMatchObject([{ count: 2, differences: turned('on', 'off') }]);
  await gm.api.campaign.update({ campaignId, houseRules: ON });
  expect(await older()).toEqual([]);
});

it('names the pack when its hash differs', async () => {
  const { campaignId, gm } = await makeCampaign(server);
  const edited = pin(system, {}, { ...system.pack, name: 'Edited' });
  await storeRules(server.db, edited);
  await server.db.ruleChange.create({
    data: { campaignId, byId: await seatOf(gm, campaignId), rulesHash: rulesHashOf(edited) },
  });
  const [latest] = (await gm.api.campaign.ruleChanges({ campaignId })).items;
  expect(latest.differences).toEqual({ houseRules: [], pack: true, tables: [], revision: false });
});

it('names the tables of each version, and all that have changed under a character', async () => {
  const scene = await makeScene(server);
  const { campaignId, gm } = scene;
  for (const [table, row] of [
    ['species', 'sligg'],
    ['gimmicks', 'musclebound'],
  ]) {
    const { draft } = await gm.api.pack.save(await barring(scene, table, row));
    await gm.api.pack.publish({ campaignId, draft: hashOf(draft) });
  }
  const tablesOf = (list) => list.map(({ differences }) => differences.tables);
  const { items } = await gm.api.campaign.ruleChanges({ campaignId });
  expect(tablesOf(items)).toEqual([['Gimmicks'], ['Species'], []]);
  expect(tablesOf(await gm.api.campaign.olderRules({ campaignId }))).toEqual([['Gimmicks', 'Species']]);
});
