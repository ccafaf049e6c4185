import { expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { SYSTEMS } from '@/lib/systems';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

async function atTheFoci() {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const character = await (await Playing.start(scene.owner, scene.campaignId)).playTo('inherent-focus');
  const hope = (hope) => character.send('write', { texts: { hope } });
  const fitting = () =>
    character.view.turn.question.options.filter(({ fit }) => fit?.reason).map(({ id }) => id);
  return { ...scene, character, hope, fitting };
}

it('a hope is kept beside the ledger, marks what fits on any device, and can be changed or dropped', async () => {
  const { character, hope, fitting } = await atTheFoci();
  const { ledger } = character.view;
  expect(fitting()).toEqual([]);

  await hope('pilot');
  await character.reload();
  expect(character.view.hope.chosen).toBe('pilot');
  expect(fitting()).toEqual(['starfarer']);
  await hope('medic');
  expect(fitting()).toEqual(['healer']);
  await hope('');
  expect(character.view.hope.chosen).toBeUndefined();
  expect(fitting()).toEqual([]);
  expect((await character.reload()).view.ledger).toEqual(ledger);
});

it('a hope that the game lacks is refused with those that it has, and the old one stays', async () => {
  const { character, hope } = await atTheFoci();
  await hope('pilot');
  await expect(hope('wizard')).rejects.toThrow(/"wizard" is not a hope in this game\. Use pilot, medic/);
  expect((await character.reload()).view.hope.chosen).toBe('pilot');
});

it('the character’s file holds the hope, and verifies', async () => {
  const { owner, character, hope } = await atTheFoci();
  await hope('pilot');
  const file = await owner.api.character.file({ characterId: character.characterId });
  expect(file.texts.hope).toBe('pilot');
  expect(verify(file, SYSTEMS).result).toBe('verified');
});

it('a focus leads with what it is for, and the character and its campaign have the game’s words', async () => {
  const { owner, campaignId, character } = await atTheFoci();
  expect(character.view.turn.question.options[0]).toMatchObject({
    label: 'Armsman',
    meaning: expect.stringMatching(/^For a master of the blade/),
  });
  const terms = await owner.api.character.glossary({ characterId: character.characterId });
  expect(terms.find(({ name }) => name === 'Shock').meaning).toMatch(/even when it misses/);
  expect(await owner.api.campaign.glossary({ campaignId })).toEqual(terms);
});
