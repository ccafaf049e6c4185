import { randomUUID } from 'node:crypto';
import { hashOf } from '@/lib/ledger/chain';
import { approved, campaignOf, mutate, playTo, query, start, submitted } from './support/api';
import { builder, press, prompt, raise, result } from './support/builder';
import { doubleTap, twice } from './support/hurry';
import { restyle } from './support/inspect';
import { loadDice } from './support/loaded-dice';
import { button, panel, PASSWORD } from './support/people';
import { serverOf } from './support/server';
import { FIRST_ROLL } from './support/table';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

const LOST = 'The server could not be reached.';

async function open(page, path) {
  await page.clock.install();
  await page.goto(path);
}

test('in the inbox, a double tap and a key struck twice each approve one character @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, { system: 'micronauts' }, undefined, PHONE);
  const { gm, campaignId } = scene;
  for (const name of ['Ash', 'Bex', 'Cy', 'Dex']) await submitted(scene, name);
  const waiting = async () => (await query(gm, 'inbox.get', { campaignId })).counts.submissions;
  const cards = gm.getByRole('article');
  const left = (count) => async () => (await cards.count()) === count;
  await open(gm, '/inbox');
  await expect(cards).toHaveCount(4);

  const approve = button(gm, 'Approve character');
  await doubleTap(approve.first(), approve, { moved: left(3) });
  await cards.first().focus();
  await twice(gm, () => gm.keyboard.press('a'), left(2), 150);
  await expect(cards.first()).toBeFocused();
  await gm.keyboard.press('a');
  await expect(cards).toHaveCount(1);
  expect(await waiting()).toBe(1);
});

test('in the builder, a double tap neither makes the next roll nor skips a result', async ({ device }) => {
  // On a short screen every prompt's button is at the bottom edge.
  const { player, campaignId } = await campaignOf(
    device,
    { system: 'universe' },
    { ...PHONE, viewport: { width: 390, height: 520 } },
  );
  const characterId = await start(player, campaignId);
  const { undo } = await playTo(player, characterId, 'characteristic/st');
  await mutate(player, 'character.undo', { characterId, target: undo.seq });
  await open(player, `/characters/${characterId}`);
  const roll = button(builder(player), /^Roll \d*d\d/);

  await doubleTap(button(builder(player), 'Confirm points'), roll, { gap: 150, settling: true });
  expect((await query(player, 'character.get', { characterId })).turn.step).toBe('characteristic/st');
  await doubleTap(roll, builder(player), { moved: () => roll.isHidden() });
  await expect(player.getByRole('dialog')).toHaveCount(0);
  await expect(result(player)).toBeInViewport();
  await expect(prompt(player)).toHaveText('Profession');
  // Where the dice leave one profession open, it starts as the choice.
  const { options } = (await query(player, 'character.get', { characterId })).turn.question;
  const isForced = options.filter(({ closed }) => !closed).length === 1;
  await expect(builder(player).getByRole('radio', { checked: true })).toHaveCount(isForced ? 1 : 0);
});

test('a tap that meets a late reply does not choose and roll what it brings @long', async ({ device }) => {
  const { player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'employment/count', { species: 'human' });
  await open(player, `/characters/${characterId}`);
  await loadDice(player, serverOf(player), (sums) => sums['employment/count'] > 1);
  await press(player, 'Roll d6');
  await builder(player).getByRole('radio', { disabled: false }).first().check();
  const next = button(builder(player), /^Choose and roll/);
  await next.click({ trial: true });
  // A script's click starts no guard of its own, so it stands for a first tap that was made long ago.
  const presses = [() => next.dispatchEvent('click'), () => next.tap({ force: true })];
  await twice(
    player,
    () => presses.shift()(),
    async () => /job 2/.test(await prompt(player).textContent()),
  );
  await expect(next).toBeEnabled();
  expect((await query(player, 'character.get', { characterId })).turn.step).toBe('employment/2/sector');
  await expect(result(player)).toContainText('Early Employment (');
});

test('a double tap on “Check and publish” opens the check, and neither publishes nor discards @long', async ({
  device,
}) => {
  const { gm, campaignId } = await campaignOf(device, {}, undefined, PHONE);
  const { species } = (await query(gm, 'pack.get', { campaignId })).published.tables;
  const table = { ...species, rows: species.rows.with(0, { ...species.rows[0], off: true }) };
  const edits = [{ id: 'species', base: hashOf(species), table }];
  const { draft } = await mutate(gm, 'pack.save', { campaignId, edits });
  await open(gm, `/campaigns/${campaignId}/pack`);
  await doubleTap(button(gm, 'Check and publish'), gm.locator('[data-backdrop]'));
  await expect(button(gm, 'Publish version 1')).toBeVisible();
  expect(await query(gm, 'pack.get', { campaignId })).toMatchObject({ version: 0, draft });
});

