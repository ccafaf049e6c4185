import { approved, campaignOf, query } from './support/api';
import { GUNSLINGER } from './support/gunslinger';
import { twice } from './support/hurry';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

test('a phone opens on vitals and attacks, and a tap rolls once @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'novarion', houseRules: { 'class-gates': false } }, PHONE);
  const { player, campaignId } = scene;
  const { id } = await approved(scene, 'Vex', undefined, GUNSLINGER);
  const wire = await wireOf(player);
  await wire.goto(`/characters/${id}`);
  const [tiles, result, dialog] = [
    panel(player, 'Tap to roll'),
    panel(player, 'Your roll'),
    player.getByRole('dialog'),
  ];
  const pistol = button(tiles, 'Roll Laser Pistol');
  const titles = async () =>
    (await query(player, 'play.feed', { campaignId })).items.map(({ title }) => title);
  /** Lets the rest after a roll run out. */
  const later = () => player.clock.fastForward(2_000);

  const touch = await player.context().newCDPSession(player);
  const finger = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  const spotOn = async (locator) => {
    const { x, y } = await locator.boundingBox();
    return { x: x + 20, y: y + 20 };
  };

  await test.step('both are on the first screen', async () => {
    await expect(button(player, 'Lower Hit points')).toBeInViewport({ ratio: 1 });
    await expect(pistol).toBeInViewport({ ratio: 1 });
    await player.clock.install();
  });

  await test.step('a hold explains, and neither it nor a scroll rolls', async () => {
    const { x, y } = await spotOn(pistol);
    await finger('touchStart', { x, y });
    await later();
    await finger('touchEnd');
    await expect(dialog).toContainText('What it means, and what led to it.');
    await expect(dialog.getByRole('term').first()).toContainText('Laser Pistol');
    await player.keyboard.press('Escape');
    await later();
    // Sent together, so that a busy machine cannot make a hold of it.
    await Promise.all([
      finger('touchStart', { x, y }),
      ...[40, 80, 120].map((up) => finger('touchMove', { x, y: y - up })),
      finger('touchEnd'),
    ]);
    await expect.poll(() => player.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(result).toBeHidden();
    expect(await titles()).toEqual([]);
  });

  await test.step('a slow double tap is one shot', async () => {
    await pistol.click({ trial: true });
    const tap = () => pistol.dispatchEvent('click');
    await twice(player, tap, () => result.getByText(/to hit, \d+ damage/).isVisible(), 700);
    await expect(result).toBeInViewport({ ratio: 1 });
    await expect(result).toContainText('Laser Pistol 10 → 9');
    expect(await titles()).toEqual(['Laser Pistol attack']);
    await expect(button(player, 'Reload')).toBeVisible();
    const [tile, dock] = [await pistol.boundingBox(), await result.boundingBox()];
    expect(tile.y + tile.height).toBeLessThan(dock.y);
    await inspect(player);
  });

  await test.step('a tap whose reply is lost is not rolled again', async () => {
    await later();
    const save = button(tiles, 'Roll Physical');
    const mend = wire.loseReplies('play.make');
    await save.tap();
    await expect(result.getByRole('alert')).toBeVisible();
    mend();
    await later();
    await save.tap();
    await expect(result).toContainText('Physical save');
    expect(await titles()).toEqual(['Physical save', 'Laser Pistol attack']);
  });

  await test.step('the sheet rolls too, and another attribute is within reach', async () => {
    await later();
    await button(panel(player, 'Sheet'), 'Roll Shoot').tap();
    await expect(result).toContainText('DEX/Shoot check');
    await later();
    await button(result, 'Roll again, with options').tap();
    await dialog.getByLabel('Attribute').selectOption('wis');
    await dialog.getByLabel('Modifier').fill('2');
    await later();
    await button(dialog, /^Roll WIS/).tap();
    await expect(result).toContainText(/WIS\/Shoot check.*modifier \+2/);
    await expect(dialog).toBeHidden();
  });
});
