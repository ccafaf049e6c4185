import { approved, campaignOf, query } from './support/api';
import { builder, press, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

test('the GM awards the party, the player grows on a phone, and the GM approves from the inbox @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {}, PHONE);
  const { gm, player, campaignId } = scene;
  const { id: characterId, sheet } = await approved(scene, 'Vex');
  const current = () => query(player, 'character.get', { characterId });
  await Promise.all([gm, player].map((page) => page.goto(`/campaigns/${campaignId}`)));

  await button(gm, 'Award the party').click();
  await gm.getByLabel('Skill points for each').fill('3');
  await gm.getByLabel('What it is for').fill('The Kessary heist.');
  await button(gm, 'Give the award').dblclick();
  await expect(gm.getByRole('dialog')).toContainText('Awarded to Vex');
  await button(gm, 'Done').click();
  expect((await current()).phase.awards).toEqual(['3 skill points (house rule)']);

  await player.getByRole('link', { name: 'Spend the award' }).click();
  await expect(builder(player)).toContainText(/awarded you 3 skill points.*The Kessary heist/);
  await expect(prompt(player)).toHaveText('Raise your skills');
  await button(player, 'Finish for me').click();
  await button(player, 'Finish it').click();
  await expect(prompt(player)).toHaveText('See how you have grown');
  await inspect(player);
  await press(player, 'Submit to the GM');
  await expect(panel(player, 'Growth is waiting for your GM')).toBeInViewport();
  expect((await current()).sheet).toEqual(sheet);

  await gm.goto('/inbox');
  await expect(gm.getByRole('group', { name: 'What changes' })).toContainText(/^3 skill points.*Skills/);
  await button(gm, 'Approve growth').click();
  await expect(panel(player, 'Cleared for duty')).toBeVisible();
  await expect(player.locator('main')).toContainText(/In play.*got better at/);
  expect((await current()).sheet).not.toEqual(sheet);

  // Until the kinds of award have come, there is no button to press in vain.
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  const wire = await wireOf(gm);
  await wire.goto(`/characters/${characterId}`);
  wire.intercept('review.awards', { call: () => held });
  await button(gm, 'Make an award').click();
  await expect(gm.getByRole('dialog')).toBeVisible();
  await expect(button(gm, 'Give the award')).toHaveCount(0);
  letThrough();
  await gm.getByLabel('What it is for').fill('Meant for someone else.');
  await button(gm, 'Give the award').click();
  await expect(panel(player, 'You have an award to spend')).toBeVisible();
  await button(player, 'Spend the award').click();
  await expect(prompt(player)).toHaveText('Raise your skills');
  await button(player, 'Spend the award later').click();
  await button(player, 'Spend the award').click();
  await expect(prompt(player)).toHaveText('Raise your skills');
  await button(gm, /^Take back 2 skill points/).click();
  await gm.getByLabel(/^Reason/).fill('My mistake.');
  await button(gm, 'Take it back').click();
  await expect(panel(player, 'Cleared for duty')).toContainText(/took back an award.*My mistake/);

  await button(gm, 'Mark as dead').click();
  await button(gm, 'Mark it as dead').click();
  await expect(panel(player, 'Dead')).toBeVisible();
  await player.goto(`/campaigns/${campaignId}`);
  await expect(button(player, 'Start a replacement')).toBeVisible();
});
