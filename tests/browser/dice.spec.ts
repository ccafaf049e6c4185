import { novarion } from '@/lib/systems/novarion';
import { rowOf } from '../packs/support';
import { campaignOf, playTo, start } from './support/api';
import { builder } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const link = (scope, name) => scope.getByRole('link', { name: new RegExp(`^${name}`) }).first();
const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });

test('a GM pastes a D66 table, and a player rolls it as tens and units @long', async ({ device }) => {
  const { polities, careers } = novarion.pack.tables;
  const career = rowOf(careers, rowOf(polities, 'verrane').fallback);
  const { gm, player, campaignId } = await campaignOf(device, { system: 'novarion' });
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await link(panel(gm, 'Stand-ins to fill in'), 'Careers').click();
  await link(gm, career.name).click();
  // Nobody reaches this target, so the Mishap is certain.
  await field(group(gm, 'Mishap roll'), 'Target').fill('30');
  const dice = field(group(gm, 'Mishaps'), 'Dice');
  await dice.fill('d66+1');
  await expect(group(gm, 'Mishaps')).toContainText('with nothing added');
  await button(group(gm, 'Mishaps'), 'Paste a table').click();
  await field(gm.getByRole('dialog'), 'The table').fill('D66\tEvent\n11-36\tFell.\n41-66\tLost a bet.');
  await button(gm.getByRole('dialog'), 'Use 2 rows').click();
  await expect(dice).toHaveValue('d66');
  await button(gm, 'Check and publish').click();
  await button(gm, 'Publish version 1').click();
  await expect(gm.getByText('Version 1 is published')).toBeVisible();

  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'term/1/mishap-table', {
    polity: 'verrane',
    'term/1/career/1': career.id,
  });
  await player.goto(`/characters/${characterId}`);
  await expect(builder(player).getByRole('row')).toContainText([/Odds/, /11–36.*1\/2/, /41–66.*1\/2/]);
  await button(builder(player), 'Roll d66').click();
  const shown = builder(player).getByRole('img', { name: /showing/ });
  await expect(shown).toHaveCount(2);
  const [tens, units] = await shown.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.at(-1)));
  await expect(builder(player).getByText(`You rolled ${tens}${units}.`).locator('..')).toContainText(
    tens < 4 ? 'Fell.' : 'Lost a bet.',
  );
  await inspect(player);
});

test('a plain roll shows its odds, and the die that it drops', async ({ device }) => {
  const { player, campaignId } = await campaignOf(device, {});
  await player.goto(`/campaigns/${campaignId}/play`);
  await field(player, 'Dice').fill('/r 4d6dl1');
  await expect(player.getByRole('figure', { name: 'Odds of the total' })).toContainText(/17–18\s*6%/);
  await button(player, 'Roll 4d6kh3').click();
  const result = player.getByRole('status').filter({ has: player.getByRole('img', { name: /showing/ }) });
  await expect(result.getByRole('img', { name: /showing \d$/ })).toHaveCount(3);
  await expect(result.getByRole('img', { name: /dropped$/ })).toHaveCount(1);
  await inspect(player, ['light', 'dark']);
});
