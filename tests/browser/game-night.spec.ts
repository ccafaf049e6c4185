import { approved, campaignOf, mutate, query } from './support/api';
import { press, prompt } from './support/builder';
import { GUNSLINGER } from './support/gunslinger';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

/** A Warrior with a wild talent's 1 Effort, and no focus that changes how it falls. */
const WARRIOR = {
  ...GUNSLINGER,
  'inherent-focus': 'wild-psychic-talent',
  class: 'warrior',
  'focus/combat': 'gunslinger',
};

async function gameNight(device) {
  const scene = await campaignOf(device, { system: 'novarion', houseRules: { 'class-gates': false } }, PHONE);
  const { id: characterId } = await approved(scene, 'Vex', undefined, WARRIOR);
  await mutate(scene.gm, 'review.adjust', {
    characterId,
    id: 'hit-points',
    value: 30,
    reason: 'A tough one.',
  });
  const wire = await wireOf(scene.player);
  await Promise.all([
    wire.goto(`/characters/${characterId}`),
    scene.gm.goto(`/campaigns/${scene.campaignId}/vitals`),
  ]);
  return { ...scene, characterId, wire, mine: panel(scene.player, 'Vitals'), theirs: panel(scene.gm, 'Vex') };
}

const track = (scope, name) => scope.getByRole('group', { name, exact: true });
const dialog = (page) => page.getByRole('dialog');

/** Expects a track to read the same wherever it is shown. */
async function expectTrack(scopes, name, figure) {
  for (const scope of scopes)
    await expect(track(scope, name).getByText(figure, { exact: true })).toBeVisible();
}

test('a game night on a phone, with the GM watching @long', async ({ device }) => {
  const { gm, player, campaignId, characterId, wire, mine, theirs } = await gameNight(device);
  const both = [mine, theirs];

  await test.step('fast taps all count, and so does the GM’s at the same time', async () => {
    await expect(button(mine, 'Lower Hit points')).toBeInViewport();
    await button(theirs, 'Buttons for Vex').click();
    await Promise.all([
      button(mine, 'Lower Hit points').click({ clickCount: 4 }),
      button(theirs, 'Lower Hit points').click(),
    ]);
    await expectTrack(both, 'Hit points', '25/30');
    await button(theirs, 'Buttons for Vex').click();
  });

  await test.step('a shot is one tap, and the GM sees the magazine go down', async () => {
    await button(panel(player, 'Tap to roll'), 'Roll Laser Pistol').tap();
    await expect(panel(player, 'Your roll')).toContainText(/to hit/);
    await expectTrack(both, 'Laser Pistol', '9/10');
    await button(player, 'Put the roll away').tap();
  });

  await test.step('a tap whose replies are lost counts once', async () => {
    const mend = wire.loseReplies('condition.change');
    await button(mine, 'Lower Laser Pistol').tap();
    await expect(button(mine, 'Send again')).toBeVisible();
    mend();
    await button(mine, 'Send again').tap();
    await expect(button(mine, 'Send again')).toBeHidden();
    await expectTrack(both, 'Laser Pistol', '8/10');
    const margin = await button(mine, 'Reload').evaluate(
      (button) => (button.clientWidth - button.querySelector('span').offsetWidth) / 2,
    );
    expect(margin).toBeGreaterThanOrEqual(3);
    await button(mine, 'Reload').tap();
    await expectTrack(both, 'Laser Pistol', '10/10');
    await expect(track(mine, 'Laser Pistol')).toContainText('7 spare cells');
  });

  await test.step('a cell goes to the party’s stash', async () => {
    const gear = panel(player, 'Gear');
    await button(gear.getByRole('list', { name: 'You have' }), /^Power cell, type A ×7/).tap();
    await button(dialog(player), 'The stash').tap();
    await expect(gear.getByRole('list', { name: 'The party has' })).toContainText('Power cell, type A');
    for (const scope of both) await expect(track(scope, 'Laser Pistol')).toContainText('6 spare cells');
  });

  await test.step('Effort is committed, and the GM ends the scene', async () => {
    await button(mine, 'For the scene').tap();
    await expectTrack(both, 'Effort', '0/1');
    await button(mine, 'Warrior’s ability').tap();
    await expectTrack([theirs], 'Warrior’s ability', '0/1');
    await button(panel(gm, 'For everyone'), 'End the scene').click();
    await expectTrack(both, 'Effort', '1/1');
    await expect(button(mine, 'Warrior’s ability')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('a big hit takes two taps, and a slip is undone', async () => {
    await button(mine, /^Change Hit points/).tap();
    await button(dialog(player), '−20').tap();
    await expectTrack(both, 'Hit points', '5/30');
    await button(mine, /^Change Hit points/).tap();
    await button(dialog(player), '−9').tap();
    for (const scope of both) await expect(scope).toContainText('Mortally wounded');
    await button(mine, 'Died').tap();
    await button(mine, /^Undo: Died/).tap();
    await button(mine, 'Stabilised').tap();
    await button(mine, 'Come round').tap();
    await expectTrack(both, 'Hit points', '1/30');
    await expect(theirs).toContainText('Frail');
  });

  await test.step('the GM names a counter', async () => {
    await button(gm, 'Add a counter').click();
    await gm.getByLabel('Name', { exact: true }).fill('Stress');
    await button(dialog(gm), 'Add a counter').click();
    await button(mine, 'Raise Stress').click({ clickCount: 2 });
    await expectTrack(both, 'Stress', '2');
  });

  await test.step('a night’s rest, and the log of it all', async () => {
    await button(mine, 'Night’s rest').tap();
    await button(dialog(player), /^Fed and well/).tap();
    await expectTrack(both, 'Hit points', '2/30');
    await expect(panel(gm, 'Log').getByRole('listitem').first()).toContainText(
      /Night’s rest: Hit points 1 → 2.*Vex · Ada/,
    );
    const { items } = await query(gm, 'play.feed', { campaignId });
    expect(items.map(({ title }) => title)).toEqual(['Laser Pistol attack']);
    for (const page of [player, gm]) await inspect(page);
  });

  await test.step('the night’s experience brings a level, and the wounds stay', async () => {
    await mutate(gm, 'review.award', { characterId, award: 'xp', amount: 3, reason: 'You lived.' });
    await button(player, 'Spend the award').tap();
    await button(player, 'Finish for me').tap();
    await button(player, 'Finish it').tap();
    await expect(prompt(player)).toHaveText('See how you have grown');
    await expectTrack(both, 'Hit points', '2/30');
    await press(player, 'Submit to the GM');
    await gm.goto('/inbox');
    await button(gm, 'Approve growth').click();
    // How far the maximum rises depends on the foci. The 28 that were lost stay lost.
    const maximum = async () => (await query(player, 'character.file', { characterId })).values['hit-points'];
    await expect.poll(maximum).toBeGreaterThan(30);
    const max = await maximum();
    await expectTrack([mine], 'Hit points', `${max - 28}/${max}`);
  });
});
