import { playTo, query } from './support/api';
import { builder, choose, prompt, roll } from './support/builder';
import { loadDice } from './support/loaded-dice';
import { button, panel } from './support/people';
import { serverOf } from './support/server';
import { FIRST_ROLL, table } from './support/table';
import { expect, test } from './support/test';
import { CUT, wireOf } from './support/wire';

test('a page that lost its connection says so, and catches up on what it missed', async ({
  device,
  server,
}) => {
  const { gm, player } = await table(device, { at: FIRST_ROLL });
  const wire = await wireOf(gm);
  await wire.goto(gm.url());

  await server.stop();
  await expect(gm.getByText('Connection lost')).toBeVisible();
  const reconnect = wire.disconnect();
  await server.start();
  await roll(player);
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toHaveCount(0);

  reconnect();
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toContainText([FIRST_ROLL.title]);
  await expect(gm.getByText('Connection lost')).toBeHidden();
});

test('a page that met a proxy’s error pages goes live again @long', async ({ device }) => {
  const { gm, player } = await table(device);
  const wire = await wireOf(gm);
  const reconnect = wire.disconnect();
  const badGateway = (route) => route.fulfill({ status: 502, body: 'Bad gateway' });
  await gm.route('**/api/trpc/*', badGateway);
  await gm.reload();
  await expect(gm.getByText('Connection lost')).toBeVisible();
  await choose(player, 'Sligg');
  await gm.unroute('**/api/trpc/*', badGateway);
  reconnect();
  await wire.caughtUp();
  await expect(panel(gm, 'Characters')).toContainText('Sligg');
});

test('a roll whose socket drops is sent again and made once, and a tab fetches nothing that it was just sent', async ({
  device,
}) => {
  const { player, characterId } = await table(device);
  const wire = await wireOf(player);
  await wire.goto(player.url());
  const reads = (path) => wire.inputsOf(path).length;
  const [characterReads, countReads] = [reads('character.get'), reads('inbox.counts')];
  await choose(player, 'Human');
  await expect.poll(() => reads('inbox.counts')).toBeGreaterThan(countReads);
  await wire.caughtUp();
  expect(reads('character.get')).toBe(characterReads);

  await playTo(player, characterId, FIRST_ROLL.step);
  await expect(prompt(player)).toHaveText(FIRST_ROLL.title);
  const restore = wire.intercept('character.roll', { reply: () => restore() && CUT });
  await button(player, 'Roll d6').click();
  await expect.poll(() => reads('character.roll')).toBe(2);
  await expect(builder(player).getByRole('img', { name: /showing/ })).toBeVisible();
  const { ledger } = await query(player, 'character.get', { characterId });
  expect(ledger.filter(({ kind }) => kind === 'roll')).toHaveLength(1);
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('a roll that was made as the connection went is not left marked as failed', async ({ device }) => {
  const { player } = await table(device, { at: FIRST_ROLL });
  const wire = await wireOf(player);
  await wire.goto(player.url());
  let reconnect;
  wire.intercept('character.roll', { reply: () => (reconnect = wire.disconnect()) && CUT });
  await button(player, 'Roll d6').click();
  await expect(builder(player)).toContainText('The server could not be reached.');
  reconnect();
  await expect(builder(player).getByRole('img', { name: /showing/ })).toBeVisible();
  await expect(builder(player)).not.toContainText('The server could not be reached.');
});

test('eight tabs all stay live, and still do when the first is closed @long', async ({ device }) => {
  const { gm, player, characterId } = await table(device);
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    const tab = await gm.context().newPage();
    await tab.goto(player.url());
    await expect(tab.getByRole('heading', { name: 'Ada is at Species' })).toBeVisible();
    tabs.push(tab);
  }
  await choose(player, 'Dashi');
  for (const tab of tabs) await expect(panel(tab, 'Sheet')).toContainText('Dashi');

  await gm.close();
  await playTo(player, characterId, FIRST_ROLL.step);
  for (const tab of tabs)
    await expect(tab.getByRole('heading', { name: 'Ada is at Early Education' })).toBeVisible();
});

test('a tab that is behind cannot roll a step twice, and is brought up to date @long', async ({ device }) => {
  const { gm, player } = await table(device, { at: FIRST_ROLL });
  const behind = await device({ storageState: await player.context().storageState() });
  await (await wireOf(behind)).deafen().goto(player.url());
  await expect(prompt(behind)).toHaveText(FIRST_ROLL.title);
  await loadDice(player, serverOf(player), FIRST_ROLL.leadsToRoll);

  await roll(player);
  await button(behind, 'Roll d6').click();
  await expect(builder(behind)).toContainText('That roll has already been made, and stands.');
  const face = await builder(player)
    .getByRole('img', { name: /showing/ })
    .getAttribute('aria-label');
  await expect(builder(behind).getByRole('img', { name: face })).toBeVisible();
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toHaveCount(1);
  await roll(behind);
  await expect(builder(behind)).not.toContainText('That roll has already been made');
});
