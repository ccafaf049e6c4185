import { campaignOf, mutate, playTo, start } from './support/api';
import { builder, choose, confirmPoints, prompt, raise, roll } from './support/builder';
import { loadDice } from './support/loaded-dice';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const COLONIST = { profession: 'colonist', 'declared-years': '20' };

const row = (page, name) => builder(page).getByRole('group', { name, exact: true });

test('a player uses prodigy and specialist, and switching them off binds only the next character', async ({
  device,
  server,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'universe' });

  async function switchRules(on) {
    await gm.goto(`/campaigns/${campaignId}/settings`);
    for (const rule of ['Prodigy', 'Specialist']) await gm.getByLabel(rule, { exact: true }).setChecked(on);
    await button(gm, 'Save changes').click();
    await expect(gm.getByText('Changes saved.')).toBeVisible();
  }

  /** Opens a new character at its initial skills, with at least two points for them. */
  async function atInitialSkills() {
    const characterId = await start(player, campaignId);
    await playTo(player, characterId, 'wealth');
    await player.goto(`/characters/${characterId}`);
    await loadDice(player, server, (sums) => sums['initial-points'] >= 6);
    await roll(player);
    await expect(prompt(player)).toHaveText('Fields of study');
    await expect(panel(player, 'What this leads to')).toContainText(/Colonist\s*100%/);
    await playTo(player, characterId, 'initial-skills');
    await expect(prompt(player)).toHaveText('Initial skills');
    return characterId;
  }

  async function spendRest() {
    for (const each of await builder(player)
      .getByRole('button', { name: /^Raise/ })
      .all()) {
      if (
        await builder(player)
          .getByText(/^0 of \d+ points left/)
          .isVisible()
      )
        break;
      await each.click();
    }
  }

  await switchRules(true);
  const first = await atInitialSkills();
  await expect(builder(player)).toContainText('House rule. Prodigy: on.');
  await raise(player, { Blades: 2 });
  await spendRest();
  await confirmPoints(player);

  await playTo(player, first, 'profession');
  await choose(player, 'Colonist');
  await choose(player, '20 years');
  await roll(player);
  await expect(builder(player)).toContainText('House rule. Specialist: on.');
  await raise(player, {
    Agriculture: 6 - Number(await row(player, 'Agriculture').locator('output').textContent()),
  });

  await expect(row(player, 'Agriculture').locator('output')).toHaveText('6');

  await spendRest();
  await builder(player).getByRole('button', { name: 'Confirm points' }).click();
  const leave = builder(player).getByRole('button', { name: /^Leave \d+ points? unspent/ });
  await expect(leave.or(panel(player, 'Sheet').getByText('changed Agriculture'))).toBeVisible();
  if (await leave.isVisible()) await leave.click();
  const sheet = panel(player, 'Sheet');
  await expect(sheet).toContainText(/Specialist changed Agriculture/);
  const before = await playTo(player, first);

  await switchRules(false);
  await player.reload();
  await expect(sheet).toContainText(/Prodigy changed Blades/);
  expect((await playTo(player, first)).sheet).toEqual(before.sheet);

  const characterId = await atInitialSkills();
  await raise(player, { Blades: 2 });
  await expect(builder(player)).toContainText('needs the house rule Prodigy, which is off');
  await expect(
    mutate(player, 'character.answer', { characterId, step: 'initial-skills', value: { 'skill.blades': 2 } }),
  ).rejects.toThrow('house rule Prodigy');
  const skills = (await playTo(player, characterId, 'skills', COLONIST)).turn.question.rows.find(
    ({ id }) => id === 'skill.agriculture',
  );
  await expect(prompt(player)).toHaveText('Professional skills');
  await raise(player, { Agriculture: 6 - skills.base });
  await expect(builder(player)).toContainText('needs the house rule Specialist, which is off');
  await expect(
    mutate(player, 'character.answer', {
      characterId,
      step: 'skills',
      value: { 'skill.agriculture': 6 - skills.base },
    }),
  ).rejects.toThrow('house rule Specialist');
});
