import { campaignOf, mutate, playTo, query, start, submitted } from './support/api';
import { builder, prompt, roll } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { expectMeaning, tapWord } from './support/words';

const FITNESS = 'How strong, quick and steady';

const shown = (scope, text) => scope.getByText(text).filter({ visible: true }).first();

test('each card of the inbox explains its own game, and so do its dialogs @long', async ({ device }) => {
  const scene = await campaignOf(device, {});
  const { gm, player } = scene;
  await submitted(scene, 'Vex');
  const { id: campaignId } = await mutate(gm, 'campaign.create', { name: 'Rim', system: 'novarion' });
  const { path } = await query(gm, 'invite.get', { campaignId });
  await mutate(player, 'invite.accept', { token: path.split('/').at(-1) });
  await submitted({ player, campaignId }, 'Kit');
  // Kit is left on older rules, whose words are fetched for that character.
  await mutate(gm, 'campaign.update', { campaignId, houseRules: { 'max-terms': 3 } });
  await gm.goto('/inbox');
  const [vex, kit] = ['Vex', 'Kit'].map((name) => gm.getByRole('article', { name, exact: true }));
  const dialog = gm.getByRole('dialog');
  await expect(button(gm, 'Words')).toHaveCount(2);

  await tapWord(shown(vex, /^Fitness\s*$/), 'Fitness');
  await expectMeaning(gm, FITNESS);

  await kit.focus();
  await gm.keyboard.press('Control+/');
  await dialog.getByLabel('Look up any word').pressSequentially('system strain');
  await expectMeaning(gm, 'The wear that implants');
  await button(vex, 'Words').click();
  await dialog.getByLabel('Look up any word').fill('system strain');
  await expectMeaning(gm, 'No word of this game matches');
  // The A and the R that were typed are the inbox's keys too.
  await expect(gm.getByRole('article')).toHaveCount(2);

  await button(vex, /^Comments/).click();
  await gm.getByLabel('Write to Ada').fill('Is your Fitness right?');
  await button(dialog, 'Send').click();
  await tapWord(gm.getByRole('log').getByText('Is your Fitness right?'), 'Fitness');
  await expect(gm.getByRole('dialog', { name: 'What it means' })).toContainText(FITNESS);
  await gm.keyboard.press('Escape');
  await expect(gm.getByRole('log')).toBeVisible();
});

test('the table view explains a word and underlines none, and the public lab follows its game @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { policy: { openTable: true } });
  await playTo(player, await start(player, campaignId), 'abilities', { species: 'migado' });
  await gm.goto(`/campaigns/${campaignId}/table`);
  await tapWord(shown(gm.getByRole('list', { name: 'Lives' }), /Migado/), 'Migado');
  await expectMeaning(gm, /Migado.*species/i);
  expect(await gm.evaluate(() => CSS.highlights.has('term'))).toBe(false);

  await gm.goto('/lab?system=hardnova');
  await gm.getByRole('link', { name: 'Novarion Sector' }).click();
  await expect(gm.getByLabel(/Term limit/).first()).toBeAttached();
  await button(gm, 'Words').click();
  await gm.getByLabel('Look up any word').fill('system strain');
  await expectMeaning(gm, 'The wear that implants');
});

test('on a phone, Words covers nothing in a panel, and nine rolls leave room for the next options @long', async ({
  device,
}) => {
  const details = { system: 'universe', policy: { openTable: true } };
  const { player, campaignId } = await campaignOf(device, details, PHONE);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'characteristic/st');
  await player.goto(`/characters/${characterId}`);
  await roll(player);
  await expect(prompt(player)).toHaveText('Profession');
  const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
  const bar = await builder(player).locator('.sticky').boundingBox();
  expect(await bottomOf(builder(player).getByRole('radio').first())).toBeLessThan(bar.y);

  const words = button(player, 'Words');
  await expect(words).toBeInViewport({ ratio: 1 });
  const contentEnds = await panel(player, 'Sheet').evaluate(
    (sheet) => sheet.getBoundingClientRect().right - parseFloat(getComputedStyle(sheet).paddingRight),
  );
  expect((await words.boundingBox()).x).toBeGreaterThanOrEqual(contentEnds);
  await inspect(player);
});
