import { approved, campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, openLedger, roll } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { FIRST_ROLL, table } from './support/table';
import { expect, test } from './support/test';

const alert = (page, text) => page.getByRole('alert').filter({ hasText: text });

test('a sheet shows an adjustment, a rejected roll and the archive as they happen', async ({ device }) => {
  const scene = await campaignOf(device);
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await approved(scene, 'Vex');
  await player.goto(`/characters/${characterId}`);
  const roller = panel(player, 'Roll from this sheet');
  const latest = async () => (await query(gm, 'play.feed', { campaignId })).items[0];

  await test.step('an adjustment is explained, and the roll on offer follows it', async () => {
    const odds = () => roller.locator('form').innerText();
    await expect(button(roller, /^Roll .* task/)).toBeVisible();
    const before = await odds();
    for (const ability of ['fitness', 'awareness', 'creativity', 'reasoning', 'influence'])
      await mutate(gm, 'review.adjust', {
        characterId,
        id: `ability.${ability}`,
        value: 9,
        reason: 'The serum.',
      });
    await expect(alert(player, 'Your GM set Influence to 9')).toContainText('The serum.');
    await expect.poll(odds).not.toBe(before);
    await button(player, 'Mark these as read').click();
    await expect(player.getByRole('heading', { name: 'Cleared for duty' })).toBeFocused();
  });

  await button(roller, /^Roll .* task/).click();
  await expect(roller.getByRole('status')).toContainText('margin');
  await mutate(gm, 'play.reject', { campaignId, playId: (await latest()).id, reason: 'Not your turn.' });
  await expect(roller.getByRole('status')).toContainText(/rejected.*Not your turn\./);

  await player.reload();
  await expect(alert(player, 'The GM rejected a recent roll')).toContainText('Not your turn.');
  await expect(alert(player, 'The serum.')).toHaveCount(0);
  await inspect(player);

  await mutate(gm, 'campaign.archive', { campaignId, archived: true });
  await expect(alert(player, 'This campaign is archived')).toBeVisible();
  await expect(roller).toBeHidden();
});

test('a declined request stays in view as the player goes on, and a granted one is no rejection @long', async ({
  device,
}) => {
  const { gm, player, characterId } = await table(device, { at: FIRST_ROLL });
  const ask = async () =>
    (await mutate(player, 'character.request', { characterId, target: 4, reason: 'The cat.' })).character;
  await roll(player);
  await mutate(gm, 'review.decline', {
    characterId,
    target: (await ask()).requests[0],
    reason: 'No cat here.',
  });
  await expect(builder(player)).toContainText(/Your GM declined your request.*No cat here\./);
  await playTo(player, characterId);
  await mutate(player, 'character.submit', { characterId });
  await expect(panel(player, 'Waiting for your GM')).toContainText('No cat here.');

  const { campaignId } = await ask();
  await gm.goto(`/campaigns/${campaignId}/audit`);
  await gm.getByLabel('Step').selectOption({ label: FIRST_ROLL.title });
  await button(gm, 'Grant a reroll').click();
  await button(gm, 'Grant the reroll').click();
  await expect(gm.getByRole('dialog')).toBeHidden();
  await gm.getByLabel('Verdict').selectOption({ label: 'Reroll granted' });
  await expect(gm.getByRole('list', { name: 'Rolls' }).locator('> li')).toContainText(['reroll granted']);
  const ledger = await openLedger(player);
  await expect(ledger).toContainText('reroll granted');
  await expect(ledger).not.toContainText('rejected');
});

test('the check page shows who was checked, to a file’s holder and to the GM, and no id @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, { system: 'micronauts', houseRules: { 'own-callings': true } });
  const { gm, player, campaignId } = scene;
  const characterId = await start(player, campaignId);
  const { ledger: early } = await playTo(player, characterId, 'calling');
  await mutate(gm, 'review.reopen', { characterId, target: early.at(-1).seq, reason: 'Think again.' });
  const { ledger } = await approved(scene, 'Vex', characterId, { calling: 'own' });
  const { seq, hash } = ledger.at(-1);
  const link = `/check?character=${characterId}&seq=${seq}&hash=${hash}`;

  await gm.goto(`/campaigns/${campaignId}/audit`);
  await gm.getByRole('link', { name: 'Check a character file' }).click();
  await expect(gm.getByRole('heading', { level: 1 })).toHaveText('Check a character');
  await gm.goto(link);
  await expect(panel(gm, 'Sheet')).toContainText(/Vex.*Calling: Something.*Agility/);

  const stranger = await device();
  await stranger.goto(link);
  await expect(stranger.getByRole('link', { name: 'sign in as its player or GM' })).toBeVisible();
  await expect(panel(stranger, 'Sheet')).toBeHidden();
  const buffer = Buffer.from(JSON.stringify(await query(player, 'character.file', { characterId })));
  await stranger
    .getByLabel('Choose or drop a character file')
    .setInputFiles({ name: 'vex.json', mimeType: 'application/json', buffer });
  await expect(panel(stranger, 'Sheet')).toContainText(/Vex.*Calling: Something.*Agility/);
  await expect(panel(stranger, 'vex.json')).toContainText(/Calling: Something.*Reopened: /);
  await expect(panel(stranger, 'What this server says')).toContainText('approved for play');
  expect(await stranger.getByRole('main').innerText()).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}/);
  await inspect(stranger);
});
