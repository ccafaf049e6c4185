import { campaignOf, playTo, start } from './support/api';
import { roll } from './support/builder';
import { inspect } from './support/inspect';
import { panel } from './support/people';
import { bufferingProxy } from './support/proxy';
import { FIRST_ROLL } from './support/table';
import { expect, PHONE, test } from './support/test';

const POLLING = 'this page refreshes itself every few seconds';

/** Resolves once a socket of the page has brought it news. */
const hearsNews = (page) =>
  new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('"scope"') && resolve()),
    ),
  );

/** A GM and a player at the first roll, with a proxy in front of the server for as long as the work lasts. */
async function behind(device, server, options, work) {
  const { gm, player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, FIRST_ROLL.step, { species: 'human' });
  const proxy = await bufferingProxy(server, options);
  try {
    const live = Promise.all([gm, player].map(hearsNews));
    await gm.goto(`${proxy.origin}/campaigns/${campaignId}`);
    await player.goto(`${proxy.origin}/characters/${characterId}`);
    await work({ gm, player, proxy, live, rolls: panel(gm, 'Live rolls').getByRole('listitem') });
  } finally {
    proxy.close();
  }
}

test('behind a proxy that holds replies back, a roll and its news go over sockets', ({ device, server }) =>
  behind(device, server, { passesSockets: true }, async ({ gm, player, proxy, live, rolls }) => {
    await live;
    await roll(player);
    await expect(rolls).toContainText([FIRST_ROLL.title]);
    expect(proxy.paths.filter((path) => path.includes('character.roll'))).toEqual([]);
    for (const page of [gm, player]) await expect(page.getByText(POLLING)).toBeHidden();
  }));

test('behind a proxy that passes no sockets, pages work, refresh themselves and say so, until it does', ({
  device,
  server,
}) =>
  behind(device, server, { passesSockets: false }, async ({ gm, player, proxy, live, rolls }) => {
    for (const page of [gm, player]) await expect(page.getByText(POLLING)).toBeVisible();
    await inspect(player);
    await roll(player);
    await expect(rolls).toContainText([FIRST_ROLL.title]);
    expect(proxy.paths).toContain('/api/trpc/character.roll');

    proxy.passesSockets = true;
    await live;
    for (const page of [gm, player]) await expect(page.getByText(POLLING)).toBeHidden();
  }));
