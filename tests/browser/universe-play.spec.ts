import { approved, campaignOf, mutate, query } from './support/api';
import { press, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';

test('a Universe character rolls a task, is hit, heals and rises, on a phone @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'universe' }, PHONE);
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await approved(scene, 'Vex');
  const values = async () => (await query(player, 'character.file', { characterId })).values;
  const wanted = { 'skill.trading': 2, 'skill.geology': 1, 'characteristic.em': 6, 'characteristic.en': 8 };
  for (const [id, value] of Object.entries(wanted))
    if ((await values())[id] !== value)
      await mutate(gm, 'review.adjust', { characterId, id, value, reason: 'Set' });
  await player.goto(`/characters/${characterId}`);
  const [tiles, vitals, dialog] = [
    panel(player, 'Tap to roll'),
    panel(player, 'Vitals'),
    player.getByRole('dialog'),
  ];

  await button(tiles, /^Roll Trading/).click();
  await expect(player.getByText(/against 30: Base 20, Empathy \+6, Level 2² \+4/).first()).toBeVisible();

  await button(tiles, /^Roll Geology/).click();
  await dialog.getByLabel('Task', { exact: true }).selectOption('survival/water');
  await expect(dialog.getByLabel('The party’s best environ level here')).toBeVisible();
  await expect(dialog.getByLabel('Light years')).toBeHidden();
  await expect(dialog).toContainText('Experience Point');
  await player.keyboard.press('Escape');

  await button(tiles, /^Take a hit/).click();
  await dialog.getByLabel('From').selectOption('close');
  await dialog.getByLabel('Total').fill('8');
  await button(dialog, /^Roll Hit Table/).click();
  await expect(vitals.getByRole('group', { name: 'Endurance' })).toContainText('4/8');
  await expect(vitals).toContainText('A point returns every 3 days.');
  await button(vitals, 'Let time pass').click();
  await dialog.getByLabel('Days').fill('7');
  await button(dialog, 'Let time pass').click();
  await expect(vitals.getByRole('group', { name: 'Endurance' })).toContainText('6/8');

  const choices = { skill: 'trading', amount: 3 };
  await mutate(gm, 'condition.change', {
    campaignId,
    actorId: characterId,
    move: 'give-experience',
    choices,
    order: 'plan',
  });
  await expect(button(player, 'Take level 3 in Trading')).toBeVisible();
  await inspect(player);
  await button(player, 'Take level 3 in Trading').dblclick();
  await expect(prompt(player)).toHaveText('See how you have grown');
  await press(player, 'Submit to the GM');
  await gm.goto('/inbox');
  await button(gm, 'Approve growth').click();
  await expect(panel(player, 'Cleared for duty')).toBeVisible();
  expect((await values())['skill.trading']).toBe(3);
});
