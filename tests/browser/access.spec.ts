import { builder, choose, LAST_PROMPT, openLedger, playUntil, prompt, roll, submit } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel, signUp, startCharacter } from './support/people';
import { table } from './support/table';
import { expect, test } from './support/test';

const BOTH = ['light', 'dark'];

test('every page and prompt meets WCAG 2.2 AA in light and dark, and fits 360 pixels', async ({ device }) => {
  const [gm, player] = [await device(NARROW), await device(NARROW)];
  await gm.goto('/');
  await inspect(gm, BOTH);
  await gm.goto('/sign-up?next=/campaigns/new');
  await inspect(gm, BOTH);
  await signUp(gm, 'Morgan');
  await gm.getByLabel('Campaign name').fill('W'.repeat(80));
  await inspect(gm, BOTH);
  await button(gm, 'Create campaign').click();
  await player.goto(await gm.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await inspect(player, BOTH);
  await signUp(player, 'A'.repeat(80));
  await inspect(player, BOTH);

  await startCharacter(player);
  await choose(player, 'Digronian');
  await inspect(player, BOTH);
  await playUntil(player, 'Family background');
  await inspect(player, BOTH);
  await playUntil(player, 'Higher Education (');
  await roll(player);
  await inspect(player, BOTH);
  await playUntil(player, 'Gimmicks');
  await inspect(player, BOTH);
  await playUntil(player, LAST_PROMPT);
  await submit(player, 'M'.repeat(80));
  await openLedger(player);
  await inspect(player, BOTH);

  await expect(panel(gm, 'Characters')).toContainText('submitted');
  await inspect(gm, BOTH);
  await panel(gm, 'Characters').getByRole('link').click();
  await expect(button(gm, 'Approve character')).toBeVisible();
  await inspect(gm, BOTH);
  await button(gm, 'Reject').first().click();
  await inspect(gm, BOTH);
  await gm.goto('/');
  await inspect(gm, BOTH);
});

test('a prompt takes the focus, and can be answered by keyboard alone @long', async ({ device }) => {
  const { player } = await table(device);
  await expect(prompt(player)).toBeFocused();
  // Past the hope, "Suggest one" and the search box.
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Enter']) await player.keyboard.press(key);
  await expect(builder(player).getByRole('heading', { name: 'Abilities' })).toBeFocused();
  await expect(panel(player, 'Sheet')).toContainText('Centaurian');
});
