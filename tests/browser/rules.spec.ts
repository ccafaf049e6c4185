import { VETERAN } from '../systems/novarion/ledger';
import { campaignOf, mutate, playTo, query, start, submitted } from './support/api';
import { builder, press } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';
import { wireOf } from './support/wire';

test('a preset in Settings replaces every rule, and each rule says what its value does', async ({
  device,
}) => {
  const houseRules = { 'class-gates': false, 'max-terms': 3 };
  const { gm, player, campaignId } = await campaignOf(device, { system: 'novarion', houseRules });
  const saved = async () => (await query(gm, 'campaign.get', { campaignId })).houseRules;
  async function savePreset(name) {
    await button(gm, name).click();
    await expect(button(gm, name)).toHaveAttribute('aria-pressed', 'true');
    await button(gm, 'Save changes').click();
    await expect(gm.getByText('Changes saved.')).toBeVisible();
  }
  await Promise.all([gm.goto(`/campaigns/${campaignId}/settings`), player.goto(`/campaigns/${campaignId}`)]);
  await expect(panel(player, 'Briefing')).toContainText(/Class gates: off\s*No class is closed to you/);
  await expect(gm.getByRole('checkbox', { name: 'Class gates' })).toHaveAccessibleDescription(
    /No class is closed/,
  );

  await savePreset('Planetbound');
  expect(await saved()).toMatchObject({ 'starting-ship': false, 'class-gates': true, 'max-terms': null });
  await expect(panel(gm, 'History of the rules')).toContainText('on → off The party has no ship.');
  await gm.reload();
  await savePreset('By the book');
  expect(await saved()).toMatchObject({ 'starting-ship': true, 'interstellar-trade': true });
  await expect(panel(player, 'Briefing')).toContainText('House rulesNone.');
});

test('the shop shows what is owned, and the load that the sheet then has @long', async ({ device }) => {
  const { player, campaignId } = await campaignOf(device, { system: 'novarion' });
  const characterId = await start(player, campaignId);
  const { polity, 'attributes/array': array } = VETERAN;
  await playTo(player, characterId, 'shop', {
    polity,
    'attributes/method': 'array',
    'attributes/array': array,
    'inherent-focus': 'gunslinger',
    outfit: 'package.gunslinger',
  });
  const wire = await wireOf(player);
  await wire.goto(`/characters/${characterId}`);
  await expect(builder(player)).toContainText(/You already have:.*Laser Pistol/);
  await player.getByLabel('Search the shop').fill('cell, type a');
  const cells = builder(player).getByRole('group', { name: 'Power cell, type A' });
  await expect(cells).toContainText(/\d+ owned/);
  const owned = Number(await cells.locator('output').textContent());
  expect(owned).toBeGreaterThanOrEqual(8);
  await button(cells, /^Buy/).click();
  await expect.poll(() => JSON.stringify(wire.inputsOf('character.preview'))).toContain('power-cell');
  await wire.caughtUp();
  await expect(cells.locator('output')).toHaveText(`${owned + 1}`);
  await inspect(player);
  const [, readied, stowed] = /(\d+ of \d+) readied, (\d+ of \d+) stowed/.exec(
    await builder(player).textContent(),
  );

  await press(player, 'Pay for 1 item');
  const items = (await playTo(player, characterId)).sheet.sections.flatMap(({ items }) => items);
  const shown = (label) => items.find((item) => item.label === label).value;
  expect([shown('Readied'), shown('Stowed')]).toEqual([readied, stowed]);
});

test('a GM sees the rules and the values that a move or an adjustment would change @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {});
  const { gm, campaignId } = scene;
  const abilities = { fitness: 5, awareness: 3, creativity: 1, reasoning: 2, influence: 1 };
  const answers = { abilities, 'gimmick/1': 'gimmicks.done' };
  const { id } = await submitted(scene, 'Vex', undefined, answers);
  await mutate(gm, 'campaign.update', { campaignId, houseRules: { events: 'off' } });
  await gm.goto(`/characters/${id}`);
  const stakes = panel(gm, 'What is at stake');
  await button(gm, 'Move it to the current rules').click();
  await expect(stakes).toContainText('Life event: optional → off Nobody rolls on the Events table.');
  await button(gm, 'Leave it as it is').click();

  await button(gm, 'Adjust a number').click();
  await gm.getByLabel('What to adjust').selectOption('ability.fitness');
  await gm.getByLabel('New value').fill('4');
  await expect(stakes.getByRole('row', { name: /^Fitness/ }).getByRole('cell')).toHaveText(['5', '4']);
  await inspect(gm);
});
