import { builder, choose } from './support/builder';
import { button, panel } from './support/people';
import { table } from './support/table';
import { expect, test } from './support/test';

test('changed house rules bind the next attempt, and the GM sees both attempts @long', async ({ device }) => {
  const { gm, player } = await table(device);
  await gm.getByRole('link', { name: 'Settings' }).click();
  await button(gm, 'Heroic').click();
  await button(gm, 'Save changes').click();
  await expect(gm.getByText('Changes saved.')).toBeVisible();
  await gm.getByRole('link', { name: 'Overview' }).click();
  await expect(panel(gm, 'Briefing')).toContainText('Heroic abilities: 4');

  await choose(player, 'Human');
  await expect(builder(player)).toContainText('of 12 points left');
  await button(player, 'Abandon this character').click();
  await button(player, 'Abandon it').click();
  await expect(player.getByRole('heading', { name: 'Abandoned' })).toBeVisible();

  await player.getByRole('link', { name: 'The Long Dark' }).click();
  await button(player, 'Start another character').click();
  await choose(player, 'Migado');
  await expect(builder(player)).toContainText('of 16 points left');
  await expect(panel(gm, 'Characters').getByRole('listitem')).toHaveText([
    /Migado · attempt 2 of 2 \(others: 1 abandoned\)/,
    /Human.*abandoned/,
  ]);
});

test('what people type stays text, and what is too long is refused and kept', async ({ device }) => {
  const { gm, player } = await table(device);
  const name = '<img src=x onerror="throw 1"> Ζωή';
  await button(player, 'Name and portrait').click();
  await player.getByLabel('Character name').fill('n'.repeat(81));
  await player.getByRole('textbox', { name: 'Notes' }).fill('<script>throw 2</script>');
  await button(player, 'Save').click();
  await expect(player.getByText('A character’s name is at most 80 characters.')).toBeVisible();
  await player.getByLabel('Character name').fill(name);
  await button(player, 'Save').click();

  await panel(gm, 'Characters').getByRole('link', { name }).click();
  await expect(gm.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(panel(gm, 'Sheet')).toContainText('<script>throw 2</script>');
});
