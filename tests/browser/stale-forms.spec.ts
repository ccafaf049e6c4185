import sharp from 'sharp';
import { campaignOf, mutate, playTo, query, start, submitted } from './support/api';
import { builder, choose, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

const conflict = (scope) =>
  scope.getByRole('alert').filter({ hasText: 'changed elsewhere while you were editing' });

test('a name form that was left open undoes nothing, and asks when the same field has changed', async ({
  device,
}) => {
  const { player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId);
  await mutate(player, 'character.write', { characterId, name: 'First' });
  await (await wireOf(player)).deafen().goto(`/characters/${characterId}`);
  await player.getByLabel('Pronouns').fill('they');
  await player.getByLabel('Notes').fill('Owes money.');

  await mutate(player, 'character.write', { characterId, name: 'Vex', notes: 'A scar over one eye.' });
  await button(player, 'Submit to the GM').click();
  const asked = conflict(player).filter({ hasText: 'Notes' });
  await expect(asked).toContainText(/A scar over one eye\..*Owes money\./);
  await expect(player.getByLabel('Character name')).toHaveValue('Vex');
  await inspect(player);
  await button(player, 'Submit to the GM').click();
  await expect(asked).toBeInViewport();

  await button(player, 'Use the saved one').click();
  await button(player, 'Submit to the GM').click();
  await expect(player.getByRole('heading', { name: 'Waiting for your GM' })).toBeVisible();
  expect(await query(player, 'character.get', { characterId })).toMatchObject({
    name: 'Vex',
    pronouns: 'they',
    notes: 'A scar over one eye.',
  });
});

test('a persona’s dice stay put as arrow keys pass, its two name forms agree, and its portrait is not dropped unasked @long', async ({
  device,
}) => {
  const { player, campaignId } = await campaignOf(device, { system: 'micronauts' });
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'assign/attributes', { species: 'homeworlder' });
  await player.goto(`/characters/${characterId}`);
  const die = (slot, name) => builder(player).getByRole('radiogroup').nth(slot).getByRole('radio', { name });
  await die(0, 'D10').check();
  await die(1, 'D8').check();
  await die(2, 'D12').check();
  for (let presses = 0; presses < 3; presses++) await player.keyboard.press('ArrowLeft');
  for (const [slot, name] of ['D10', 'D8', 'D6'].entries()) await expect(die(slot, name)).toBeChecked();
  await player.keyboard.press('ArrowRight');
  await expect(die(2, 'D8')).toBeChecked();
  await expect(die(1, 'D8')).not.toBeChecked();

  await playTo(player, characterId);
  const blank = sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } });
  const picture = (await blank.png().toBuffer()).toString('base64');
  await mutate(player, 'sheet.setPortrait', { characterId, picture });
  await builder(player).getByLabel('Pronouns').fill('she');
  await button(player, 'Name and portrait').click();
  const dialog = player.getByRole('dialog');
  await button(dialog, 'Remove portrait').click();
  await button(player, 'Leave it as it is').click();
  await expect(dialog.getByLabel('Pronouns')).toHaveValue('she');
  await dialog.getByLabel('Character name').fill('Kit');
  await dialog.getByLabel('Notes').fill('Hums.');
  await button(dialog, 'Save').click();
  await button(player, 'Submit to the GM').click();
  await expect(player.getByRole('heading', { name: 'Waiting for your GM' })).toBeVisible();
  const saved = () => query(player, 'character.get', { characterId });
  expect(await saved()).toMatchObject({
    name: 'Kit',
    pronouns: 'she',
    notes: 'Hums.',
    portraitHash: expect.any(String),
  });

  await button(player, 'Name and portrait').click();
  await button(dialog, 'Remove portrait').click();
  await button(player, 'Remove it').click();
  await expect(button(player, 'Add a portrait')).toBeVisible();
  expect(await saved()).not.toHaveProperty('portraitHash');
});

test('words that were being typed when another device submitted are kept, and pointed to @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, { system: 'micronauts' }, PHONE);
  const { player, campaignId } = scene;
  const characterId = await start(player, campaignId);
  await playTo(player, characterId);
  await player.goto(`/characters/${characterId}`);
  await player.getByLabel('Notes').fill('Owes money.');
  await submitted(scene, 'Kit', characterId);
  await button(player, 'Name and portrait unsaved edits').click();
  await expect(player.getByLabel('Notes', { exact: true })).toHaveValue('Owes money.');
});

test('stale settings keep what another GM saved, and discarded changes can be had back @long', async ({
  device,
}) => {
  const { gm, campaignId } = await campaignOf(device, { briefing: 'Old.' });
  await (await wireOf(gm)).deafen().goto(`/campaigns/${campaignId}/settings`);
  await gm.getByLabel('Briefing').fill('Mine.');
  await button(gm, 'Discard changes').click();
  await expect(gm.getByLabel('Briefing')).toHaveValue('Old.');
  await button(gm, 'Undo').click();

  const theirs = { name: 'Rim', briefing: 'Theirs.', houseRules: { 'heroic-skills': 10 } };
  await mutate(gm, 'campaign.update', { campaignId, ...theirs });
  await button(gm, 'Save changes').click();
  await expect(conflict(gm).filter({ hasText: 'Briefing' })).toContainText(/Theirs\..*Mine\./);
  await button(gm, 'Keep mine').click();
  await button(gm, 'Save changes').click();
  await expect(gm.getByText('Changes saved.')).toBeVisible();
  expect(await query(gm, 'campaign.get', { campaignId })).toMatchObject({ ...theirs, briefing: 'Mine.' });
});

test('an older practice tab follows the newer one', async ({ device }) => {
  const older = await device();
  await older.goto('/practice/hardnova');
  await button(older, 'Roll a practice character').click();
  await expect(prompt(older)).toHaveText('Species');
  const newer = await older.context().newPage();
  await newer.goto('/practice/hardnova');
  await choose(newer, 'Human');
  await expect(builder(older)).toContainText(/Divide \d+ points\./);

  await button(older, 'Name and notes').click();
  await older.getByLabel('Character name').fill('Tern');
  await button(older, 'Save').click();
  await expect(newer.getByRole('heading', { name: 'Tern', level: 1 })).toBeVisible();
  await newer.reload();
  await expect(builder(newer)).toContainText(/Divide \d+ points\./);

  await button(newer, 'Start again').click();
  await button(newer, 'Discard it').click();
  await button(newer, 'Roll a practice character').click();
  await expect(prompt(older)).toHaveText('Species');
});
