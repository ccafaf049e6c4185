import { campaignOf, mutate, playTo, query, signedUp, start } from './support/api';
import { choose } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, PHONE, test } from './support/test';

const LINE = 'Kira shared her <notes> with me.';

test('two of three players connect, the third sees it, and the GM rejects the event @long', async ({
  device,
}) => {
  const details = { policy: { openTable: true }, houseRules: { connections: true } };
  const { gm, player: ada, campaignId, token } = await campaignOf(device, details, PHONE);
  const [bo, cy] = await Promise.all(['Bo', 'Cy'].map(async (name) => signedUp(await device(), name)));
  for (const player of [bo, cy]) await mutate(player, 'invite.accept', { token });
  const [vex, kira] = [
    await start(ada, campaignId),
    await start(bo, campaignId),
    await start(cy, campaignId),
  ];
  const { log } = await playTo(ada, vex);
  await playTo(bo, kira);
  await mutate(ada, 'character.write', { characterId: vex, name: 'Vex' });
  await mutate(bo, 'character.write', { characterId: kira, name: 'Kira' });
  const { submission } = (await mutate(bo, 'character.submit', { characterId: kira })).character;
  await mutate(gm, 'review.approve', { characterId: kira, target: submission });
  const valuesOfKira = async () => (await query(bo, 'character.file', { characterId: kira })).values;
  const before = await valuesOfKira();
  const roll = log.find(({ kind, story }) => kind === 'roll' && story.length > 0);
  const event = roll.story.join(' ');
  await Promise.all([
    ada.goto(`/characters/${vex}`),
    bo.goto(`/characters/${kira}`),
    cy.goto(`/campaigns/${campaignId}/party`),
    gm.goto(`/characters/${vex}`),
  ]);
  const storyOf = (page) =>
    page.getByRole('list', { name: 'Life story' }).or(page.getByRole('article', { name: 'Biography' }));

  await test.step('Ada adds a line to an event, and offers Kira a part in it', async () => {
    await button(ada, 'Add your own lines').click();
    await button(ada, `Add a line to: ${event}`).click();
    await ada.getByLabel(`Your line about: ${event}`).fill('I hated every minute.');
    await button(ada.getByRole('dialog'), 'Save').click();
    await expect(storyOf(ada)).toContainText('I hated every minute.');

    await button(ada, 'Offer a part').click();
    await ada.getByRole('radio', { name: event }).check();
    await ada.getByLabel('Who was there?').selectOption(kira);
    await ada.getByLabel('What was their part?').fill(LINE);
    await button(ada, 'Send the offer').dblclick();
    await expect(panel(ada, 'Connections').getByRole('heading', { name: 'Offered to Kira' })).toHaveCount(1);
  });

  await test.step('Bo, already approved, accepts and takes the benefit', async () => {
    await bo.getByRole('link', { name: '1 offer for you' }).click();
    await button(panel(bo, 'Connections'), 'Accept').click();
    await bo.getByLabel('What it taught you').selectOption({ index: 1 });
    await button(bo, 'Take it').click();
    await expect(panel(bo, 'Sheet')).toContainText('By a house rule, it earned');
    expect(await valuesOfKira()).not.toEqual(before);
    for (const page of [ada, bo]) {
      await expect(storyOf(page)).toContainText(LINE);
      await expect(panel(page, 'Sheet')).toContainText(LINE);
    }
    await inspect(bo);
  });

  await test.step('Cy sees it on the party page', async () => {
    await expect(panel(cy, 'Connections').getByRole('listitem')).toContainText(['Vex and Kira']);
    await expect(panel(cy, 'Connections').locator('svg path')).toHaveCount(1);
  });

  await test.step('the GM is warned and rejects the roll, which leaves nothing on any page', async () => {
    await button(gm.locator(`#entry-${roll.seq}`), 'Reject').click();
    await expect(panel(gm, 'What is at stake')).toContainText('This ends a connection with Kira');
    await gm.getByLabel('Reason, for the player').fill('It fell off the table.');
    await button(gm, 'Reject the roll').click();

    await expect(panel(bo, 'Connections')).toContainText('no longer part of their life');
    await expect(panel(cy, 'Connections')).toContainText('None yet');
    for (const page of [ada, bo, cy, gm]) await expect(page.getByRole('main')).not.toContainText(LINE);
    expect(await valuesOfKira()).toEqual(before);

    await playTo(ada, vex);
    await expect(storyOf(ada)).not.toContainText('I hated every minute.');
    await button(ada, 'Add your own lines').click();
    await expect(panel(ada, 'Set aside')).toContainText('I hated every minute.');
  });
});

test('a practice character keeps the people that its player names @long', async ({ device }) => {
  const page = await device(PHONE);
  await page.goto('/practice/hardnova');
  await button(page, 'Roll a practice character').click();
  await choose(page, 'Human');
  await button(page, 'Name contacts').click();
  await page.getByRole('textbox', { name: 'Acquaintances' }).fill('Old Marrow');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(panel(page, 'Sheet')).toContainText('Old Marrow');
  await page.reload();
  await expect(panel(page, 'Sheet')).toContainText('Old Marrow');
});
