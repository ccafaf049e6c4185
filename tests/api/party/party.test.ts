import { expect, it } from 'vitest';
import { registerCrew } from '../support/crew';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
registerCrew();

it('is the campaign’s approved characters, of whom other players learn the name and headline', async () => {
  const scene = await makeScene(server, 'approved');
  const { campaignId, character, characterId, other } = scene;
  await character.send('write', { name: 'Vex', notes: 'Secretly a spy.' });
  await makeCharacter(scene, other, 'submitted');
  await (await makeCharacter(scene, other)).send('abandon');
  await makeCharacter(scene, other);
  await makeScene(server, 'approved');

  const party = await other.api.campaign.party({ campaignId });
  expect(party.members).toMatchObject([{ id: characterId, name: 'Vex', headline: 'Human, military family' }]);
  expect(party.sections).toEqual([]);
  const sheets = party.sheets.filter(({ ownerId }) => ownerId === character.view.ownerId);
  expect(JSON.stringify({ ...party, sheets })).not.toMatch(/spy|Fitness/);
});

it('has its system total what the approved characters share, naming the nameless by their headlines', async () => {
  const { campaignId, gm, owner, other } = await makeCampaign(server, { system: 'crew' });
  async function submit(player, post, coins) {
    const character = await Playing.start(player, campaignId);
    await character.answer(post);
    await character.answer({ coins, drink: 3 - coins });
    await character.roll();
    return character.send('submit');
  }
  const crew = [await submit(owner, 'helm', 3), await submit(other, 'guns', 1)];
  await submit(other, 'helm', 2);
  expect(await owner.api.campaign.party({ campaignId })).toMatchObject({ members: [], sections: [] });

  await crew[0].send('write', { name: 'Vex' });
  for (const character of crew) await gm.api.review.approve(character.verdictInput('submit'));
  const [purse] = (await owner.api.campaign.party({ campaignId })).sections;
  expect(purse.items.toSorted((a, b) => a.value - b.value)).toEqual([
    { label: 'guns', value: 100 },
    { label: 'Vex', value: 300 },
  ]);
});
