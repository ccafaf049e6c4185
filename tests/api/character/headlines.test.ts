import { expect, it } from 'vitest';
import { shippedMigrations } from '@/server/db/migrations';
import { PASSWORD, withPassword } from '../support/passwords';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

async function ownCalling() {
  const scene = await makeCampaign(server, { system: 'micronauts', houseRules: { 'own-callings': true } });
  const { gm, owner, campaignId } = scene;
  const character = await Playing.start(owner, campaignId);
  const name = (text) =>
    character.send('answer', {
      ...character.answerInput(),
      texts: { 'calling/name': text, 'calling/applies': 'When it is dark' },
    });
  await (await character.playTo('calling')).answer('own');
  await name('Lamplighter');
  const listed = async () => (await gm.api.character.list({ campaignId })).items[0].headline;
  return { ...scene, character, name, listed };
}

it('a list has a player’s own Calling as soon as it is written or rewritten, and after later commands', async () => {
  const { character, name, listed } = await ownCalling();
  expect(await listed()).toMatch(/ · Calling: Lamplighter$/);
  await character.send('undo', { target: character.view.undo.seq });
  await name('Torchbearer');
  expect(await listed()).toMatch(/ · Calling: Torchbearer$/);
  await character.playTo();
  expect(await listed()).toContain(' · Calling: Torchbearer · Fate: ');
});

it('a headline that was stored without the Calling’s name is given it by the migration', async () => {
  const { character, listed } = await ownCalling();
  const data = { headline: 'Acroyear · Calling: Unnamed Calling' };
  await server.db.character.update({ where: { id: character.characterId }, data });
  const { sql } = shippedMigrations(server.db.dialect).find(({ name }) => name.startsWith('0002'));
  for (const [statement] of sql.matchAll(/UPDATE "Character" SET "headline"[^;]+/g))
    await server.db.$executeRawUnsafe(statement);
  expect(await listed()).toBe('Acroyear · Calling: Lamplighter');
});

it('the name goes from the headline with its author’s account', async () => {
  const { owner, listed } = await ownCalling();
  await withPassword(owner);
  await owner.api.account.delete({ confirmation: PASSWORD });
  expect(await listed()).toMatch(/ · Calling: Unnamed Calling$/);
});
