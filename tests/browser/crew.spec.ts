import { campaignOf, mutate, playTo, signedUp, start, submitted } from './support/api';
import { builder, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { FIRST_ROLL } from './support/table';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

const strip = (page) => panel(page, 'Latest from the crew');
const rowOf = (page, name) => panel(page, 'The crew').locator('summary').filter({ hasText: name });

/** Notes, at every frame and every change of the page, each place that the element is in and each holder of the focus. */
const watch = (locator) =>
  locator.evaluateHandle((element) => {
    const [places, focused] = [new Set(), new Set()];
    function look() {
      places.add(JSON.stringify([element.getBoundingClientRect(), scrollY]));
      focused.add(document.activeElement);
    }
    const everyFrame = () => (look(), requestAnimationFrame(everyFrame));
    everyFrame();
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    addEventListener('focusin', look);
    return () => ({ places: [...places], focused: focused.size });
  });

test('the crew comes, rolls, reacts and is closed, and never moves a phone’s button or focus @long', async ({
  device,
}) => {
  const {
    gm,
    player: ada,
    campaignId,
    token,
  } = await campaignOf(device, { policy: { openTable: true } }, PHONE);
  const hers = await start(ada, campaignId);
  await playTo(ada, hers, FIRST_ROLL.step, { species: 'human' });
  const wire = await wireOf(ada);
  await wire.goto(`/characters/${hers}`);
  await expect(strip(ada)).toContainText('No other player has joined yet.');
  await expect(prompt(ada)).toBeFocused();
  await ada.evaluate(() => document.fonts.ready);
  await ada.evaluate(() => scrollTo(0, 300));
  await expect(strip(ada)).toBeInViewport({ ratio: 1 });
  const seen = await watch(button(builder(ada), 'Roll d6'));

  const bo = await signedUp(await device(), 'Bo');
  await mutate(bo, 'invite.accept', { token });
  const characterId = await start(bo, campaignId);
  const bosWire = await wireOf(bo);
  await bosWire.goto(`/characters/${characterId}`);
  await expect(rowOf(ada, 'Bo')).toContainText('here');
  await wire.caughtUp();

  const calls = wire.calls.length;
  await mutate(bo, 'character.write', { characterId, name: 'Vexillia' });
  const { log } = await playTo(bo, characterId, 'abilities', { species: 'human' });
  const born = log.at(-1).story.join(' ');
  await expect(strip(ada)).toContainText(born);
  await expect(rowOf(ada, 'Bo')).toContainText('Vexillia');
  expect(wire.calls.slice(calls)).toEqual([]);

  // As a finger does it: Playwright's own tap would scroll first.
  const { x, y } = await button(strip(ada), 'Cheer').boundingBox();
  await ada.touchscreen.tap(x + 20, y + 18);
  await expect(button(strip(ada), 'Cheer, from Ada')).toHaveAttribute('aria-pressed', 'true');
  await expect(strip(bo)).toContainText(born);
  await expect(strip(bo).locator('span', { has: bo.getByRole('img', { name: 'Cheer' }) })).toHaveText('Ada');
  await mutate(bo, 'character.undo', { characterId, target: log.at(-1).seq });
  await expect(strip(ada)).not.toContainText(born);
  await expect(strip(bo).getByRole('img', { name: 'Cheer' })).toBeHidden();

  const reconnect = bosWire.disconnect();
  await expect(rowOf(ada, 'Bo')).toContainText('away');
  reconnect();
  await expect(rowOf(ada, 'Bo')).toContainText('here');

  await submitted({ player: bo, campaignId }, 'Vexillia', characterId);
  await expect(rowOf(ada, 'Bo')).toContainText('With the GM');
  await expect(rowOf(bo, 'Ada')).toContainText('Early Education');
  await expect(button(strip(bo), 'Cheer')).toBeVisible();
  await rowOf(bo, 'Ada').click();
  await inspect(bo, ['light', 'dark']);

  await mutate(gm, 'campaign.update', { campaignId, policy: { openTable: false } });
  await expect(strip(ada)).toHaveText('The GM has closed the table.');
  await expect(ada.locator('body')).not.toContainText(/Vexillia|With the GM/);
  expect(await seen.evaluate((report) => report())).toEqual({ places: [expect.any(String)], focused: 1 });

  const html = await ada.evaluate(async () => (await fetch(location.href)).text());
  expect([html.includes(hers), html.includes(characterId), html.includes('Vexillia')]).toEqual([
    true,
    false,
    false,
  ]);
  await button(builder(ada), 'Roll d6').tap();
  await expect(strip(ada)).toBeHidden();
});