test('a second tap is known by when it was made, however late a busy page hears of it @long', async ({
  device,
}) => {
  const { player, campaignId } = await campaignOf(device, {}, PHONE);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, FIRST_ROLL.step, { species: 'human' });
  await player.goto(`/characters/${characterId}`);
  const roll = button(builder(player), /^Roll \d*d\d/);
  await roll.click({ trial: true });
  await loadDice(player, serverOf(player), FIRST_ROLL.leadsToRoll);
  // Holds the bar still, so that the next Roll comes exactly where this one was.
  await restyle(player, 'section .sticky { position: fixed; inset-inline: 16px; }');
  const { x, y } = await roll.boundingBox();
  const input = await player.context().newCDPSession(player);
  async function pressAt(timestamp) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', {
        type,
        timestamp,
        x: x + 99,
        y: y + 9,
        button: 'left',
        clickCount: 1,
      });
  }
  const began = Date.now() / 1000;
  await pressAt(began);
  await expect(result(player)).toContainText(FIRST_ROLL.title);
  await roll.click({ trial: true });
  await expect(player.locator('.tap-cover')).toHaveCount(0);
  await pressAt(began + 0.3);
  expect(await roll.isEnabled()).toBe(true);
  expect((await query(player, 'character.get', { characterId })).turn.step).toBe('early-education/1');
  await pressAt(Date.now() / 1000);
  await expect(result(player)).toContainText('Early Education (');
});

test('a stepper counts every tap, and a sheet rolls once for a double tap or a lost reply @long', async ({
  device,
}) => {
  const scene = await campaignOf(device, {}, PHONE);
  const { player, campaignId } = scene;
  const characterId = await start(player, campaignId);
  await mutate(player, 'character.answer', { characterId, step: 'species', value: 'human' });
  const wire = await wireOf(player);
  await open(player, `/characters/${characterId}`);
  const fitness = builder(player).getByRole('group', { name: 'Fitness' });
  await raise(player, { Fitness: 1 });
  const level = Number(await fitness.getByRole('status').textContent());
  await doubleTap(button(fitness, 'Raise Fitness'), button(fitness, 'Raise Fitness'));
  await expect(fitness.getByRole('status')).toHaveText(String(level + 2));

  await approved(scene, 'Vex', characterId);
  const made = async () => (await query(player, 'play.ledger', { campaignId })).moves;
  const roll = button(panel(player, 'Roll from this sheet'), /^Roll /);
  await expect(roll).toContainText('task');
  await doubleTap(roll, roll, { moved: async () => (await made()) > 0 });

  const restore = wire.loseReplies('play.make');
  await roll.click();
  await expect(player.getByText(LOST)).toBeVisible();
  restore();
  await roll.click();
  await expect(player.getByText(LOST)).toBeHidden();
  await expect(roll).toBeEnabled();
  expect(await made()).toBe(2);
});

test('after a lost reply, pressing again makes one account, one campaign and one link @long', async ({
  device,
}) => {
  const gm = await device();
  const wire = await wireOf(gm);
  await gm.goto('/sign-up?next=/campaigns/new');
  await gm.getByLabel('Name or email').fill(randomUUID());
  await gm.getByLabel('Password').fill(PASSWORD);
  let restore = wire.loseReplies('account.signUp');
  await button(gm, 'Create account').click();
  await expect(gm.getByText(LOST)).toBeVisible();
  restore();
  await button(gm, 'Create account').click();

  await gm.getByLabel('Campaign name').fill('The Long Dark');
  await button(gm, 'Heroic').click();
  // Passing another system by must not clear this one's house rules.
  await gm.getByRole('radio', { name: /^HardNova/ }).focus();
  for (const key of ['ArrowDown', 'ArrowUp']) await gm.keyboard.press(key);
  await wire.caughtUp();
  restore = wire.loseReplies('campaign.create');
  await button(gm, 'Create campaign').click();
  await expect(gm.getByText(LOST)).toBeVisible();
  restore();
  await gm.reload();
  await button(gm, 'Create campaign').click();
  await expect(gm.getByRole('textbox', { name: 'Invite link' })).toBeVisible();
  const [{ id: campaignId }, ...others] = await query(gm, 'campaign.list');
  expect(others).toEqual([]);
  expect((await query(gm, 'campaign.get', { campaignId })).houseRules['heroic-skills']).toBeGreaterThan(0);

  await wire.goto(`/campaigns/${campaignId}/members`);
  restore = wire.loseReplies('invite.create');
  await button(gm, 'Make a link').click();
  await expect(gm.getByText(LOST)).toBeVisible();
  restore();
  await button(gm, 'Make a link').click();
  await expect(gm.getByText(LOST)).toBeHidden();
  await expect(button(gm, 'Make a link')).toBeEnabled();
  await expect(panel(gm, 'Invite players').getByRole('listitem')).toHaveCount(2);
});
