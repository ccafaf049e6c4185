import { readFileSync } from 'node:fs';
import { approved, campaignOf, mutate, query } from './support/api';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { CUT, wireOf } from './support/wire';

const RELEASED = JSON.parse(readFileSync('tests/fixtures/characters/hardnova-1-approved.json', 'utf8'));

/** As Notepad saves it. */
const saved = (text) => ({
  name: 'hero.muster.json',
  mimeType: 'application/json',
  buffer: Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
});

test('a file is refused by the GM, and a character from another campaign is accepted @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, { name: 'Old Rim', houseRules: { 'heroic-skills': 10 } }, PHONE);
  const { gm, player } = scene;
  await approved(scene, 'Vex');
  const { id: campaignId } = await mutate(gm, 'campaign.create', {
    name: 'New Core',
    system: 'hardnova',
    policy: { mode: 'trust' },
  });
  await mutate(player, 'invite.accept', {
    token: (await query(gm, 'invite.get', { campaignId })).path.split('/').at(-1),
  });
  const wire = await wireOf(player);
  await Promise.all([gm.goto('/inbox'), wire.goto(`/campaigns/${campaignId}`)]);

  const send = button(player, 'Verify it and bring it in');
  const text = JSON.stringify(RELEASED, null, 2);
  await button(player, 'Bring a character in').click();
  await player.getByLabel('Choose or drop').setInputFiles(saved(text.slice(0, 5_000)));
  await send.click();
  await expect(player.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await player.getByLabel('hero.muster.json').setInputFiles(saved(text));
  await send.dblclick();
  await expect(panel(player, 'Waiting for your GM')).toBeVisible();

  const card = gm.getByRole('article');
  await expect(card).toContainText('anyone can make a file that verifies');
  await button(card, 'Refuse with a reason').click();
  await gm.getByLabel('Reason, for the player').fill('Bring Vex instead.');
  await button(gm, 'Refuse the character').click();
  await expect(panel(player, 'Refused')).toContainText('Bring Vex instead.');

  await wire.goto(`/campaigns/${campaignId}`);
  await button(player, 'Bring a character in').click();
  await player.getByRole('radio', { name: /^Vex.*In Old Rim/ }).check();
  await inspect(player);
  const restore = wire.intercept('carry.fromCampaign', { reply: () => restore() && CUT });
  await send.click();
  await expect(player.getByRole('heading', { level: 1, name: 'Vex' })).toBeVisible();
  expect(wire.inputsOf('carry.fromCampaign')).toHaveLength(2);
  expect((await query(gm, 'character.list', { campaignId })).items).toHaveLength(2);

  await expect(card).toContainText('From Old Rim, on this server');
  await expect(card).toContainText(': 10 (here: 0)');
  await inspect(gm);
  await button(card, 'Accept character').click();
  await expect(card).toHaveCount(0);
  await expect(panel(player, 'Sheet')).toContainText('Brought in from another campaign');
  await expect(player.getByText('Morgan approved this character')).toBeVisible();
});
