import { playTo } from './support/api';
import { builder, choose, prompt, roll } from './support/builder';
import { button, panel } from './support/people';
import { FIRST_ROLL, table } from './support/table';
import { expect, test } from './support/test';

test('a page that lost its connection says so, and catches up on what it missed', async ({
  device,
  server,
}) => {
  const { gm, player } = await table(device, { at: FIRST_ROLL });

  await gm.route('**/live.changes*', (route) => route.abort());
  await server.stop();
  await expect(gm.getByText('Connection lost')).toBeVisible();
  await server.start();
  await roll(player);
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toHaveCount(0);

  await gm.unrouteAll();
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toContainText([FIRST_ROLL.title]);
  await expect(gm.getByText('Connection lost')).toBeHidden();
});

test('a stream that met a proxy’s error page is opened again @long', async ({ device }) => {
  const { gm, player } = await table(device);
  await gm.route('**/live.changes*', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  await gm.reload();
  await expect(gm.getByText('Connection lost')).toBeVisible();
  await choose(player, 'Sligg');
  await gm.unrouteAll();
  await expect(panel(gm, 'Characters')).toContainText('Sligg');
});

test('eight tabs all stay live, and still do when the first is closed', async ({ device }) => {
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
  await behind.route('**/live.changes*', (route) => route.abort());
  await behind.goto(player.url());
  await expect(behind.getByText('Connection lost')).toBeVisible();
  await expect(prompt(behind)).toHaveText(FIRST_ROLL.title);

  await roll(player);
  await button(behind, 'Roll d6').click();
  await expect(builder(behind)).toContainText('That roll has already been made, and stands.');
  const face = await builder(player)
    .getByRole('img', { name: /showing/ })
    .getAttribute('aria-label');
  await expect(builder(behind).getByRole('img', { name: face })).toBeVisible();
  await expect(panel(gm, 'Live rolls').getByRole('listitem')).toHaveCount(1);
});
