import AxeBuilder from '@axe-core/playwright';
import {
  builder,
  choose,
  LAST_PROMPT,
  openLedger,
  playUntil,
  proceed,
  prompt,
  roll,
  submit,
} from './support/builder';
import { button, panel, signUp, startCharacter, table } from './support/people';
import { expect, test } from './support/test';

const NARROW = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };

async function inspect(page) {
  await expect(page.getByText('Reading the registry')).toHaveCount(0);
  await expect(page).toHaveTitle(/Muster/);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
    const { violations } = await axe.analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
}

test('every page and prompt meets WCAG 2.2 AA in light and dark, and fits 360 pixels', async ({ device }) => {
  const [gm, player] = [await device(NARROW), await device(NARROW)];
  await gm.goto('/');
  await inspect(gm);
  await gm.goto('/sign-up?next=/campaigns/new');
  await inspect(gm);
  await signUp(gm, 'Morgan');
  await gm.getByLabel('Campaign name').fill('W'.repeat(80));
  await inspect(gm);
  await button(gm, 'Create campaign').click();
  await player.goto(await gm.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await inspect(player);
  await signUp(player, 'A'.repeat(80));
  await inspect(player);

  await startCharacter(player);
  await choose(player, 'Digronian');
  await inspect(player);
  await playUntil(player, 'Family background');
  await inspect(player);
  await playUntil(player, 'Higher Education (');
  await roll(player);
  await inspect(player);
  await proceed(player);
  await playUntil(player, 'Gimmicks');
  await inspect(player);
  await playUntil(player, LAST_PROMPT);
  await submit(player, 'M'.repeat(80));
  await openLedger(player);
  await inspect(player);

  await expect(panel(gm, 'Characters')).toContainText('submitted');
  await inspect(gm);
  await panel(gm, 'Characters').getByRole('link').click();
  await expect(button(gm, 'Approve character')).toBeVisible();
  await inspect(gm);
  await button(gm, 'Reject').first().click();
  await inspect(gm);
  await gm.goto('/');
  await inspect(gm);
});

test('a prompt takes the focus, and can be answered by keyboard alone', async ({ device }) => {
  const { player } = await table(device);
  await expect(prompt(player)).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await player.keyboard.press(key);
  await expect(builder(player).getByRole('heading', { name: 'Abilities' })).toBeFocused();
  await expect(panel(player, 'Sheet')).toContainText('Centaurian');
});
