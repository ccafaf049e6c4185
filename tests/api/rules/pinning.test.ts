import { expect, it } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { ABILITIES } from '@/tests/engine/support/lives';
import { refusalOf } from '../support/checks';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const HEROIC = { 'heroic-abilities': 2 };
const FOURTEEN_POINTS = { ...ABILITIES, fitness: 5 };

it('leaves a begun character under the house rules that it began with', async () => {
  const { campaignId, character, characterId, gm, owner } = await makeScene(server);
  await character.answer('human');
  const before = await gm.api.character.file({ characterId });
  await gm.api.campaign.update({ campaignId, houseRules: HEROIC });
  await server.restart();

  expect(await gm.api.character.file({ characterId })).toEqual(before);
  const heroic = () => owner.api.character.answer(character.answerInput(FOURTEEN_POINTS));
  expect(await refusalOf(server, heroic)).toBe('That takes 14 points, and you have 12.');
  await character.answer(ABILITIES);
  await character.playTo();
  expect(check(await gm.api.character.file({ characterId })).result).toBe('verified');
});

it('starts the next character under the new rules, and keeps them for it when they are taken back', async () => {
  const { campaignId, gm, owner } = await makeScene(server);
  await gm.api.campaign.update({ campaignId, houseRules: HEROIC });
  const second = await Playing.start(owner, campaignId);
  await gm.api.campaign.update({ campaignId, houseRules: {} });

  await second.answer('human');
  await second.answer(FOURTEEN_POINTS);
  const { rules, values } = await gm.api.character.file({ characterId: second.characterId });
  expect(second.view.attempt).toBe(2);
  expect(values['ability.fitness']).toBe(5);
  expect(rules.houseRules).toMatchObject({ ...HEROIC, 'one-sector': false, 'max-detriments': null });
});

it('keeps the house rules when only the briefing changes', async () => {
  const { campaignId, gm, owner } = await makeScene(server, 'begun', { houseRules: HEROIC });
  await gm.api.campaign.update({ campaignId, briefing: 'Bring a towel.' });
  expect(await owner.api.campaign.get({ campaignId })).toMatchObject({
    name: 'Rim',
    briefing: 'Bring a towel.',
    houseRules: HEROIC,
  });
});

it('stores a pack once, however many characters and house rules use it', async () => {
  const scene = await makeScene(server, 'begun', { houseRules: { events: 'off' } });
  await makeCharacter(scene, scene.other);
  await makeScene(server, 'begun', { houseRules: { events: 'required' } });
  expect(await server.db.pack.count()).toBe(1);
});
