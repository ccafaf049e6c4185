import { VETERAN } from '../systems/novarion/ledger';
import { approved, campaignOf, playTo, query, start } from './support/api';
import { builder, press, prompt } from './support/builder';
import { button, panel } from './support/people';
import { playOnScreen, rollAs } from './support/scripted';
import { expect, test } from './support/test';

test('three terms with a failed Entry and a Mishap survive the rejection of a first-term roll', async ({
  device,
}) => {
  const scene = await campaignOf(device, { system: 'novarion' });
  const { gm, player, campaignId } = scene;
  const characterId = await start(player, campaignId);
  const read = () => query(player, 'character.get', { characterId });

  await playTo(player, characterId, 'term/1/career/1', VETERAN);
  await player.goto(`/characters/${characterId}`);
  await expect(builder(player)).toContainText(
    /Entry\s*\d+%.*Commission\s*\d+%.*Promotion\s*\d+%.*Mishap\s*\d+%/,
  );
  await playOnScreen(player, VETERAN, 'term/1/career/2');
  await expect(prompt(player)).toHaveText('Choose another career');
  await expect(builder(player)).toContainText('−1 on Entry');
  await playOnScreen(player, VETERAN, 'class');
  const story = player.getByRole('list', { name: 'Life story' });
  await expect(story).toContainText(/Term 1.*were turned away.*Term 2.*Term 3/);
  const laterTerms = ({ log }) =>
    log.filter(({ step, fate }) => /^term\/[23]\//.test(step) && fate === 'standing');
  const before = await read();
  expect(laterTerms(before).map(({ step }) => step)).toContain('term/2/mishap-table');

  await gm.goto(`/characters/${characterId}`);
  await button(
    gm.locator(`#entry-${before.log.find(({ step }) => step === 'term/1/learning').seq}`),
    'Reject',
  ).click();
  await gm.getByLabel('Reason, for the player').fill('Cocked die.');
  await button(gm, 'Reject the roll').click();
  await expect(builder(player)).toContainText('Cocked die.');
  await expect(story).not.toContainText('Term 2');
  await rollAs(player, { 'term/1/learning': 8 });
  await expect(prompt(player)).toHaveText('Class');
  await expect(story).toContainText('Term 3');
  expect(laterTerms(await read()).map(({ seq }) => seq)).toEqual(laterTerms(before).map(({ seq }) => seq));

  await playTo(player, characterId, 'shop', { ...VETERAN, outfit: 'credits' });
  await player.getByLabel('Search the shop').fill('small primitive');
  await button(player, /^Buy Small primitive/i).click();
  await expect(builder(player)).toContainText(/credits left Load: \d+ of \d+ readied, \d+ of \d+ stowed/);
  await press(player, 'Pay for 1 item');
  await approved(scene, 'Sergeant Vex', characterId);
  await button(player, /^Roll .*check/i).click();
  await gm.goto(`/campaigns/${campaignId}/play`);
  await expect(panel(gm, 'Rolls in play')).toContainText('Ada · Sergeant Vex');
});
