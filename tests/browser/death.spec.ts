import { DEADLY } from '@/tests/language/deadly';
import { campaignOf, start } from './support/api';
import { builder, prompt, roll } from './support/builder';
import { characterOn, loadDice } from './support/loaded-dice';
import { button } from './support/people';
import { expect, PHONE, test } from './support/test';

test('a death in service is told, costs no attempt, and is undone by the GM', async ({ device, server }) => {
  const policy = { maxAttempts: 1, maxCharacters: 1, openTable: true };
  const { gm, player, campaignId } = await campaignOf(
    device,
    { system: 'custom', game: DEADLY, policy },
    PHONE,
  );
  const dead = await start(player, campaignId);
  await player.goto(`/characters/${dead}`);
  await gm.goto(`/campaigns/${campaignId}/table`);
  await expect(prompt(player)).toHaveText('Survival');
  await loadDice(player, server, ({ survival }) => survival === 1);
  await roll(player);

  await expect(prompt(player)).toHaveText('Died in service');
  await expect(builder(player).getByRole('article', { name: 'Biography' })).toContainText(
    'lost with all hands.',
  );
  await expect(button(player, /Submit|Abandon/)).toHaveCount(0);
  await expect(gm.getByText('Died in service')).toBeVisible();
  await builder(player).getByLabel('Character name').fill('Jo Reyes');
  await button(player, 'Put the name on the sheet').click();
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('Jo Reyes');

  await button(player, 'Start another character').dblclick();
  await expect(prompt(player)).toHaveText('Survival');
  expect(characterOn(player)).not.toBe(dead);
  await player.goto(`/characters/${dead}`);
  await expect(player.getByRole('link', { name: 'Go to your living character' })).toBeVisible();

  await gm.goto(`/campaigns/${campaignId}/members`);
  await expect(gm.getByText('2 attempts, 1 died in service')).toBeVisible();
  await gm.goto(`/characters/${dead}`);
  await expect(gm.getByRole('heading', { name: 'Died in service' })).toBeVisible();
  await button(gm, /^Reject/)
    .first()
    .click();
  await gm.getByRole('dialog').getByRole('textbox').fill('The die was cocked.');
  await button(gm.getByRole('dialog'), /^Reject/).click();
  await expect(prompt(player)).toHaveText('Survival');
});
