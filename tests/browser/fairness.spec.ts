import { readFileSync } from 'node:fs';
import { builder, download, roll } from './support/builder';
import { button } from './support/people';
import { FIRST_ROLL, table } from './support/table';
import { expect, test } from './support/test';

const ROLL = '**/character.roll*';

const atFirstRoll = (device) => table(device, { at: FIRST_ROLL });

test('the nonce is kept through failures and a reload, so refusing a roll gains a server nothing @long', async ({
  device,
}) => {
  const { player } = await atFirstRoll(device);
  const nonces = [];
  await player.route(ROLL, (route) => {
    nonces.push(route.request().postDataJSON()[0].nonce);
    return route.abort();
  });
  await button(player, 'Roll d6').click();
  await expect(builder(player)).toContainText('The server could not be reached.');
  await player.unrouteAll();
  await player.reload();
  await roll(player);

  const { ledger } = JSON.parse(readFileSync(await download(player), 'utf8'));
  expect(nonces.length).toBeGreaterThan(1);
  expect(new Set(nonces)).toEqual(new Set([ledger.at(-1).nonce]));
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('the browser warns when a roll was made with a nonce that is not its own @long', async ({ device }) => {
  const { player } = await atFirstRoll(device);
  await player.route(ROLL, (route) => {
    const [input] = Object.values(route.request().postDataJSON());
    return route.continue({ postData: { 0: { ...input, nonce: 'ab'.repeat(16) } } });
  });
  await roll(player);
  await expect(player.getByText('without the random number that this browser sent')).toBeVisible();
  await button(player, 'Dismiss this warning').click();
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('a face that was changed on its way raises the alarm', async ({ device, server }) => {
  const { gm, player } = await atFirstRoll(device);
  await roll(player);
  await gm.route('**/*character.get*', async (route) => {
    const url = route.request().url().replace(server.origin, server.loopback);
    const response = await route.fetch({ url, headers: await route.request().allHeaders() });
    const body = (await response.text()).replaceAll(
      /"faces":\[(\d)\]/g,
      (_, face) => `"faces":[${(face % 6) + 1}]`,
    );
    await route.fulfill({ response, body });
  });
  await gm.reload();
  await expect(gm.getByText('fails its check')).toBeVisible();
  await gm.goto(player.url());
  await expect(button(gm, 'Check failed')).toBeVisible();
  await gm.unrouteAll({ behavior: 'ignoreErrors' });
});
