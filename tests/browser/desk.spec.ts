import { approved, campaignOf, mutate, playTo, query, start, submitted } from './support/api';
import { builder, openLedger, prompt, roll } from './support/builder';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

/** For each system, the step of its first roll, and the title of that roll. */
const FIRST_ROLLS = {
  hardnova: ['early-education/count', 'Early Education: number of rolls'],
  universe: ['potential/1', 'Potentials'],
};

async function atFirstRoll(device, system, policy) {
  const scene = await campaignOf(device, { system, policy }, PHONE);
  const characterId = await start(scene.player, scene.campaignId);
  await playTo(scene.player, characterId, FIRST_ROLLS[system][0]);
  await scene.player.goto(`/characters/${characterId}`);
  return { ...scene, characterId };
}

async function giveReason(page, reason, action) {
  await page.getByLabel(/^Reason/).fill(reason);
  await button(page.getByRole('dialog'), action).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

for (const [system, [step, title]] of Object.entries(FIRST_ROLLS)) {
  test(`${system}: each mode, and each kind of rejection`, async ({ device }) => {
    const { gm, player, campaignId, characterId } = await atFirstRoll(device, system, { mode: 'each-roll' });
    const setMode = (mode) => mutate(gm, 'campaign.update', { campaignId, policy: { mode } });

    await test.step('approving each roll holds the player until the GM has, from the keyboard', async () => {
      await roll(player);
      await expect(prompt(player)).toHaveText('Waiting for your GM');
      await gm.goto('/inbox');
      await expect(gm.getByRole('list', { name: 'Waiting rolls' })).toContainText(title);
      for (const key of ['j', 'a']) await gm.keyboard.press(key);
      await expect(gm.getByText('Nothing awaits you')).toBeVisible();
      await expect(gm.locator('main :focus')).toHaveText(/^Nothing awaits you/);
      await expect(prompt(player)).not.toHaveText('Waiting for your GM');
    });

    await setMode('afterwards');
    await playTo(player, characterId);
    await gm.goto(`/characters/${characterId}`);
    const stakes = panel(gm, 'What is at stake');
    const rejectFirst = () =>
      button(
        gm.getByRole('list', { name: 'Ledger' }).getByRole('listitem').filter({ hasText: title }),
        'Reject',
      )
        .first()
        .click();

    await test.step('a rejection that is given while the player is offline keeps the rest', async () => {
      const wire = await wireOf(player);
      await wire.goto(player.url());
      const reconnect = wire.disconnect();
      await rejectFirst();
      await expect(stakes).toContainText(/Lost: 1 roll.*Kept wherever it still fits: \d+ rolls/);
      await giveReason(gm, 'It fell off the table.', 'Reject the roll');
      reconnect();
      await expect(builder(player)).toContainText(/It fell off the table.*The rest of the life is kept/);
      await roll(player);
      const { log } = await playTo(player, characterId);
      expect(log.filter((line) => line.kind === 'roll' && line.fate === 'voided')).toEqual([]);
    });

    await test.step('sending the character back voids all that follows', async () => {
      const { log } = await query(gm, 'character.get', { characterId });
      const { seq } = log.find((line) => line.step === step && line.fate === 'standing');
      await button(gm.locator(`#entry-${seq}`), 'Reject').click();
      await gm.getByRole('radio', { name: /^Send the character back/ }).check();
      await expect(stakes).toContainText(/Lost: \d+ rolls and \d+ choices/);
      await expect(stakes).not.toContainText('Kept');
      await giveReason(gm, 'From the top.', 'Reject it and send back');
      await expect(builder(player)).toContainText(/From the top.*all that followed is void/);
      expect((await query(gm, 'character.get', { characterId })).waiting).toEqual([]);
    });

    await test.step('on trust, submitting is approval', async () => {
      await setMode('trust');
      await playTo(player, characterId);
      await player.getByLabel('Character name').fill('Vex');
      await button(player, 'Submit to the GM').click();
      await expect(
        player.getByText('This character was approved on trust. Its sheet is in play'),
      ).toBeVisible();
      const rolls = panel(player, 'Roll from this sheet');
      await expect(rolls).toContainText(system === 'universe' ? 'Take a hit' : 'Task roll');
      if (system !== 'universe') return;
      await rolls.getByRole('radio', { name: 'Plain roll' }).check();
      await button(rolls, 'd100').click();
      await expect(button(rolls, 'Roll d100')).toBeVisible();
    });
  });
}

test('a player types dice, takes a mulligan and asks for a change; the GM grants it and rules on a roll @long', async ({
  device,
}) => {
  const { gm, player, characterId } = await atFirstRoll(device, 'hardnova', {
    mulligans: 1,
    typedDice: true,
  });
  await roll(player);
  const mulligan = button(player, /^Take a mulligan/);
  const [left, right] = [await mulligan.boundingBox(), await button(player, 'Finish for me').boundingBox()];
  expect(left.y).toBe(right.y);
  await mulligan.click();
  await button(player, 'Mulligan this roll').click();
  await expect(prompt(player)).toBeFocused();
  await button(player, 'Type in physical dice').click();
  await player.getByLabel('Die 1, a d6').fill('6');
  await button(player, 'Enter these dice').click();
  await expect(panel(player, 'Sheet')).toContainText('Typed dice: Early Education: number of rolls, 6.');

  const ledger = await openLedger(player);
  await expect(ledger).toContainText(/mulligan.*typed dice/);
  await button(ledger.getByRole('listitem').filter({ hasText: 'Species' }), 'Ask to change').click();
  await giveReason(player, 'A misclick.', 'Send the request');
  await expect(ledger.locator(':focus')).toHaveText('you have asked your GM');

  await gm.goto('/');
  await expect(gm.getByRole('main').getByRole('link', { name: /to review$/ })).toBeVisible();
  await gm.getByRole('link', { name: 'Inbox 1 waiting' }).click();
  await expect(panel(gm, 'Request')).toContainText('A misclick.');
  await button(gm, 'Grant it').click();
  await button(gm, 'Reopen the choice').click();
  await expect(prompt(player)).toHaveText('Species');
  await expect(builder(player)).toContainText('Your GM reopened your choice for Species');

  await playTo(player, characterId, 'early-education/1');
  await gm.goto(`/characters/${characterId}`);
  await button(gm, 'Set the next roll').click();
  await gm.getByLabel('Die 1, a d6').fill('2');
  await giveReason(gm, 'As we agreed.', 'Set the result');
  await expect(builder(player)).toContainText('As we agreed.');
  await expect(panel(player, 'Sheet')).toContainText(/GM’s ruling changed/);
});

test('the GM moves a submission to new rules, and adjusts an approved sheet, whose number says why @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {});
  const { gm, player, campaignId } = scene;
  const { id: characterId } = await submitted(scene, 'Vex');
  await mutate(gm, 'campaign.update', { campaignId, houseRules: { 'heroic-abilities': 2 } });
  await Promise.all([gm, player].map((page) => page.goto(`/characters/${characterId}`)));
  await button(gm, 'Move it to the current rules').click();
  await expect(panel(gm, 'What is at stake')).toContainText('The player goes on from Abilities.');
  await button(gm, 'Move it').click();
  await expect(builder(player)).toContainText('You have 2 points still to place.');

  await approved(scene, 'Vex', characterId);
  await button(gm, 'Adjust a number').click();
  await gm.getByLabel('What to adjust').selectOption('ability.fitness');
  await gm.getByLabel('New value').fill('9');
  await giveReason(gm, 'Gene tonic.', 'Adjust the sheet');
  await expect(panel(player, 'Sheet')).toContainText('GM’s adjustment: Fitness set to 9.');
  await button(player, 'What lies behind Fitness').click();
  await expect(player.getByRole('dialog')).toContainText(
    /Abilities.*Fitness \d → 9.*Gene tonic.*Heroic abilities: 2/,
  );
  await player.keyboard.press('Escape');

  await button(player, /^Roll .* task/).click();
  await expect(panel(player, 'Roll from this sheet').getByRole('status')).toContainText(
    /(Passed|Failed), margin/,
  );
  await player.getByRole('radio', { name: 'Plain roll' }).check();
  await player.getByLabel('Dice').fill('2d6!');
  await button(panel(player, 'Roll from this sheet'), /^Roll/).click();
  await expect(player.getByText('"2d6!" is neither dice nor a number.')).toBeVisible();
});

test('the keyboard grants a reroll, and acts on a submission and not on its folded rolls @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {});
  const { gm, player } = scene;
  const { id: characterId, waiting } = await submitted(scene, 'Vex');
  await mutate(player, 'character.request', { characterId, target: waiting.at(-1), reason: 'The cat.' });
  await gm.goto('/inbox');
  await expect(panel(gm, 'Request')).toContainText('The cat.');
  await expect(button(gm, 'Approve character')).toBeInViewport();
  for (const key of ['j', 'r']) await gm.keyboard.press(key);
  await expect(gm.getByRole('dialog')).toHaveAccessibleName('Return this character');
  await gm.keyboard.press('Escape');
  await expect(button(gm, 'Return with a note')).toBeFocused();

  for (const key of ['j', 'a']) await gm.keyboard.press(key);
  await button(gm, 'Grant the reroll').click();
  await player.goto(`/characters/${characterId}`);
  await expect(builder(player)).toContainText(/Your GM granted a reroll of your \d+.*As you asked/);
});
