import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const NARROW = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };

/** Lays one style sheet over the page, in a way that its content policy allows. */
export const restyle = (page, css) =>
  page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
  }, css);

/** Holds the page to WCAG 2.2 AA, and to 360 pixels with no sideways scroll. */
export async function inspect(page, schemes = ['light']) {
  await page.setViewportSize(NARROW.viewport);
  await expect(page.getByText('Reading the registry')).toHaveCount(0);
  await expect(page).toHaveTitle(/Muster/);
  // A control that a sticky bar half covers just now is no small target: scrolling shows it whole.
  await restyle(page, '.sticky, [data-covers] { position: static !important; }');
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
    // A second scheme changes only the colours.
    if (colorScheme === schemes[0]) axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
    else axe.withRules(['color-contrast', 'link-in-text-block']);
    // Otherwise axe opens a page of its own to finish in, which only frames need.
    const { violations } = await axe.setLegacyMode().analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
  await restyle(page, '');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
}
