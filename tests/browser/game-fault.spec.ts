import { hashOf, hashOfText } from '@/lib/ledger/chain';
import { FAULTY, mended } from '../language/faulty';
import { campaignOf, mutate, playTo, start } from './support/api';
import { builder, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';

test('a life waits at a fault, and goes on once its GM has mended the game @long', async ({ device }) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'custom', game: FAULTY }, PHONE);
  await mutate(gm, 'campaign.update', { campaignId, houseRules: { purse: 5 } });
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'home');
  await Promise.all([gm.goto('/inbox'), player.goto(`/characters/${characterId}`)]);

  await button(player, 'Finish for me').click();
  await button(player, 'Finish it').click();
  await expect(prompt(player)).toHaveText('A fault in the game');
  await expect(builder(player)).toContainText('Line 19: ');
  await expect(button(player, 'Finish for me')).toHaveCount(0);
  await inspect(player);

  const waiting = panel(gm, 'The Long Dark: a fault in the game');
  await expect(waiting).toContainText('Line 19: ');
  const editor = waiting.getByRole('link', { name: 'Mend it in the editor' });
  await expect(editor).toHaveAttribute('href', `/campaigns/${campaignId}/pack?line=19`);
  await inspect(gm);

  const edit = { campaignId, text: mended(FAULTY), base: hashOfText(FAULTY) };
  await mutate(gm, 'pack.publish', {
    campaignId,
    draft: hashOf((await mutate(gm, 'pack.write', edit)).draft),
  });
  await gm.goto(`/campaigns/${campaignId}`);
  await button(gm, 'Let it go on').dblclick();
  await expect(gm.getByText('1 life can go on under the current rules.')).toBeVisible();
  await expect(prompt(player)).toHaveText('Wages');
});
