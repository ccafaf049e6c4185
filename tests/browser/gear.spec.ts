import { approved, campaignOf, mutate, query } from './support/api';
import { GUNSLINGER } from './support/gunslinger';
import { twice } from './support/hurry';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

test('shopping, readying and sharing on a phone @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'novarion' }, PHONE);
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await approved(scene, 'Vex', undefined, GUNSLINGER);
  await mutate(gm, 'review.adjust', { characterId, id: 'credits-left', value: 1000, reason: 'A windfall.' });
  const wire = await wireOf(player);
  await Promise.all([wire.goto(`/characters/${characterId}`), gm.goto(`/campaigns/${campaignId}/party`)]);
  const [gear, stash] = [panel(player, 'Gear').first(), panel(gm, 'Stash and purse')];
  const dialog = player.getByRole('dialog');
  const cash = button(gear, /^Cash/);

  await test.step('a purchase whose reply is lost is paid for once', async () => {
    await button(gear, 'Shop').tap();
    await dialog.getByRole('searchbox').fill('tightbeam');
    await button(dialog, 'Buy Tightbeam link unit').tap();
    await expect(dialog).toContainText('0 credits left');
    await inspect(player);
    const mend = wire.loseReplies('condition.change');
    await button(dialog, 'Pay for 1 item').tap();
    await expect(button(dialog, 'Send again')).toBeVisible();
    mend();
    await button(dialog, 'Send again').tap();
    await expect(cash).toHaveText('Cash 0 credits');
  });

  await test.step('a double tap readies a thing once, and that is undone', async () => {
    await button(gear, 'Stowed: Tightbeam link unit').dblclick();
    await expect(button(gear, 'Readied: Tightbeam link unit')).toBeVisible();
    await button(gear, /^Undo: Readied/).tap();
    await expect(button(gear, 'Stowed: Tightbeam link unit')).toBeVisible();
  });

  await test.step('what one has not got is refused, and what is shared is seen at once', async () => {
    await cash.tap();
    await dialog.getByLabel('How many credits').fill('5');
    await button(dialog, 'Spend').tap();
    await expect(dialog).toContainText('That takes 5 credits. You have 0 credits.');
    await button(dialog, 'Gain').tap();
    await expect(cash).toHaveText('Cash 5 credits');
    await button(gear, /^Power cell, type A/).tap();
    await button(dialog, 'One more').click({ clickCount: 2 });
    await button(dialog, 'The stash').dblclick();
    await expect(stash).toContainText('Power cell, type A ×3');
    await button(gear.getByRole('list', { name: 'The party has' }), /^Power cell/).tap();
    await button(dialog, 'Take').tap();
    for (const scope of [stash, gear]) await expect(scope).toContainText('Power cell, type A ×2');
    for (const page of [player, gm]) await inspect(page);
  });

  await test.step('a slow double click on a new month pays one pension', async () => {
    await mutate(gm, 'review.adjust', { characterId, id: 'pension', value: 77, reason: 'Long service.' });
    await gm.clock.install();
    await gm.goto(`/campaigns/${campaignId}/play`);
    await gm.getByRole('radio', { name: 'New month' }).check();
    const call = button(gm, 'New month');
    await call.click({ trial: true });
    const paid = gm.getByRole('status').getByText('Pensions are paid');
    await twice(
      gm,
      () => call.dispatchEvent('click'),
      () => paid.isVisible(),
      700,
    );
    await expect(call).toBeEnabled();
    const { items } = await query(gm, 'play.feed', { campaignId });
    expect(items.map(({ title }) => title)).toEqual(['New month']);
    await expect(cash).toHaveText('Cash 82 credits');
  });
});

test('a dead character’s gear is passed on, and a counter is renamed @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'novarion' }, PHONE);
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await approved(scene, 'Vex', undefined, GUNSLINGER);
  await mutate(gm, 'condition.change', { campaignId, move: 'add-counter', name: 'Stres', order: 'first' });
  await gm.goto(`/campaigns/${campaignId}/vitals`);
  await button(gm, 'Rename a counter').click();
  await gm.getByRole('dialog').getByLabel('New name').fill('Stress');
  await button(gm.getByRole('dialog'), 'Rename a counter').click();
  await expect(panel(gm, 'Vex')).toContainText('Stress');

  await mutate(gm, 'review.markDead', { characterId });
  await player.goto(`/characters/${characterId}`);
  const gear = panel(player, 'Gear').first();
  await button(gear, /^Power cell, type A/).tap();
  await button(player.getByRole('dialog'), 'The stash').tap();
  await expect(gear).toContainText('Put in the stash');
  await inspect(player);
  await button(gm, /^Undo: Put in the stash/).click();
  await expect(panel(gm, 'Log')).toContainText('undone by');
  expect((await query(gm, 'condition.stash', { campaignId })).things).toEqual([]);
});
