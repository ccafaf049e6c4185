import { approved, campaignOf, playTo, start } from './support/api';
import { builder, prompt } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { DESKTOP, expect, test } from './support/test';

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
  test(`${system}: its prompts, the inbox and play meet WCAG 2.2 AA at 360 pixels`, async ({ device }) => {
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

test('the builder’s first load is at most 200 kB of compressed JavaScript', async ({ device, server }) => {
  // A browser takes Brotli from localhost and over HTTPS.
  const { player, campaignId } = await campaignOf(
    device,
    { system: 'novarion' },
    { ...DESKTOP, baseURL: server.loopback },
  );
  const characterId = await start(player, campaignId);
  const scripts = [];
  player.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.request()),
  );
  await player.goto(`/characters/${characterId}`);
  await expect(builder(player).getByRole('radio').first()).toBeVisible();
  await expect(panel(player, 'Sheet')).toBeVisible();
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  test.info().annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(200_000);
});
