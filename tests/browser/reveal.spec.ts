import { campaignOf, playTo, query, start } from './support/api';
import { builder } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button } from './support/people';
import { expect, test } from './support/test';

test('the life is revealed, and retold under the name that is typed or taken @long', async ({ device }) => {
  const { player, campaignId } = await campaignOf(device, { system: 'novarion' }, NARROW);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId);
  await player.goto(`/characters/${characterId}`);
  const story = builder(player).getByRole('article', { name: 'Biography' });
  await expect(story).toContainText(/^You began life /);
  await expect(player.getByText(/You began life /)).toHaveCount(1);
  await inspect(player);

  await builder(player).getByLabel('Character name').fill('<b>Kit</b> **Vane**');
  await expect(story).toContainText('<b>Kit</b> **Vane** began life ');
  await button(builder(player), 'she/her').click();
  await expect(story).toContainText(/\bshe\b/i);

  const names = builder(player).getByRole('group', { name: 'Names to choose from' }).getByRole('button');
  const before = await names.allTextContents();
  await button(builder(player), 'Shuffle the names').click();
  await expect(names).not.toHaveText(before);

  const name = await names.first().textContent();
  await names.first().click();
  await expect(story).toContainText(`${name} began life `);
  await button(player, 'Submit to the GM').click();
  await expect(player.getByRole('list', { name: 'Life story' })).toContainText(`${name} began life `);
  await expect
    .poll(() => query(player, 'character.get', { characterId }))
    .toMatchObject({ name, pronouns: 'she/her', status: 'submitted' });
});
