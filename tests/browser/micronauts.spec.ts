import { campaignOf } from './support/api';
import { builder, LAST_PROMPT, prompt, settled } from './support/builder';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const NARROW = { viewport: { width: 390, height: 844 } };

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Presses a key until the element has the focus. */
async function reach(locator, key = 'Tab') {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    if (presses > 80) throw new Error(`${key} does not reach ${locator}`);
    await locator.page().keyboard.press(key);
  }
}

async function activate(locator, key = 'Enter') {
  await reach(locator);
  await locator.page().keyboard.press(key);
}

async function select(group, name) {
  await reach(group.getByRole('radio', { disabled: false }).first());
  const radio = group.getByRole('radio', { name });
  await reach(radio, 'ArrowRight');
  await group.page().keyboard.press('Space');
}

test('a persona is made by keyboard alone at phone width, and the GM sees its pool arrive', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'micronauts' }, NARROW);
  const { keyboard } = player;

  async function at(title) {
    await expect(prompt(player).filter({ hasText: title })).toBeFocused();
    await settled(player);
  }

  async function choose(title, option) {
    await at(title);
    await select(builder(player).getByRole('radiogroup'), option);
    await keyboard.press('Enter');
  }

  async function type(label, text) {
    await reach(builder(player).getByLabel(label));
    await keyboard.type(text);
  }

  await player.goto(`/campaigns/${campaignId}`);
  await activate(button(player, 'Start a character'));
  await choose('Species', /^Homeworlder/);
  for (const batch of ['Attributes', 'Talents', 'Identity', 'Racial']) {
    await at(`${batch} batch`);
    for (const [place, slot] of (await builder(player).getByRole('radiogroup').all()).entries()) {
      // Each takes the die that Tab lands on or one to its right, and hands nothing back.
      await select(slot, ['D12', 'D10', 'D8', 'D6', 'D4'][place]);
    }
    await activate(button(player, 'Confirm these'));
  }
  await choose('Calling', /^Mechanic/);
  await choose('Fate', /^Sidekick/);
  await choose('Signature weapon', /^A blast weapon/);
  await choose('Signature armour', /^None/);
  await at('Name your weapon');
  await type(/weapon/i, 'Lasersonic');
  await keyboard.press('Enter');
  await at('Background');
  await type('Allies', 'Ana\nBen\nCy\nDi\nEd\nFlo');
  await expect(builder(player).getByRole('alert')).toContainText(/five|5/);
  await activate(button(player, 'Write it down'));
  await at(LAST_PROMPT);
  await type('Character name', 'Kit Farlight');
  await keyboard.press('Enter');

  await gm.goto('/inbox');
  await button(gm.getByRole('article', { name: 'Kit Farlight' }), 'Approve character').click();
  await gm.goto(`/campaigns/${campaignId}/play`);

  // Agility has its own D12 and, as a Homeworlder's first Racial trait, a Racial D12. Duel has its D10 alone.
  const roller = panel(player, 'Roll from this sheet');
  for (const trait of [/^Agility/, /^Duel/])
    await activate(roller.getByRole('checkbox', { name: trait }), 'Space');
  await activate(button(roller, /^Roll Agility-Duel/));
  const arrived = panel(gm, 'Rolls in play').getByRole('listitem');
  await expect(arrived).toContainText(/Ada · Kit Farlight.*Agility-Duel D12 \+ D12 \+ D10/);
  await expect(arrived.locator('.underline')).toHaveText('D12');
  const dice = await arrived
    .getByRole('img', { name: /showing/ })
    .evaluateAll((each) => each.map((die) => die.ariaLabel));
  const highest = Math.max(...dice.map((label) => Number(/showing (\d+)/.exec(label)[1])));
  for (const place of [arrived, roller]) await expect(place).toContainText(`Task Roll of ${highest}`);

  await button(arrived, 'Reject').click();
  await gm.getByLabel('Reason, for the table').fill('Not your turn.');
  await button(gm, 'Reject the roll').click();
  await player.goto(`/campaigns/${campaignId}`);
  await expect(panel(player, 'Rolls in play')).toContainText(/rejected.*Not your turn/);

  await button(gm, 'Add extras').click();
  await gm.getByLabel('Name of the group').fill('Dog Soldiers');
  await button(gm, 'Add the group').click();
  await button(gm, /^Roll Rabble/).click();
  await expect(panel(player, 'Rolls in play').getByRole('listitem').first()).toContainText(
    'Morgan · Dog Soldiers',
  );
});
