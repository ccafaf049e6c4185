import { expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { changingNothing, errorOf } from '../support/checks';
import { editing } from '../support/packs';
import { makeCampaign } from '../support/people';
import { testServer } from '../support/server';

const server = testServer();

const MB = 2 ** 20;

const noting = (scene, bytes) =>
  editing(scene, 'assets', (table) => {
    table.rows[0].name = 'Ours';
    table.note = 'x'.repeat(bytes);
  });

it('counts the drafts, discarded drafts and published versions of all an owner’s campaigns', async () => {
  const scene = await makeCampaign(server);
  const { gm, outsider } = scene;
  const { db } = server;
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Heavy', system: 'hardnova' });
  const json = 'x'.repeat(21 * MB);
  await db.packDraft.create({ data: { campaignId, hash: 'draft', json } });
  await db.packDiscard.create({ data: { campaignId, byId: '', hash: 'discard', json, editors: '{}' } });
  const pack = { create: { hash: 'old', json } };
  await db.ruleSet.create({ data: { hash: 'old', system: 'hardnova', revision: 1, houseRules: '{}', pack } });
  await db.ruleChange.create({ data: { campaignId, byId: '', rulesHash: 'old' } });

  const { draft } = await gm.api.pack.save(await noting(scene, 0.9 * MB));
  expect((await errorOf(gm.api.pack.save(await noting(scene, 1.1 * MB)))).message).toContain(
    'at most 64 MB of tables',
  );
  expect((await gm.api.pack.get({ campaignId: scene.campaignId })).draft).toEqual(draft);

  const [elsewhere] = await outsider.api.campaign.list();
  await outsider.api.pack.save(await noting({ gm: outsider, campaignId: elsewhere.id }, 1.1 * MB));

  // One that is past the limit already can still shrink.
  await db.packDraft.update({ where: { campaignId }, data: { json: json + json } });
  await gm.api.pack.save(await noting(scene, 10));
  await gm.api.campaign.delete({ campaignId, name: 'Heavy' });
  await gm.api.pack.save(await noting(scene, 1.1 * MB));
});

it('writes a file of little over one pack after nine moves, and refuses a move past the fiftieth', async () => {
  const scene = await makeCampaign(server);
  const { campaignId, gm, owner } = scene;
  const { id: characterId } = await owner.api.character.start({ campaignId, attempt: 1 });
  const move = async () =>
    gm.api.review.repin({ characterId, rules: (await gm.api.campaign.get({ campaignId })).rulesHash });
  async function changeRules(n) {
    const houseRules = {
      'heroic-skills': 5 + (n % 6),
      'one-sector': Math.floor(n / 6) % 2 === 1,
    };
    await gm.api.campaign.update({ campaignId, houseRules });
    if (n % 12 > 0) return;
    const { draft } = await gm.api.pack.save(
      await editing(scene, 'assets', ({ rows }) => (rows[0].name = `Boat ${n}`)),
    );
    await gm.api.pack.publish({ campaignId, draft: hashOf(draft) });
  }

  for (let n = 0; n < 50; n++) {
    await changeRules(n);
    await move();
    if (n !== 8 && n !== 49) continue;
    await server.restart();
    const file = JSON.parse(JSON.stringify(await owner.api.character.file({ characterId })));
    expect(file.earlierRules).toHaveLength(n + 1);
    expect(JSON.stringify(file.earlierRules).length).toBeLessThan((n + 1) * 300);
    expect(verify(file, SYSTEMS).result).toBe('verified');
  }
  await changeRules(50);
  expect((await changingNothing(server, () => errorOf(move()))).message).toContain('at most 50 times');
});
