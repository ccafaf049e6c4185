import { approved, campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, openLedger, prompt } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

/** The kinds of prompt that HardNova lacks, by step and title, with the answers that lead to them. */
const STOPS = {
  universe: [
    { 'adjacent-habitat': true },
    { 'habitat/cell': 'Choose your habitat', fields: 'Fields of study' },
  ],
  novarion: [{}, { 'term/1/career/1': 'Choose a career', shop: 'Buy gear' }, { outfit: 'credits' }],
  micronauts: [
    {},
    { 'assign/attributes': 'Attributes batch', background: 'Background' },
    { species: 'acroyear' },
  ],
};

for (const [system, [houseRules, stops, answers]] of Object.entries(STOPS)) {
  test(`${system}: its prompts, the inbox and play meet WCAG 2.2 AA at 360 pixels @long`, async ({
    device,
  }) => {
    const scene = await campaignOf(device, { system, houseRules }, NARROW, NARROW);
    const { gm, player, campaignId } = scene;
    const characterId = await start(player, campaignId);
    for (const [step, title] of Object.entries(stops)) {
      await playTo(player, characterId, step, answers);
      await player.goto(`/characters/${characterId}`);
      await expect(prompt(player)).toContainText(title);
      await inspect(player);
    }
    await player.goto('/api/health');
    if (system === 'universe') {
      await gm.goto('/inbox');
      await expect(gm.getByRole('list', { name: 'Waiting rolls' })).toBeVisible();
      await inspect(gm, ['dark']);
    }
    await approved(scene, 'Vex', characterId, answers);
    await player.goto(system === 'novarion' ? `/campaigns/${campaignId}/play` : `/characters/${characterId}`);
    await expect(button(player, /^Roll/).last()).toBeVisible();
    await inspect(player, ['dark']);
  });
}

test('a habitat is told in words, and a reroll is asked for beside its dice @long', async ({ device }) => {
  const details = { system: 'universe', houseRules: { 'adjacent-habitat': true } };
  const { gm, player, campaignId } = await campaignOf(device, details, NARROW);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'habitat/column');
  await player.goto(`/characters/${characterId}`);
  await button(player, 'Roll 2d10').waitFor();
  await player.evaluate(() => scrollTo(0, 0));
  await button(player, 'Roll 2d10').dispatchEvent('click');
  await expect(button(builder(player), 'Ask for a reroll')).toBeInViewport({ ratio: 1 });

  await button(builder(player), 'Ask for a reroll').click();
  await player.getByLabel('Which roll').selectOption({ index: 1 });
  await player.getByLabel('Reason, for your GM').fill('I hate the cold.');
  await button(player, 'Send the request').click();
  await expect(builder(player)).toContainText('you have asked your GM');
  await expect(button(builder(player), 'Ask for a reroll')).toBeFocused();
  const { log } = await query(player, 'character.get', { characterId });
  const { seq: target, step, outcome } = log[log.at(-1).target];
  expect(step).toBe('habitat/row');

  await expect(builder(player).getByRole('radio', { checked: true })).toHaveAccessibleName(
    new RegExp(`^${outcome} Rolled Level \\d`, 'i'),
  );
  await expect(button(player, `Choose: ${outcome}`)).toBeVisible();

  await player.route('**/_next/static/**', (route) => route.abort());
  await openLedger(player);
  await expect(player.getByText('This part of the page could not be fetched.')).toBeVisible();
  await expect(prompt(player)).toHaveText('Choose your habitat');
  await player.unrouteAll();

  await mutate(gm, 'review.rejectRoll', { characterId, target, reason: 'As you asked.' });
  await Promise.all([player.waitForEvent('load'), button(player, 'Reload the page').click()]);
  await expect(await openLedger(player)).toContainText(
    `Morgan granted a reroll of Habitat: Row (#${target}).`,
  );
});

test('the builder’s first load is at most 250 kB of compressed JavaScript', async ({ device }) => {
  // Over plain HTTP a browser takes only gzip, which is larger than Brotli.
  const { player, campaignId } = await campaignOf(device, { system: 'novarion' });
  const characterId = await start(player, campaignId);
  const scripts = [];
  player.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.request()),
  );
  const live = player.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await player.goto(`/characters/${characterId}`);
  await live;
  await expect(builder(player).getByRole('radio').first()).toBeVisible();
  await expect(panel(player, 'Sheet')).toBeVisible();
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  test.info().annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});
