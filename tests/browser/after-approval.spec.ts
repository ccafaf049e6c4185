import { approved, campaignOf, mutate } from './support/api';
import { builder } from './support/builder';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';

async function approvedScene(device) {
  const scene = await campaignOf(device, {}, PHONE);
  const character = await approved(scene, 'Vex');
  await Promise.all([scene.gm, scene.player].map((page) => page.goto(`/characters/${character.id}`)));
  return { ...scene, character };
}

async function giveReason(page, reason, action) {
  await page.getByLabel(/^Reason/).fill(reason);
  await button(page.getByRole('dialog'), action).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('the GM removes an adjustment, withdraws an approval, and sends an adjusted character back', async ({
  device,
}) => {
  const { gm, player, character } = await approvedScene(device);
  const { id: characterId, log } = character;
  const stakes = panel(gm, 'What is at stake');
  for (const id of ['ability.fitness', 'ability.awareness'])
    await mutate(gm, 'review.adjust', { characterId, id, value: 9, reason: 'Gene tonic.' });

  await button(gm, 'Remove the adjustment that set Fitness to 9').click();
  await expect(stakes.getByRole('row', { name: /^Fitness 9 \d/ })).toBeVisible();
  await giveReason(gm, 'It wore off.', 'Remove the adjustment');
  await expect(gm.getByRole('list', { name: 'Adjustments' }).getByRole('listitem')).toHaveText([
    /Awareness to 9/,
  ]);
  await expect(gm.locator('main :focus')).toHaveCount(1);
  await expect(player.locator('main')).toContainText(
    /Your GM removed the adjustment that set Fitness to 9.*It wore off/,
  );

  await button(gm, 'Withdraw approval').click();
  await giveReason(gm, 'I pressed too soon.', 'Withdraw the approval');
  await expect(button(gm, 'Approve character')).toBeVisible();
  await expect(panel(player, 'Waiting for your GM')).toContainText(
    /withdrew this character’s approval.*I pressed too soon/,
  );

  await button(gm.locator(`#entry-${log.findLast(({ kind }) => kind === 'roll').seq}`), 'Reject').click();
  await expect(stakes).toContainText('Applied again once the life is complete: 1 adjustment');
  await gm.getByRole('radio', { name: /Send the character back/ }).check();
  await expect(stakes).toContainText(/Removed: 1 adjustment.*Awareness to 9/);
  await giveReason(gm, 'It was cocked.', 'Reject it and send back');
  await expect(builder(player)).toContainText('So is the adjustment that set Awareness to 9.');
});

test('the GM moves an approved character, which stays approved only while its life fits @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await approvedScene(device);
  async function move(houseRules, preview) {
    await mutate(gm, 'campaign.update', { campaignId, houseRules });
    await button(gm, 'Move it to the current rules').click();
    await expect(panel(gm, 'What is at stake')).toContainText(preview);
    await button(gm, 'Move it').click();
    await expect(gm.getByRole('dialog')).toBeHidden();
  }

  await move({ 'max-detriments': 100 }, 'It stays approved');
  await expect(panel(player, 'Cleared for duty')).toContainText('It kept all its choices, and its approval.');
  await move({ 'heroic-abilities': 2 }, 'It goes back to its player as a draft');
  await expect(builder(player)).toContainText(/it is a draft again.*You have 2 points still to place/);
});
