import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { SYSTEMS } from '@/lib/systems';
import { accountExport } from '@/server/features/account/export';
import { errorOf, expectNoSecrets } from '../support/checks';
import { makeMove } from '../support/moves';
import { PASSWORD, withPassword } from '../support/passwords';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

/** Everyone has written wherever they can, and each text says whose it is. */
async function writtenScene() {
  const scene = await makeCampaign(server);
  const { gm, owner, other, campaignId } = scene;
  const words = (person, what) => `${what} by ${person.id}`;
  const character = await makeCharacter(scene, owner, 'rolled');
  const { characterId } = character;
  await character.send('write', { name: words(owner, 'name'), notes: words(owner, 'notes') });
  await character.send('request', { ...character.verdictInput('roll'), reason: words(owner, 'request') });
  await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: words(gm, 'verdict') });
  await server.db.portrait.create({ data: { characterId, jpeg: words(owner, 'portrait'), hash: 'hash' } });
  await server.db.share.create({ data: { characterId, token: `share-${characterId}` } });
  const roll = (person) =>
    makeMove(person, campaignId, 'plain', { notation: 'd6' }, { label: words(person, 'label') });
  await gm.api.play.reject({ campaignId, playId: (await roll(owner)).id, reason: words(gm, 'rejection') });
  await roll(other);
  await (await makeCharacter(scene, other)).send('write', { name: words(other, 'name') });
  return { ...scene, characterId, words };
}

const exportOf = async ({ id }) => JSON.parse(await text(accountExport(server.db, id)));

/** What is stored or sent of a person's words. */
const writtenBy = ({ id }, data) =>
  [...JSON.stringify(data).matchAll(new RegExp(`(\\w+) by ${id}`, 'g'))].map(([, what]) => what).sort();

async function remove(person) {
  await withPassword(person);
  return person.api.account.delete({ confirmation: PASSWORD });
}

describe('the data file', () => {
  it('gives a player their own, with a file that verifies, and no secret or other player’s words', async () => {
    const { owner, other, campaignId, characterId, token, words } = await writtenScene();
    const data = await exportOf(owner);
    expect(data).toMatchObject({
      format: 'muster-account',
      version: 1,
      account: { name: 'Owen' },
      memberships: [{ campaignId, campaign: 'Rim', role: 'player', attempts: 1 }],
      campaigns: [],
      characters: [{ id: characterId, portrait: words(owner, 'portrait') }],
      rollsInPlay: [{ label: words(owner, 'label') }],
      reasons: [{ text: words(owner, 'request') }],
    });
    expect(verify(data.characters[0].file, SYSTEMS).result).toBe('verified');
    expect(writtenBy(owner, data).filter((what) => what === 'portrait')).toHaveLength(1);
    expect(writtenBy(other, data)).toEqual([]);
    expect(JSON.stringify(data)).not.toMatch(new RegExp(`${token}|share-`));
    await expectNoSecrets(server, data);
  });

  it('gives a GM their campaign and verdicts, and none of the players’ characters', async () => {
    const { gm, owner, campaignId, token } = await writtenScene();
    const data = await exportOf(gm);
    expect(data.campaigns).toMatchObject([{ id: campaignId, name: 'Rim', rules: { system: 'hardnova' } }]);
    expect(writtenBy(gm, data)).toEqual(['rejection', 'verdict']);
    expect(writtenBy(owner, data)).toEqual([]);
    expect(JSON.stringify(data)).not.toContain(token);
  });

  it('gives a GM their notes on characters', async () => {
    const { gm, characterId } = await makeScene(server);
    await server.db.character.update({ where: { id: characterId }, data: { gmNotes: 'A spy' } });
    expect((await exportOf(gm)).campaigns).toMatchObject([
      { packDraft: null, characterNotes: [{ id: characterId, gmNotes: 'A spy' }] },
    ]);
  });

  it('gives someone who has left their own words, and neither the GM’s nor the tables', async () => {
    const { gm, owner, campaignId } = await writtenScene();
    await owner.api.member.leave({ campaignId });
    const data = await exportOf(owner);
    expect(writtenBy(owner, data)).toEqual(['label', 'name', 'notes', 'portrait', 'request']);
    expect(writtenBy(gm, data)).toEqual([]);
    expect(JSON.stringify(data)).not.toContain('muster-pack');
  });
});

describe('deleting an account', () => {
  it('erases a player’s words and keeps everyone else’s, and the ledger still verifies', async () => {
    const { gm, owner, other, campaignId, characterId } = await writtenScene();
    const { ledger } = await gm.api.character.file({ characterId });
    await remove(owner);

    const stored = await server.snapshot();
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`${owner.id}|share-${characterId}`));
    expect(writtenBy(gm, stored)).toEqual(['rejection', 'verdict']);
    expect(writtenBy(other, stored)).toEqual(['label', 'name']);
    const file = await gm.api.character.file({ characterId });
    expect(file.ledger).toEqual(ledger);
    expect(verify(file, SYSTEMS).result).toBe('verified');
    expect((await gm.api.campaign.get({ campaignId })).formerMembers).toMatchObject([
      { name: 'A former member' },
    ]);
  });

  it('waits for a campaign to be handed over, and then erases its GM’s reasons but not their verdicts', async () => {
    const { gm, owner, campaignId } = await writtenScene();
    expect((await gm.api.account.get()).owned).toEqual([{ id: campaignId, name: 'Rim', others: 2 }]);
    expect((await errorOf(remove(gm))).message).toBe(
      'You own "Rim", where others play. Hand it over or delete it first.',
    );
    await gm.api.campaign.handOver({ campaignId, to: await seatOf(owner, campaignId) });
    await remove(gm);

    const stored = await server.snapshot();
    expect(JSON.stringify(stored)).not.toContain(gm.id);
    expect(writtenBy(owner, stored)).toEqual(['label', 'name', 'notes', 'portrait', 'request']);
    const { items } = await owner.api.play.feed({ campaignId });
    expect(items.map(({ rejection }) => !!rejection)).toEqual([false, true]);
  });

  it('takes along a campaign that nobody else is in', async () => {
    const { outsider } = await makeCampaign(server);
    const [{ id }] = await outsider.api.campaign.list();
    await remove(outsider);
    expect(await server.db.campaign.count({ where: { id } })).toBe(0);
  });

  it('needs the password', async () => {
    const { owner, campaignId } = await makeCampaign(server);
    const error = await errorOf(owner.api.account.delete({ confirmation: 'Owen' }));
    expect(error.message).toBe('That is not your current password.');
    expect((await owner.api.campaign.list()).map(({ id }) => id)).toEqual([campaignId]);
  });

  it('needs the display name where there is no password', async () => {
    const user = await server.db.user.create({ data: { name: 'Dee', discordId: '1' } });
    const { account } = server.caller(user);
    expect((await errorOf(account.delete({ confirmation: '' }))).message).toMatch(/not your display name/);
    await account.delete({ confirmation: 'Dee' });
    expect(await server.db.user.count({ where: { discordId: '1' } })).toBe(0);
  });
});
