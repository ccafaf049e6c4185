import { approved, campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, choose, prompt, roll } from './support/builder';
import { button, panel } from './support/people';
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
  const characterPage = gm.url();
  await gm.goto('/inbox');
  await expect(gm.getByRole('article')).toContainText('growing');
  await expect(panel(gm, 'To review')).not.toContainText(/draft|approved/);
  await gm.goto(characterPage);
  await choose(player, 'Charisma');
  await expect(builder(player)).toContainText('You have 2 points for anything.');
  await choose(player, 'Save the rest');
  await choose(player, 'Ironhide');
  await button(player, /^Submit/).click();
  await gm.getByRole('link', { name: 'Growth to review' }).click();
  await expect(panel(gm, 'Growth is ready for your verdict')).toBeInViewport();
  await button(gm, /^Approve (the )?growth/).click();
  await expect(panel(player, 'Sheet')).toContainText('Level 2 Warrior');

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

test('a double tap commits one Effort, and a return that is due is at hand @long', async ({ device }) => {
  const scene = await campaignOf(device, { system: 'novarion', houseRules: { 'class-gates': false } }, PHONE);
  const { gm, player, campaignId } = scene;
  const characterId = await start(player, campaignId);
  const answers = {
    polity: 'freemoor',
    'attributes/method': 'array',
    'attributes/array': { str: 6, dex: 5, con: 4, int: 2, wis: 3, cha: 1 },
    'inherent-focus': 'alert',
    'term/1/advancement': 'decline',
    'term/1/next': 'leave',
    class: 'psychic',
  };
  const rule = (step, faces) => mutate(gm, 'review.setRoll', { characterId, step, faces, reason: 'Set' });
  await playTo(player, characterId, 'term/1/career/1', answers);
  await mutate(player, 'character.answer', { characterId, step: 'term/1/career/1', value: 'merchant' });
  await rule('term/1/entry/1', [6, 6]);
  await playTo(player, characterId, 'term/1/benefit', answers);
  // With CHA's +1, this is a Far Trader Share.
  await rule('term/1/benefit', [3]);
  await approved(scene, 'Tam', characterId, answers);
  await mutate(gm, 'review.adjust', { characterId, id: 'attribute.wis', value: 18, reason: 'Wise' });
  await player.goto(`/characters/${characterId}`);

  await button(player, 'For the scene').dblclick();
  await button(player, 'For the day').click();
  await expect(player.getByRole('group', { name: 'Effort' })).toContainText('1 for the scene, 1 for the day');

  await gm.goto(`/campaigns/${campaignId}/play`);
  await gm.getByRole('radio', { name: 'New month' }).check();
  await button(gm, 'New month').click();
  const due = button(panel(player, 'Tap to roll'), /^Share returns/);
  await due.tap();
  await expect(panel(player, 'Your roll')).toContainText('Far Trader Share #1');
  await expect(due).toHaveCount(0);
});
