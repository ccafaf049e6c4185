import { inspect, NARROW } from './support/inspect';
import { button, panel, signUp } from './support/people';
import { table } from './support/table';
import { expect, test } from './support/test';

const open = (page, name) =>
  page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name }).click();

const seat = (page, name) => panel(page, 'At the table').getByRole('listitem').filter({ hasText: name });

test('a GM revokes a link, moves a seat and removes its player, whose open page shuts @long', async ({
  device,
}) => {
  const { gm, player, link } = await table(device);
  const anew = await device(NARROW);
  await open(gm, 'Members');
  await button(gm, /^Revoke the link/).click();
  await expect(panel(gm, 'Invite players')).toContainText('Make one below');
  await anew.goto(link);
  await expect(anew.getByText('This invite link is not valid')).toBeVisible();
  await button(gm, 'Make a link').click();
  await expect(gm.getByRole('list', { name: 'Open links' })).toContainText('Expires');

  await seat(gm, 'Ada').getByText('Manage').click();
  await inspect(gm);
  await button(gm, 'Move to a new account').click();
  await button(gm, 'Make the link').click();
  await anew.goto(await gm.getByRole('textbox', { name: 'One-time link' }).inputValue());
  await button(gm, 'Close').click();
  await expect(anew.getByText('This link is for Ada alone')).toBeVisible();
  await signUp(anew, 'Ada again');
  await button(anew, 'Take the seat as Ada again').click();
  await expect(panel(anew, 'Your character')).toContainText('Unnamed recruit');
  await expect(player.getByText('There is no such character among your campaigns.')).toBeVisible();

  await button(seat(gm, 'Ada again'), 'Remove').click();
  await button(gm, 'Remove them').click();
  await expect(anew.getByText('There is no such campaign among your campaigns.')).toBeVisible();
  await panel(gm, 'Characters without a player').getByRole('link').click();
  await gm.getByText('Add private notes').click();
  await gm.getByLabel('On this character').fill('Owes the guild');
  await button(gm, 'Save notes').click();
  await expect(gm.getByText('Read your private notes')).toBeVisible();
});

test('a GM changes the settings and hands over, and the new owner archives and deletes @long', async ({
  device,
}) => {
  const { gm, player } = await table(device);
  await player.getByRole('link', { name: 'The Long Dark' }).click();
  await open(gm, 'Settings');
  await gm.getByRole('radio', { name: /^Approve each roll/ }).check();
  await gm.getByLabel('Free mulligans').fill('2');
  await button(gm, 'Heroic').click();
  await button(gm, 'Save changes').click();
  await expect(panel(player, 'Briefing')).toContainText(/approves each roll.*2 free mulligans/);

  await expect(gm.getByText('Changes saved.')).toBeVisible();
  await expect(panel(gm, 'History of the rules')).toContainText(
    /1 character on older rules.*Ada.*Morgan changed the rules.*Heroic abilities: 0 → 4/,
  );
  await gm.getByLabel('Webhook address').fill('https://example.org/hook');
  await button(gm, 'Connect the channel').click();
  await expect(panel(gm, 'Discord')).toContainText('That is not a Discord webhook address');
  await inspect(gm);

  await open(gm, 'Members');
  await seat(gm, 'Ada').getByText('Manage').click();
  await button(gm, 'Hand the campaign over').click();
  await button(gm, 'Hand it over').click();
  await button(gm, 'Leave the campaign').click();
  await button(gm, 'Yes, I am leaving').click();
  await expect(gm.getByText('None yet. Start one as its GM')).toBeVisible();

  await open(player, 'Settings');
  await button(player, 'Archive the campaign').click();
  await expect(player.getByText('This campaign is archived.')).toBeVisible();
  await player.getByRole('link', { name: 'Campaigns', exact: true }).first().click();
  await player.getByRole('link', { name: /The Long Dark.*archived/i }).click();
  await open(player, 'Settings');
  await button(player, 'Delete the campaign').click();
  await player.getByLabel('Type its name to confirm').fill('The Long');
  await button(player, 'Delete it for good').click();
  await expect(player.getByText('nothing was deleted')).toBeVisible();
  await player.getByLabel('Type its name to confirm').fill('The Long Dark');
  await button(player, 'Delete it for good').click();
  await expect(player.getByText('None yet. Start one as its GM')).toBeVisible();
});
