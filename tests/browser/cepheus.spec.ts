import { term } from '../systems/cepheus/life';
import { campaignOf, playTo, query, start } from './support/api';
import { builder, result, unfolded } from './support/builder';
import { inspect } from './support/inspect';
import { button } from './support/people';
import { playOnScreen, rollAs } from './support/scripted';
import { expect, PHONE, test } from './support/test';

const average = (sum) => sum >= 6 && sum <= 8;

/** One good term in the Navy, and then one too many. Every roll that could turn the life is loaded. */
const UNLUCKY = {
  'characteristic/int': average,
  ...term(1, { career: 'navy', qualify: 8, survival: 8, 'commission/try': 'decline' }),
  ...term(1, { 'skill/1': 1, reenlist: 8, next: 'stay' }),
  ...term(2, { survival: 2 }),
};

test('a Cepheus player gambles on another term and dies, and the GM still sees it @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'cepheus' }, PHONE);
  const characterId = await start(player, campaignId);
  await player.goto(`/characters/${characterId}`);
  await rollAs(player, UNLUCKY);
  await playTo(player, characterId, 'term/1/career');
  await player.reload();

  // With no DM, Int 6+ is 26 ways in 36, and Int 5+ is 30.
  await (await unfolded(player, 'radio', /^Navy/)).check();
  await expect(builder(player).locator('label:has(:checked)')).toContainText(
    /Qualify\s*72%\s*Survival\s*83%/,
  );
  await inspect(player);

  await playOnScreen(player, UNLUCKY, 'term/1/next');
  await expect(builder(player)).toContainText(/Coming through the term\s*83%/);
  await playOnScreen(player, UNLUCKY, 'term/2/survival');
  await rollAs(player, UNLUCKY);
  await expect(result(player)).toContainText('Killed');
  await expect(builder(player)).toContainText('it costs you no attempt');
  await expect(button(player, /Submit/)).toHaveCount(0);
  await inspect(player);
  const { values } = await query(player, 'character.file', { characterId });
  expect(values).toMatchObject({ dead: true, careers: ['navy', 'navy'] });

  await gm.goto('/inbox');
  await expect(gm.getByRole('article')).toContainText('died in service');
});
