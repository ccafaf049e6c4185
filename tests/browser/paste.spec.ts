import { campaignOf } from './support/api';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const link = (scope, name) => scope.getByRole('link', { name: new RegExp(`^${name}`) }).first();
const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });

test('a paste waits for the GM to settle what has no place, and shows what it loses', async ({ device }) => {
  const { gm, campaignId } = await campaignOf(device, { system: 'novarion' }, undefined, NARROW);
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await link(panel(gm, 'Stand-ins to fill in'), 'Careers').click();
  await link(gm, 'Line Infantry').click();
  const dialog = gm.getByRole('dialog');
  const use = button(dialog, /^Use \d+ row/);
  const losses = dialog.getByRole('list', { name: 'Losses' });

  await button(group(gm, 'Mishaps'), 'Paste a table').click();
  await field(dialog, 'The table').fill(
    'Roll\tMishap\tEffect\tPage\n1-3\tFell off the gantry.\t-1 Str and Con\t41\n4-6\tLost a bet.\t\t41\nSee the errata',
  );
  await expect(dialog.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toHaveCount(3);
  await inspect(gm);
  await field(dialog, 'What Page is').selectOption('Leave out');
  await field(dialog, 'Rolled on').fill('d6');
  await expect(use).toHaveCount(0);
  await dialog.getByLabel(/^Line 4/).check();
  await expect(panel(dialog, 'Preview').getByRole('cell')).toHaveText([
    ...['1–3', 'Fell off the gantry.', '−1 Strength, −1 Constitution'],
    ...['4–6', 'Lost a bet.', ''],
  ]);
  for (const loss of ['"See the errata"', '"Page" is left out', 'no longer on 2d6', 'Found the minefield.'])
    await expect(losses).toContainText(loss);
  await use.click();
  await expect(field(group(gm, 'Mishaps'), 'Dice')).toHaveValue('d6');

  await button(group(gm, 'Mishaps'), 'Paste a table').click();
  await field(dialog, 'The table').fill('d6,Event,Effect\n1-3,Slipped.,\n4-6,Lost a bet.,Rumor');
  await expect(dialog.getByRole('list', { name: 'Under blank cells' })).toHaveText(
    'Roll 1–3, Effects: −1 Strength, −1 Constitution',
  );
  await expect(use).toHaveCount(0);
  await dialog.getByLabel('Clear them').check();
  await expect(losses).toContainText('“−1 Strength, −1 Constitution” is cleared');
  await expect(panel(dialog, 'Preview').getByRole('deletion').first()).toContainText('Fell off the gantry.');
  await inspect(gm, ['light', 'dark']);
  await use.click();
  await expect(field(group(group(gm, 'Mishaps'), 'Roll 1–3'), 'Description')).toHaveValue('Slipped.');
});
