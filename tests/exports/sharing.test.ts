import sharp from 'sharp';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderCard } from '@/server/exports/card';
import { viewShared } from '@/server/features/sheets/shares';
import { expectNoSecrets, refusalOf } from '../api/support/checks';
import { makeScene } from '../api/support/play';
import { testServer } from '../api/support/server';
import { copyOf, HOSTILE, played } from './support/copies';
import { base64, bytesOf, canvas, get } from './support/routes';

const server = testServer();

async function shared(stage) {
  const scene = await makeScene(server, stage);
  const { owner, characterId } = scene;
  await owner.api.sheet.setPortrait({ characterId, picture: await base64(canvas().jpeg()) });
  const token = (await owner.api.share.create({ characterId })).path.split('/').at(-1);
  return { ...scene, token };
}

const memberId = async ({ api }, campaignId) => (await api.campaign.get({ campaignId })).me.id;

describe('a share link', () => {
  it('shows the sheet, and no notes, reasons, ledger, pack or person', async () => {
    const { character, characterId, gm, token } = await shared('submitted');
    await character.send('write', { name: 'Ada', pronouns: 'she/her', notes: 'A-private-note' });
    await gm.api.review.adjust({
      characterId,
      id: 'ability.fitness',
      value: character.view.sheet.sections[1].items[0].value + 1,
      reason: 'A-private-reason',
    });
    await gm.api.review.approve(character.verdictInput('submit'));
    const view = await viewShared(server.db, token);
    expect(view).toMatchObject({
      name: 'Ada',
      pronouns: 'she/her',
      hasPortrait: true,
      interventions: [expect.stringContaining('Fitness')],
    });
    expect(Object.keys(view).sort().join(' ')).toBe(
      'approval attempts brought caveats credits glossary hasPortrait houseRules interventions marks name origin pronouns sheet status story system',
    );
    expect(view.caveats.filter(({ note }) => note)).toEqual([]);
    expect(JSON.stringify(view)).not.toMatch(new RegExp(`A-private|Gail|Owen|${characterId}|[0-9a-f]{64}`));
    await expectNoSecrets(server, view);
  });

  it('is the same when asked for twice, and new after a revocation', async () => {
    const { owner, characterId, token } = await shared();
    expect((await owner.api.share.create({ characterId })).path).toBe(`/shared/${token}`);
    expect((await owner.api.share.revoke({ characterId })).path).toBeNull();
    expect((await owner.api.share.create({ characterId })).path).not.toBe(`/shared/${token}`);
  });

  const ENDINGS = {
    revoking: ({ owner, characterId }) => owner.api.share.revoke({ characterId }),
    async 'revoking in an archived campaign'({ owner, characterId, campaignId }) {
      await server.db.campaign.update({ where: { id: campaignId }, data: { archived: true } });
      await owner.api.share.revoke({ characterId });
    },
    async 'a hand-over, even one that is reversed'({ gm, owner, other, characterId, campaignId }) {
      for (const to of [other, owner])
        await gm.api.review.handOver({ characterId, to: await memberId(to, campaignId) });
    },
    'its player’s leaving': async ({ owner, campaignId }) =>
      server.db.member.update({
        where: { id: await memberId(owner, campaignId) },
        data: { leftAt: new Date() },
      }),
    'its player’s account going': ({ owner }) => server.db.user.delete({ where: { id: owner.id } }),
    'the campaign’s deletion': ({ campaignId }) => server.db.campaign.delete({ where: { id: campaignId } }),
  };

  it.each(Object.keys(ENDINGS))('ends at once, with its portrait and card, on %s', async (ending) => {
    const scene = await shared();
    const { token } = scene;
    const statuses = async () => [
      (await get(server, null, 'sharedPortrait', { token })).status,
      (await get(server, null, 'card', { token })).status,
    ];
    expect(await statuses()).toEqual([200, 200]);
    await ENDINGS[ending](scene);
    expect(await statuses()).toEqual([404, 404]);
    await expect(viewShared(server.db, token)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  it('has a card of 1200 by 630, which follows the name', async () => {
    const { token, character } = await shared();
    const card = async () => bytesOf(await get(server, null, 'card', { token }));
    const before = await card();
    expect(await sharp(before).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    await character.send('write', { name: 'Ada' });
    expect((await card()).equals(before)).toBe(false);
  });

  it('draws any name on its card as outlines, with no network', async () => {
    const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network'));
    onTestFinished(() => fetched.mockRestore());
    const copy = copyOf(played('hardnova'));
    const svg = await renderCard({ ...copy, name: `😀 山田 Ёжик ${HOSTILE[0]}`, headline: '', scores: [] });
    expect(svg).toContain('<path');
    expect(svg).not.toMatch(/script|<image|<text/);
    expect(fetched.mock.calls.filter(([url]) => !String(url).startsWith('data:'))).toEqual([]);
  });
});

describe('a portrait', () => {
  const setter =
    ({ owner, characterId }) =>
    (picture) =>
      owner.api.sheet.setPortrait({ characterId, picture });

  it('and pronouns can change after approval, and leave the ledger alone', async () => {
    const scene = await makeScene(server, 'approved');
    const { ledger } = scene.character.view;
    await scene.character.send('write', { pronouns: 'they/them' });
    const { character } = await setter(scene)(await base64(canvas().png()));
    expect(character).toMatchObject({
      pronouns: 'they/them',
      portraitHash: expect.any(String),
      ledger,
      status: 'approved',
    });
    expect((await setter(scene)(null)).character.portraitHash).toBeUndefined();
    expect((await get(server, scene.owner, 'portrait', { id: scene.characterId })).status).toBe(404);
  });

  it('is served, square and without what rode in it, only to those who may see the character', async () => {
    const scene = await makeScene(server);
    const photo = await canvas(90, 60)
      .withExif({ IFD0: { Copyright: 'A-home-address' } })
      .jpeg()
      .toBuffer();
    await setter(scene)(Buffer.concat([photo, Buffer.from('<script>')]).toString('base64'));
    const as = (role) => get(server, scene[role], 'portrait', { id: scene.characterId });
    expect([
      (await as('signed out')).status,
      (await as('outsider')).status,
      (await as('other')).status,
    ]).toEqual([401, 404, 403]);
    const response = await as('gm');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'image/jpeg',
      'cache-control': 'no-store',
    });
    const bytes = await bytesOf(response);
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 60, height: 60 });
    expect(bytes.toString('latin1')).not.toMatch(/A-home-address|<script>/);
  });

  it('must be a small, sound PNG or JPEG', async () => {
    const set = setter(await makeScene(server));
    const png = await base64(canvas(400).png());
    for (const [picture, sentence] of [
      [btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 'is a PNG or JPEG'],
      [await base64(canvas().gif()), 'is a PNG or JPEG'],
      ['/9j/ not base64', 'is a PNG or JPEG'],
      [png.slice(0, 400), 'is damaged'],
      [`/9j/${btoa('no picture follows')}`, 'is damaged'],
      [await base64(canvas(513, 1).png()), 'at most 512 pixels'],
      [png.padEnd(400_000, 'A'), 'at most 256 kB'],
    ]) {
      expect(await refusalOf(server, () => set(picture))).toContain(sentence);
    }
  });
});
