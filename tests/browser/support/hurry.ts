import { expect } from '@playwright/test';

/**
 * Acts, and acts again `gap` milliseconds later by the page's clock, once `moved` holds. That clock is held still
 * meanwhile, so a busy machine cannot stretch the gap.
 */
export async function twice(page, act, moved, gap = 300) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
  await act();
  let spent = 0;
  async function tick() {
    // The page needs its timers, to send a call and to draw the reply.
    for (const end = Math.min(spent + 3, gap); spent < end; spent++) await page.clock.runFor(1);
    return moved();
  }
  await expect.poll(tick, { intervals: [700] }).toBe(true);
  await page.clock.runFor(gap - spent);
  await act();
  await page.clock.runFor(1_000);
  await page.clock.resume();
}

/**
 * Taps a button twice on the same spot, the second time once the button `next` is under the finger. A new prompt's
 * button is `settling`: it is there, but not yet ready.
 */
export async function doubleTap(
  locator,
  next,
  { moved = async () => true, gap = 300, settling = false } = {},
) {
  const page = locator.page();
  await locator.click({ trial: true });
  // A bar that sticks to the bottom edge stays under the finger, however the page above it changes.
  await locator.evaluate((element) => {
    if (element.closest('.sticky')) scrollBy(0, element.getBoundingClientRect().bottom - innerHeight - 100);
  });
  const box = await locator.boundingBox();
  const spot = { x: box.x + box.width * 0.75, y: box.y + box.height / 2 };
  const underFinger = async () =>
    (await moved()) &&
    next.evaluateAll(
      (buttons, { x, y, settling }) =>
        buttons.some(
          (each) => (settling || !each.ariaDisabled) && document.elementsFromPoint(x, y).includes(each),
        ),
      { ...spot, settling },
    );
  await twice(page, () => page.touchscreen.tap(spot.x, spot.y), underFinger, gap);
}
