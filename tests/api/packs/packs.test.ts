import { expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { changingNothing, errorOf } from '../support/checks';
import { barring, editing } from '../support/packs';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const packsOf = ({ gm, campaignId }) => gm.api.pack.get({ campaignId });

const save = async (scene, input) => scene.gm.api.pack.save(await input);

const publish = async (scene) =>
  scene.gm.api.pack.publish({ campaignId: scene.campaignId, draft: hashOf((await packsOf(scene)).draft) });

const refused = (call) => changingNothing(server, () => errorOf(call()));

const closedTo = ({ view }, id) => view.turn.question.options.find((option) => option.id === id).closed;

it('keeps a draft from players until it is published, and begun characters on their own tables', async () => {
  const scene = await makeCampaign(server);
  await save(scene, barring(scene, 'species', 'sligg'));
  const early = await Playing.start(scene.owner, scene.campaignId);
  expect(await publish(scene)).toMatchObject({ version: 1, draft: null });
  await server.restart();
  const late = await Playing.start(scene.other, scene.campaignId);

  expect(closedTo(await early.reload(), 'sligg')).toBeUndefined();
  await expect(late.answer('sligg')).rejects.toThrow('The GM has barred Sligg from this campaign.');
  await late.playTo();
  const file = await scene.other.api.character.file({ characterId: late.characterId });
  expect(verify(file, SYSTEMS).result).toBe('verified');
  expect(await server.db.ruleChange.count({ where: { campaignId: scene.campaignId } })).toBe(2);
});

it('marks an edited row as the house’s, and tells players that much and no more', async () => {
  const scene = await makeCampaign(server);
  await save(
    scene,
    editing(scene, 'assets', ({ rows }) => (rows[2].name = 'The Secret Yacht')),
  );
  await publish(scene);
  const campaign = await scene.owner.api.campaign.get({ campaignId: scene.campaignId });
  const character = await Playing.start(scene.owner, scene.campaignId);
  expect(campaign.system.caveats).toContainEqual({
    title: '1 row of Contacts and possessions',
    source: 'house',
    partly: true,
  });
  expect(JSON.stringify([campaign, character.view])).not.toContain('Secret Yacht');
});

it('stores a draft that is wrong, and will not publish it', async () => {
  const scene = await makeCampaign(server);
  await save(
    scene,
    editing(scene, 'skills', ({ rows }) => (rows[0].ability = 'luck')),
  );
  expect(await refused(() => publish(scene))).toMatchObject({
    code: 'BAD_REQUEST',
    message: 'Skills, Athletics, Ability: "luck" is not in Abilities.',
  });
  expect((await packsOf(scene)).draft.tables.skills.rows[0].ability).toBe('luck');
});

it.each([
  [(table) => (table.rows = Array(1001).fill(table.rows[0])), 'Skills: A table has at most 1,000 rows.'],
  [(table) => (table.rows[0].name = 'x'.repeat(2 ** 21)), 'A pack is at most 2 MB.'],
  [(table) => (table.rows[0].name = [[['deep']]]), 'Skills, Row 1, Name: This must be text.'],
  [(table) => (table.rows[0].script = 'run()'), 'Skills, Athletics: There is no field "script".'],
  [(table) => delete table.rows, 'Skills: This is missing.'],
])('refuses a malformed table, and keeps the draft: %#', async (edit, message) => {
  const scene = await makeCampaign(server);
  await save(scene, barring(scene, 'species', 'sligg'));
  expect(await refused(() => save(scene, editing(scene, 'skills', edit)))).toMatchObject({
    code: 'BAD_REQUEST',
    message,
  });
});

it('takes two GMs’ edits to different tables, and refuses the later of two to the same', async () => {
  const scene = await makeCampaign(server);
  const [first, rival, elsewhere] = await Promise.all([
    barring(scene, 'species', 'sligg'),
    barring(scene, 'species', 'dashi'),
    barring(scene, 'gimmicks', 'fame'),
  ]);
  for (const input of [first, elsewhere, first]) await save(scene, input);
  expect(await refused(() => save(scene, rival))).toMatchObject({
    code: 'CONFLICT',
    message: 'Species has been changed elsewhere since you opened it.',
  });
  const { species, gimmicks } = (await packsOf(scene)).draft.tables;
  expect([...species.rows, ...gimmicks.rows].filter(({ off }) => off).map(({ id }) => id)).toEqual([
    'sligg',
    'fame',
  ]);
});

it('loses no edit, when several to different tables come at once', async () => {
  const scene = await makeCampaign(server);
  const rows = Object.entries({ species: 'sligg', gimmicks: 'fame', skills: 'melee' });
  const inputs = await Promise.all(rows.map(([table, id]) => barring(scene, table, id)));
  await Promise.all(inputs.map((input) => save(scene, input)));
  const { tables } = (await packsOf(scene)).draft;
  expect(rows.map(([table]) => tables[table].rows.some(({ off }) => off))).toEqual([true, true, true]);
});

it('publishes only the draft that the GM saw, and only once', async () => {
  const scene = await makeCampaign(server);
  const { campaignId, gm } = scene;
  const seen = await save(scene, barring(scene, 'species', 'sligg'));
  const { draft } = await save(scene, barring(scene, 'species', 'dashi'));
  expect((await refused(() => gm.api.pack.publish({ campaignId, draft: hashOf(seen.draft) }))).code).toBe(
    'CONFLICT',
  );
  for (let click = 0; click < 2; click++)
    expect((await gm.api.pack.publish({ campaignId, draft: hashOf(draft) })).version).toBe(1);
});

it('has no draft once the edits are taken back, and follows the built-in pack once that is published again', async () => {
  const scene = await makeCampaign(server);
  const restore = () =>
    save(
      scene,
      editing(scene, 'species', (table) => Object.assign(table, hardnova.pack.tables.species)),
    );
  await save(scene, barring(scene, 'species', 'sligg'));
  expect((await restore()).draft).toBeNull();
  await save(scene, barring(scene, 'species', 'sligg'));
  await publish(scene);
  await restore();
  expect((await publish(scene)).version).toBe(2);
  expect((await server.db.campaign.findUnique({ where: { id: scene.campaignId } })).packHash).toBeNull();
});
