import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { readPdf } from '../exports/support/pdf';
import { approved, campaignOf, query } from './support/api';
import { download } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const NAME = 'Zoë <b>Ёжик</b>';

test('an approved character gets a portrait, and is printed, posted, shared and withdrawn @long', async ({
  device,
  server,
}) => {
  const scene = await campaignOf(device, { system: 'novarion' }, NARROW);
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await approved(scene, NAME);
  await player.goto(`/characters/${characterId}`);

  await test.step('a large photograph is scaled, and a file that is no picture is refused', async () => {
    await button(player, 'Name and portrait').click();
    const choose = (buffer) =>
      player.locator('input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
    await choose(Buffer.from('not a picture'));
    await expect(player.getByText('cannot read that file as a picture')).toBeVisible();
    await choose(
      await sharp({ create: { width: 2000, height: 1500, channels: 3, background: 'teal' } })
        .png()
        .toBuffer(),
    );
    await expect(button(player, 'Remove portrait')).toBeVisible();
    await player.getByLabel('Pronouns').fill('she/her');
    await player.getByRole('textbox', { name: 'Notes' }).fill('A-private-note');
    await button(player, 'Save').click();
    await expect(panel(player, 'Sheet').getByRole('img', { name: 'Portrait' })).toHaveJSProperty(
      'naturalWidth',
      512,
    );
  });

  await test.step('the PDF reads back, with a code that other devices can follow', async () => {
    const { text, pages } = await readPdf(readFileSync(await download(player, 'PDF, Letter')));
    expect(text).toMatch(/Zoë<b>Ёжик<\/b>.*she\/her.*ApprovedbyMorgan/);
    expect(pages[0].links[0]).toContain(`${server.origin}/check?character=${characterId}&seq=`);
    expect(JSON.parse(readFileSync(await download(player, 'Foundry VTT actor'), 'utf8')).name).toBe(NAME);
  });

  await button(player, 'Export').click();
  await button(player, 'Make a link').click();
  const link = await player.getByRole('textbox', { name: 'Share link' }).inputValue();
  await inspect(player);

  await test.step('a Discord message is copied on a plain-HTTP origin', async () => {
    await button(player, /^Copy Discord message 2/).click();
    await expect(button(player, /^Copied Discord message 2/)).toBeVisible();
    const pad = await player.context().newPage();
    await pad.setContent('<textarea></textarea>');
    await pad.getByRole('textbox').press('ControlOrMeta+V');
    await expect(pad.getByRole('textbox')).toHaveValue(
      (await query(player, 'sheet.exports', { characterId })).discord[1],
    );
    await pad.close();
  });

  await test.step('a stranger reads the sheet until the link is revoked', async () => {
    const stranger = await device({ ...NARROW, colorScheme: 'dark' });
    expect(await (await stranger.goto(link)).text()).not.toMatch(/A-private-note|Morgan/);
    await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(NAME);
    await expect(stranger.getByRole('img', { name: 'Portrait' })).toHaveJSProperty('naturalWidth', 512);
    await expect(stranger.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
    await inspect(stranger);
    const card = await stranger.goto(
      await stranger.locator('meta[property="og:image"]').getAttribute('content'),
    );
    expect(card.headers()['content-type']).toBe('image/png');

    await button(player, 'Revoke link').click();
    await expect(button(player, 'Make a link')).toBeVisible();
    expect((await stranger.goto(link)).status()).toBe(404);
    await expect(stranger.getByRole('heading', { name: 'This sheet is not shared' })).toBeVisible();
  });

  await gm.goto(`/campaigns/${campaignId}/party`);
  const [csv] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Spreadsheet (CSV)').click()]);
  expect(csv.suggestedFilename()).toBe('The Long Dark party.csv');
  expect(readFileSync(await csv.path(), 'utf8')).toContain(`"${NAME}","she/her","Ada"`);
});
