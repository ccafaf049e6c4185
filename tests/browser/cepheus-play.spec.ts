import { approved, campaignOf, mutate, query } from './support/api';
import { choose, press, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';

const WANTED = {
  'characteristic.str': 6,
  'characteristic.dex': 9,
  'characteristic.end': 8,
  'skill.piloting': 2,
  cash: 1000,
};

test('a Cepheus game night, on a phone @long', async ({ device }) => {
  const houseRules = { mishaps: true, 'max-terms': 1, 'max-tech-level': 9 };
  const scene = await campaignOf(device, { system: 'cepheus', houseRules }, PHONE);
  const { gm, player } = scene;
  const { id: characterId } = await approved(scene, 'Vex', undefined, { shopping: {} });
  const values = async () => (await query(player, 'character.file', { characterId })).values;
  for (const [id, value] of Object.entries(WANTED))
    if ((await values())[id] !== value)
      await mutate(gm, 'review.adjust', { characterId, id, value, reason: 'Set' });
  await player.goto(`/characters/${characterId}`);
  const [tiles, vitals, gear, dialog] = [
    panel(player, 'Tap to roll'),
    panel(player, 'Vitals'),
    panel(player, 'Gear').first(),
    player.getByRole('dialog'),
  ];
  const track = (name) => vitals.getByRole('group', { name });

  await test.step('a tap rolls a skill with a sensible characteristic', async () => {
    await button(tiles, /^Roll Piloting/).tap();
    await expect(player.getByText(/Piloting \+2, Dexterity \+1\./).first()).toBeVisible();
    await expect(player.getByText(/(uccess|ailure), Effect [+−]\d/).first()).toBeVisible();
  });

  await test.step('the shop is open again, and what is bought can be used at once', async () => {
    await button(gear, 'Shop').tap();
    for (const ware of ['Cutlass', 'Mesh']) {
      await dialog.getByRole('searchbox').fill(ware);
      await button(dialog, `Buy ${ware}`).tap();
    }
    await button(dialog, 'Pay for 2 items').tap();
    await expect(button(gear, /^Cash/)).toHaveText('Cash Cr750');
    await button(tiles, /^Attack/).tap();
    await dialog.getByLabel('Weapon').selectOption('cutlass');
    await dialog.getByLabel('Difficulty').selectOption('simple');
    await dialog.getByLabel('Modifier').fill('9');
    await expect(dialog).toContainText('Exceptional success');
    await inspect(player);
    await button(dialog, /^Roll Attack: Cutlass/).tap();
    await expect(player.getByText(/Exceptional success, Effect \+\d+, \d+ damage/).first()).toBeVisible();
  });

  await test.step('hits go through armour, knock the character out, and are healed by hand', async () => {
    for (const damage of ['8', '16']) {
      await button(vitals, 'Take a hit').tap();
      await dialog.getByLabel('Damage').fill(damage);
      await dialog.getByLabel('Take it on').selectOption('str');
      await button(dialog, 'Take a hit').tap();
      await expect(dialog).toBeHidden();
    }
    await expect(track('Endurance')).toContainText('0/8');
    await expect(track('Strength')).toContainText('0/6');
    await expect(vitals).toContainText('Unconscious');
    await inspect(player);
    await button(vitals, /^Raise Strength/).tap();
    await expect(track('Strength')).toContainText('1/6');
    await expect(vitals).not.toContainText('Unconscious');
  });

  await test.step('weeks of training raise a skill, once the GM approves', async () => {
    const levels = Object.entries(await values()).filter(([id]) => id.startsWith('skill.'));
    await gm.goto(`/characters/${characterId}`);
    await button(gm, 'Make an award').click();
    await gm.getByLabel(/weeks/i).fill(String(levels.reduce((sum, [, level]) => sum + level, 3)));
    await gm.getByLabel('What it is for').fill('A long voyage.');
    await button(gm, 'Give the award').click();
    await button(player, 'Spend the award').tap();
    await expect(prompt(player)).toHaveText('What do you train?');
    await choose(player, 'Piloting');
    await press(player, 'Submit to the GM');
    await gm.goto('/inbox');
    await button(gm, 'Approve growth').click();
    await expect(panel(player, 'Cleared for duty')).toBeVisible();
    expect((await values())['skill.piloting']).toBe(3);
  });
});
