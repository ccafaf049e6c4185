import { term } from '../systems/novarion/play';
import { campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, choose, press, prompt, result, settled, submit } from './support/builder';
import { button } from './support/people';
import { playOnScreen } from './support/scripted';
import { expect, PHONE, test } from './support/test';
import { CUT, wireOf } from './support/wire';

const middling = (sum) => sum >= 8 && sum <= 13;

/** Three terms in the infantry: promoted, then passed over and hurt, then promoted again. */
const SOLDIER = {
  polity: 'verrane',
  'attributes/method': 'roll',
  ...Object.fromEntries(['str', 'dex', 'con', 'wis', 'cha'].map((id) => [`attribute/${id}`, middling])),
  ...term(1, { 'career/1': 'army', 'entry/1': 8, commission: 7, promotion: 8, learning: 4, 'growth/1': 2 }),
  ...term(1, { benefit: 1, mishap: 9, next: 'stay' }),
  ...term(2, {
    commission: 7,
    promotion: 2,
    learning: 6,
    benefit: 1,
    mishap: 4,
    'mishap-table': 7,
    next: 'stay',
  }),
  ...term(3, { commission: 7, promotion: 8, 'growth/1': 6, benefit: 1, mishap: 9, next: 'leave' }),
  'final-growth': 3,
  class: 'warrior',
  outfit: 'package.soldier',
};

/**
 * Two taps for each of 13 choices that start blank: polity, method, swap, two foci, hobby, career, Free Skill, class,
 * outfit and three crossroads. One for each of 5 that are suggested: three advancements and two Growth tables. One for
 * each of 8 rolls that follow no choice: two Learning, three ends of term, the Mishap, final Growth and hit points. One
 * to unfold the packages, one to leave the shop, and one to submit.
 */
const TAPS = 2 * 13 + 5 + 8 + 3;

test('a three-term Novarion life takes 42 taps on a phone, and shows every roll @long', async ({
  device,
}) => {
  const { player, campaignId } = await campaignOf(device, { system: 'novarion' }, PHONE);
  const characterId = await start(player, campaignId);
  await player.goto(`/characters/${characterId}`);
  await expect(prompt(player)).toBeVisible();
  await result(player).evaluate((status) => {
    Object.assign(window, { taps: 0, totals: [] });
    addEventListener('pointerup', () => window.taps++);
    new MutationObserver(() => {
      const [, said] = /^You rolled (.*?)\./.exec(status.textContent) ?? [];
      if (said) window.totals.push(...said.match(/-?\d+/g).map(Number));
    }).observe(status, { childList: true });
  });

  await playOnScreen(player, SOLDIER, 'term/2/next');
  await test.step('a Mishap leads with its story, on screen, and its odds are folded', async () => {
    await expect(result(player)).toContainText(/Disaster.*Caught something in the trenches.*CON \d+ → \d+/);
    await expect(result(player)).toBeInViewport({ ratio: 1 });
    for (const next of [
      prompt(player),
      builder(player).getByRole('radio').first(),
      button(builder(player), 'Choose one'),
    ])
      await expect(next).toBeInViewport({ ratio: 1 });
    await expect(result(player).getByRole('img', { name: 'Loss' })).toBeVisible();
    await expect(builder(player).getByRole('columnheader', { name: 'Odds' })).toHaveCount(0);
    await expect(button(builder(player), 'Ask for a reroll')).toBeVisible();
  });
  await playOnScreen(player, SOLDIER, 'term/3/growth/1/table');
  await expect(result(player)).toContainText(/Triumph.*Sergeant/);
  await playOnScreen(player, SOLDIER, 'shop');
  await press(player, 'Buy nothing');
  await submit(player, 'Vex');

  const { log } = await query(player, 'character.get', { characterId });
  expect(await player.evaluate(() => ({ taps: window.taps, totals: window.totals }))).toEqual({
    taps: TAPS,
    totals: log.filter(({ kind }) => kind === 'roll').map(({ total }) => total),
  });
});

test('one press chooses and rolls through a lost call, a stale tab and each of the GM’s policies @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  const read = () => query(player, 'character.get', { characterId });
  const setPolicy = (policy) => mutate(gm, 'campaign.update', { campaignId, policy });
  const step = 'higher-education/column';
  await playTo(player, characterId, step, { species: 'human', background: 'military' });
  const takeBack = async () =>
    mutate(player, 'character.undo', { characterId, target: (await read()).undo.seq });
  const wire = await wireOf(player);
  await wire.goto(`/characters/${characterId}`);
  const behind = await device({ storageState: await player.context().storageState() });
  await (await wireOf(behind)).deafen().goto(player.url());

  await test.step('a roll that never arrives leaves the choice made, and the dice to roll', async () => {
    const restore = wire.intercept('character.roll', { call: () => CUT });
    await choose(player, 'Soldier');
    // The page sends a lost call again, so the line stays cut until it has given up.
    await settled(player);
    restore();
    await expect(button(builder(player), 'Roll d6')).toBeVisible();
    await expect(result(player)).toBeEmpty();
  });

  await test.step('a tab that is behind does not roll on a choice that it did not make', async () => {
    await builder(behind)
      .getByRole('radio', { name: /^(?!Soldier)/ })
      .first()
      .check();
    await press(behind, /^Choose and roll/);
    expect((await read()).turn.step).toBe('higher-education/count');
    await behind.close();
  });

  await test.step('with typed dice, the choice waits for them', async () => {
    await setPolicy({ typedDice: true });
    await takeBack();
    await builder(player)
      .getByRole('radio', { name: /^Soldier/ })
      .check();
    await press(player, 'Choose: Soldier');
    await expect(button(player, 'Type in physical dice')).toBeVisible();
  });

  await test.step('where each roll is approved, the result stays above the wait', async () => {
    await mutate(gm, 'review.approveRolls', { characterId, targets: (await read()).waiting });
    await setPolicy({ typedDice: false, mode: 'each-roll' });
    await takeBack();
    await builder(player)
      .getByRole('radio', { name: /^Soldier/ })
      .check();
    await press(player, 'Choose and roll: Soldier');
    await expect(prompt(player)).toHaveText('Waiting for your GM');
    await expect(result(player)).toContainText('You rolled');
    await expect(player.getByText('Something is odd')).toBeHidden();
  });
});
