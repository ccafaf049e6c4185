import { expect, it } from 'vitest';
import { refusalOf } from '../support/checks';
import { makeScene } from '../support/play';
import { ROLE_TABLE } from '../support/role-table';
import { codeOf, heardBy, promote } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

it('keeps a campaign’s notes apart from each character’s, and shares them among its GMs', async () => {
  const scene = await makeScene(server);
  const { campaignId, characterId, gm, other } = scene;
  await gm.api.gmNotes.write({ campaignId, text: 'The sun is dying', seen: '' });
  await gm.api.gmNotes.write({ campaignId, characterId, text: 'A spy', seen: '' });
  await promote(scene, other);
  expect(await other.api.gmNotes.get({ campaignId })).toEqual({ text: 'The sun is dying' });
  expect(await other.api.gmNotes.get({ campaignId, characterId })).toEqual({ text: 'A spy' });
});

it('never writes over notes that the writer has not seen, and takes a retry', async () => {
  const { campaignId, characterId, gm } = await makeScene(server);
  for (const subject of [{ campaignId }, { campaignId, characterId }]) {
    const write = (text, seen) => gm.api.gmNotes.write({ ...subject, text, seen });
    await write('First', '');
    await write('First', '');
    expect(await refusalOf(server, () => write('Second', ''))).toContain('changed since you read them');
    expect(await write('Second', 'First')).toEqual({ text: 'Second' });
  }
});

it('gives a GM no way to another campaign’s character', async () => {
  const { characterId, outsider } = await makeScene(server);
  const [{ id: campaignId }] = await outsider.api.campaign.list();
  const { gmNotes } = outsider.api;
  expect(await codeOf(gmNotes.get({ campaignId, characterId }))).toBe('NOT_FOUND');
  expect(await codeOf(gmNotes.write({ campaignId, characterId, text: 'x', seen: '' }))).toBe('NOT_FOUND');
});

it('shows a player no sign of them, live or in any query', async () => {
  const scene = await makeScene(server, 'approved', { policy: { openSheets: true } });
  const { campaignId, characterId, gm, owner } = scene;
  const changedAt = async () =>
    (await server.db.character.findUnique({ where: { id: characterId } })).updatedAt;
  const before = await changedAt();
  const heard = await heardBy(owner, async () => {
    await gm.api.gmNotes.write({ campaignId, text: 'Xyzzy', seen: '' });
    await gm.api.gmNotes.write({ campaignId, characterId, text: 'Xyzzy', seen: '' });
  });
  expect(heard).toEqual([]);
  expect(await changedAt()).toEqual(before);

  const answered = [];
  for (const [path, { _def }] of Object.entries(server.router._def.procedures)) {
    if (_def.type !== 'query' || !ROLE_TABLE[path]?.allowed.includes('owner')) continue;
    const call = path.split('.').reduce((router, name) => router[name], owner.api);
    const response = await call({ campaignId, characterId, token: scene.token }).then(
      (result) => answered.push(path) && result,
      (error) => error.message,
    );
    expect(JSON.stringify(response ?? null), path).not.toContain('Xyzzy');
  }
  expect(answered).toEqual(
    expect.arrayContaining([
      'campaign.get',
      'campaign.party',
      'character.get',
      'character.file',
      'inbox.get',
    ]),
  );
});
