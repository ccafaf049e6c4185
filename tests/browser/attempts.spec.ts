import { campaignOf, mutate, playTo, query, signedUp, start, submitted } from './support/api';
import { inspect } from './support/inspect';
import { button, panel, PASSWORD } from './support/people';
import { expect, test } from './support/test';

async function abandoned({ player, campaignId }) {
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'early-education/count');
  await mutate(player, 'character.abandon', { characterId });
}

test('a GM sees the attempts that were dropped, compares them, and is told of a second account @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {});
  const { gm, player, campaignId, token } = scene;
  const { id } = await submitted(scene, 'Vex');
  await gm.goto('/inbox');
  const card = gm.getByRole('article', { name: 'Vex' });
  await expect(card).toContainText('The only attempt by its player.');
  await player.goto(`/characters/${id}`);
  for (let made = 0; made < 5; made++) await abandoned(scene);
  for (const place of [card, player.getByRole('main')])
    await expect(place).toContainText('Attempt 1 of 6 by its player. The others: 5 abandoned.');

  await card.getByRole('link', { name: 'Compare them' }).click();
  await expect(panel(gm, 'Side by side').getByRole('columnheader')).toHaveText([
    /Vex.*Attempt 1.*submitted/,
    ...[2, 3, 4, 5, 6].map((attempt) => new RegExp(`Attempt ${attempt}.*abandoned`)),
  ]);
  await inspect(gm);

  await mutate(player, 'account.delete', { confirmation: PASSWORD });
  const anew = await signedUp(await device(), 'Nova');
  await mutate(anew, 'invite.accept', { token });
  await submitted({ player: anew, campaignId }, 'Lucky');
  await gm.goto('/inbox');
  const lucky = gm.getByRole('article', { name: 'Lucky' });
  await expect(lucky).toContainText(/A former member deleted their account.*6 dropped attempts.*Nova joined/);
  await inspect(gm);
  await lucky.getByRole('link', { name: '6 dropped attempts' }).click();
  await expect(gm.getByRole('heading', { name: 'Attempts by A former member' })).toBeVisible();
});

test('a GM builds a character, hands it over, and chooses to give the notes too @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, {});
  const characterId = await start(gm, campaignId);
  await mutate(gm, 'character.write', { characterId, notes: 'Raised on a tug.' });
  const { me } = await query(player, 'campaign.get', { campaignId });
  await mutate(gm, 'review.handOver', { characterId, to: me.id });
  await Promise.all([gm, player].map((page) => page.goto(`/characters/${characterId}`)));
  await expect(panel(player, 'Sheet')).toBeVisible();
  await expect(player.getByText('Raised on a tug.')).toHaveCount(0);

  await expect(panel(gm, 'Notes from before the hand-over')).toContainText('Raised on a tug.');
  await inspect(gm);
  await button(gm, 'Give them to Ada').click();
  await button(gm, 'Give them').click();
  await expect(panel(player, 'Sheet')).toContainText('Raised on a tug.');
  await expect(panel(gm, 'Notes from before the hand-over')).toHaveCount(0);
});

test('removing a player leaves the GM a new link, and the old one dead', async ({ device }) => {
  const { gm, player, campaignId, token } = await campaignOf(device, {});
  await gm.goto(`/campaigns/${campaignId}/members`);
  const link = gm.getByRole('textbox', { name: 'Invite link' });
  await expect(link).toHaveValue(new RegExp(token));
  await gm.getByText('Manage').click();
  await button(gm, 'Remove').click();
  await button(gm, 'Remove them').click();
  await expect(link).not.toHaveValue(new RegExp(token));

  await player.goto(`/join/${token}`);
  await expect(player.getByText('This invite link is not valid')).toBeVisible();
  await player.goto(await link.inputValue());
  await expect(player.getByRole('heading', { name: 'The Long Dark' })).toBeVisible();
});
