import { hashOf } from '@/lib/ledger/chain';
import { campaignOf, mutate, playTo, query, signedUp, start } from './support/api';
import { builder } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';
import { wireOf } from './support/wire';

async function finish(player) {
  await button(player, 'Finish for me').click();
  await button(player, 'Finish it').click();
}

test('a GM tries a house rule before there is a campaign, and comes back to the form @long', async ({
  device,
}) => {
  const gm = await signedUp(await device(NARROW), 'Morgan');
  await gm.goto('/campaigns/new');
  await gm.getByLabel('Campaign name').fill('The Long Dark');
  await gm.getByLabel('Heroic skills').selectOption('7');
  await gm.getByRole('link', { name: /See what it does.*Heroic skills/ }).click();
  const changes = panel(gm, 'What changes');
  await expect(changes).toContainText('B · Heroic skills: 7');
  await expect(changes).toContainText('Total of skill levels is higher under B', { timeout: 60_000 });
  await gm.getByText(/Show the figures for Species/).click();
  await expect(gm.getByRole('table', { name: 'Species' }).getByRole('row')).toHaveCount(14);
  await gm.getByText('Change the rules').click();
  await inspect(gm);

  await gm.getByLabel('Characters on each side').selectOption('1000000');
  await button(gm, 'Run the lab').click();
  await expect(gm.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await button(gm, 'Cancel').click();
  await expect.poll(() => gm.workers()).toHaveLength(0);

  await gm.getByRole('link', { name: 'New campaign' }).click();
  await expect(gm.getByLabel('Campaign name')).toHaveValue('The Long Dark');
  await expect(gm.getByLabel('Heroic skills')).toHaveValue('7');
});

test('a GM tries a draft against the published tables @long', async ({ device }) => {
  const { gm, campaignId } = await campaignOf(device, {}, undefined, NARROW);
  const { species } = (await query(gm, 'pack.get', { campaignId })).published.tables;
  const rows = species.rows.map((row) => (row.id === 'sligg' ? { ...row, off: true } : row));
  await mutate(gm, 'pack.save', {
    campaignId,
    edits: [{ id: 'species', base: hashOf(species), table: { ...species, rows } }],
  });
  await gm.goto(`/campaigns/${campaignId}/pack`);
  const link = gm.getByRole('link', { name: 'Try it in the lab' });
  await expect(link).toBeVisible();
  await inspect(gm);
  await link.click();
  await expect(panel(gm, 'What changes')).toContainText('Sligg (species): 0% of characters under B', {
    timeout: 60_000,
  });
});

test('“Finish for me” rolls with this browser’s nonces, and leaves the naming @long', async ({ device }) => {
  const { player, campaignId } = await campaignOf(device, {});
  const characterId = await start(player, campaignId);
  const wire = await wireOf(player);
  await wire.goto(`/characters/${characterId}`);
  await finish(player);
  await expect(builder(player)).toContainText('Sign the register', { timeout: 60_000 });
  const { ledger, status, name } = await query(player, 'character.get', { characterId });
  expect({ status, name }).toEqual({ status: 'draft', name: '' });
  const commands = new Map(
    ledger.filter(({ kind }) => kind === 'roll').map(({ key, nonce }) => [key, nonce]),
  );
  const sent = wire.inputsOf('character.roll').map(({ nonce }) => nonce);
  expect([...commands.values()]).toEqual(sent);
  expect(new Set(sent).size).toBe(sent.length);
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('“Finish for me” waits for the GM, can be stopped, and stops itself at a foreign nonce', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { policy: { mode: 'each-roll' } });
  const characterId = await start(player, campaignId);
  const read = () => query(gm, 'character.get', { characterId });
  await playTo(player, characterId, 'early-education/count');
  const wire = await wireOf(player);
  await wire.goto(`/characters/${characterId}`);
  await finish(player);
  await expect(builder(player)).toContainText('Waiting for your GM to approve a roll');
  await button(player, 'Stop here').click();
  await expect(builder(player).getByRole('heading')).toHaveText('Waiting for your GM');

  await finish(player);
  wire.intercept('character.roll', { call: (input) => ({ ...input, nonce: 'ab'.repeat(16) }) });
  await mutate(gm, 'review.approveRolls', { characterId, targets: (await read()).waiting });
  await expect(player.getByText('without the random number that this browser sent')).toBeVisible();
  await expect(button(player, 'Stop here')).toBeHidden();
});

test('a GM makes a crew, rolls for one unseen, and shows it @long', async ({ device }) => {
  const { gm, player, campaignId } = await campaignOf(device, {}, undefined, NARROW);
  for (const page of [gm, player]) await page.goto(`/campaigns/${campaignId}/npcs`);
  await gm.getByLabel('How many').fill('3');
  await gm.getByLabel('Species').selectOption('Dashi');
  await button(gm, 'Make the crew').dblclick();
  await expect(gm.getByText('Made 3 NPCs')).toBeVisible();
  const crew = panel(gm, 'NPCs').getByRole('link');
  await expect(crew).toHaveText([/Dashi/, /Dashi/, /Dashi/]);
  await gm.getByLabel('Tick all').check();
  await inspect(gm);

  await crew.first().click();
  await panel(gm, 'Roll from this sheet').getByRole('button', { name: /^Roll/ }).click();
  await expect(gm.getByText('GMs only')).toBeVisible();
  await expect(player.getByText('Nobody yet.')).toBeVisible();
  await button(gm, 'Show to players').click();
  await panel(player, 'NPCs').getByRole('link').click();
  await expect(panel(player, 'An NPC, shown to the players')).toBeVisible();
  expect((await query(player, 'play.feed', { campaignId })).items).toEqual([]);
});
