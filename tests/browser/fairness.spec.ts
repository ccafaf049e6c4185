import { readFileSync } from 'node:fs';
import { builder, download, roll } from './support/builder';
import { button } from './support/people';
import { bufferingProxy } from './support/proxy';
import { FIRST_ROLL, table } from './support/table';
import { expect, test } from './support/test';
import { CUT, wireOf } from './support/wire';

async function atFirstRoll(device) {
  const scene = await table(device, { at: FIRST_ROLL });
  const wire = await wireOf(scene.player);
  await wire.goto(scene.player.url());
  return { ...scene, wire };
}

test('the nonce is kept through failures and a reload, so refusing a roll gains a server nothing @long', async ({
  device,
}) => {
  const { player, wire } = await atFirstRoll(device);
  const restore = wire.intercept('character.roll', { call: () => CUT });
  await button(player, 'Roll d6').click();
  await expect(builder(player)).toContainText('The server could not be reached.');
  const nonces = wire.inputsOf('character.roll').map(({ nonce }) => nonce);
  restore();
  await player.reload();
  await roll(player);

  const { ledger } = JSON.parse(readFileSync(await download(player), 'utf8'));
  expect(nonces.length).toBeGreaterThan(1);
  expect(new Set(nonces)).toEqual(new Set([ledger.at(-1).nonce]));
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('the browser warns when a roll was made with a nonce that is not its own @long', async ({ device }) => {
  const { player, wire } = await atFirstRoll(device);
  wire.intercept('character.roll', { call: (input) => ({ ...input, nonce: 'ab'.repeat(16) }) });
  await roll(player);
  await expect(player.getByText('without the random number that this browser sent')).toBeVisible();
  await button(player, 'Dismiss this warning').click();
  await expect(player.getByText('Something is odd')).toBeHidden();
});

test('a roll from a stale tab of the same browser raises no warning @long', async ({ device }) => {
  const { player } = await table(device, { at: FIRST_ROLL });
  const stale = await player.context().newPage();
  await (await wireOf(stale)).deafen().goto(player.url());
  await roll(player);
  await button(stale, 'Roll d6').click();
  await expect(stale.getByText('already been made')).toBeVisible();
  for (const tab of [stale, player]) await expect(tab.getByText('Something is odd')).toBeHidden();
});

test('a face that was changed on its way raises the alarm', async ({ device, server }) => {
  const { gm, player } = await table(device, { at: FIRST_ROLL });
  await roll(player);
  const changed = (text) =>
    text.replaceAll(/(faces\\?":\[)(\d)\]/g, (_, before, face) => `${before}${(face % 6) + 1}]`);
  (await wireOf(gm)).intercept('character.get', { reply: changed });
  await gm.reload();
  await expect(gm.getByText('fails its check')).toBeVisible();

  // A character's page comes with its ledger.
  const proxy = await bufferingProxy(server, { passesSockets: true, changePage: changed });
  try {
    await gm.goto(player.url().replace(server.origin, proxy.origin));
    await expect(button(gm, 'Check failed')).toBeVisible();
  } finally {
    proxy.close();
  }
});
