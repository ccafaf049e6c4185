import { campaignOf, mutate, query, start } from './support/api';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { CUT, wireOf } from './support/wire';

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a comment survives a reload and a lost reply, and is counted in a tab’s title until it is read @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  const wire = await wireOf(player);
  await gm.clock.install();
  await Promise.all([gm.goto(`/campaigns/${campaignId}`), wire.goto(`/characters/${characterId}`)]);

  await button(player, /^Comments/).click();
  await player.getByLabel('Write to the GMs').fill('May I be a <b>spy</b>?');
  await wire.goto(player.url());
  await button(player, /^Comments.*unsent/).click();
  const restore = wire.intercept('comment.post', { reply: () => restore() && CUT });
  await button(player, 'Send').click();
  await expect(player.getByLabel('Write to the GMs')).toHaveValue('');
  expect(wire.inputsOf('comment.post')).toHaveLength(2);
  expect((await query(gm, 'comment.list', { characterId })).items).toHaveLength(1);

  await expect(panel(gm, 'Characters')).toContainText('1 new comment');
  await expect(gm).toHaveTitle(/^\(1\) [^(]/);
  await gm.getByRole('link', { name: 'Inbox 1 waiting' }).click();
  await expect(gm).toHaveTitle('(1) Inbox · Muster');
  await panel(gm, 'New comments').getByRole('link').click();
  await expect(gm.getByRole('log')).toContainText(/Ada.*new.*May I be a <b>spy<\/b>\?/);
  await expect(gm).toHaveTitle(/^[^(]/);
  await gm.getByLabel('Write to Ada').fill('A small one.');
  await gm.keyboard.press('Control+Enter');
  await expect(player.getByRole('log')).toContainText('A small one.');
  await inspect(player, ['light', 'dark']);

  await setHidden(gm, true);
  await mutate(player, 'comment.post', { characterId, text: 'Thank you!' });
  await gm.clock.fastForward(20_000);
  await expect(gm).toHaveTitle(/^\(1\) /);
  await expect(gm.getByRole('log')).not.toContainText('Thank you!');
  await setHidden(gm, false);
  await expect(gm.getByRole('log')).toContainText('Thank you!');
  await expect(gm).toHaveTitle(/^[^(]/);
});
