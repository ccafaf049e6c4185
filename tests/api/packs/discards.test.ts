import { expect, it } from 'vitest';
import { hashOf } from '@/lib/ledger/chain';
import { changingNothing, errorOf } from '../support/checks';
import { barring } from '../support/packs';
import { makeCampaign } from '../support/people';
import { testServer } from '../support/server';

const server = testServer();

const refused = (call) => changingNothing(server, () => errorOf(call()));

async function bar(scene, gm, table, row) {
  const { draft } = await gm.api.pack.save(await barring(scene, table, row));
  return { campaignId: scene.campaignId, draft: hashOf(draft) };
}

const barredIn = ({ tables }) =>
  Object.values(tables)
    .flatMap(({ rows }) => rows.filter(({ off }) => off).map(({ id }) => id))
    .sort();

/** A published version, and a draft with a table by each of two GMs. */
async function twoGms() {
  const scene = await makeCampaign(server);
  const { campaignId, gm, owner: second } = scene;
  const [gail, owen] = await Promise.all(
    [gm, second].map(async ({ api }) => (await api.campaign.get({ campaignId })).me.id),
  );
  await server.db.member.update({ where: { id: owen }, data: { role: 'gm' } });
  await gm.api.pack.publish(await bar(scene, gm, 'skills', 'melee'));
  const early = await bar(scene, gm, 'species', 'sligg');
  const seen = await bar(scene, second, 'gimmicks', 'fame');
  return { ...scene, second, gail, owen, early, seen };
}

it('says who has edited each table, until it is as published again', async () => {
  const scene = await twoGms();
  const { campaignId, gm, second, gail, owen } = scene;
  await bar(scene, second, 'species', 'dashi');
  const { editors, draft, published } = await gm.api.pack.get({ campaignId });
  expect(editors).toEqual({ species: [gail, owen], gimmicks: [owen] });
  const edits = [{ id: 'species', base: hashOf(draft.tables.species), table: published.tables.species }];
  expect((await gm.api.pack.save({ campaignId, edits })).editors).toEqual({ gimmicks: [owen] });
});

it('discards only the draft that was seen', async () => {
  const { gm, early } = await twoGms();
  expect((await refused(() => gm.api.pack.discard(early))).code).toBe('CONFLICT');
});

it('lets any GM bring a discarded draft back, after a restart too, and takes each request twice', async () => {
  const { campaignId, gm, second, gail, seen } = await twoGms();
  const before = await gm.api.pack.get({ campaignId });
  for (let click = 0; click < 2; click++) {
    expect(await gm.api.pack.discard(seen)).toMatchObject({
      version: 1,
      draft: null,
      discarded: { hash: seen.draft, by: gail, editors: before.editors },
    });
  }
  await server.restart();
  for (let click = 0; click < 2; click++) expect(await second.api.pack.restore(seen)).toEqual(before);
});

it('brings it back beside later edits to other tables', async () => {
  const scene = await twoGms();
  await scene.gm.api.pack.discard(scene.seen);
  await bar(scene, scene.gm, 'skills', 'athletics');
  const { draft } = await scene.second.api.pack.restore(scene.seen);
  expect(barredIn(draft)).toEqual(['athletics', 'fame', 'melee', 'sligg']);
});

it('does not bring it back over later edits to the same table', async () => {
  const scene = await twoGms();
  await scene.gm.api.pack.discard(scene.seen);
  await bar(scene, scene.gm, 'species', 'dashi');
  expect(await refused(() => scene.second.api.pack.restore(scene.seen))).toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('Species has been edited since'),
  });
});
