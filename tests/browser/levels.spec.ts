import { approved, campaignOf, query } from './support/api';
import { builder, choose, prompt, roll } from './support/builder';
import { button } from './support/people';
import { expect, PHONE, test } from './support/test';

/** Answers that are open whatever the dice do. Two terms cannot lift the array's 7 to the highest score. */
const WARRIOR = {
  polity: 'verrane',
  'attributes/method': 'array',
  'attributes/array': { str: 2, dex: 1, con: 3, int: 4, wis: 5, cha: 6 },
  'inherent-focus': 'gunslinger',
  class: 'warrior',
  'focus/combat': 'gunslinger',
};

test('a Novarion character gains a level on a phone @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'novarion', houseRules: { 'max-terms': 2 } }, PHONE);
  const { gm, player } = scene;
  const { id: characterId } = await approved(scene, 'Vex', undefined, WARRIOR);
  await Promise.all([gm, player].map((page) => page.goto(`/characters/${characterId}`)));

  await button(gm, 'Make an award').click();
  await gm.getByLabel(/^What it is for/).fill('The heist');
  await button(gm, 'Give the award').click();

  await button(player, 'Spend the award').click();
  await expect(prompt(player)).toHaveText('Level 2: hit points');
  await roll(player);
  await expect(builder(player)).toContainText('You have 3 points for anything.');
  await choose(player, 'Charisma');
  await expect(builder(player)).toContainText('You have 2 points for anything.');
  await choose(player, 'Save the rest');
  await choose(player, 'Ironhide');
  await button(player, /^Submit/).click();
  await button(gm, /^Approve (the )?growth/).click();

  await expect(player.getByRole('list', { name: 'Life story' })).toContainText('level 2');
  await expect
    .poll(async () => (await query(player, 'character.file', { characterId })).values)
    .toMatchObject({
      level: 2,
      xp: 3,
      'attack-bonus': 2,
      boosts: 1,
      'skill-points': 2,
      'focus.ironhide': 1,
    });
});
