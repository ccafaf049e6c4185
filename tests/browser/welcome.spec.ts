import { readFileSync } from 'node:fs';
import { campaignOf, query, signedUp } from './support/api';
import { builder, choose, prompt } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel, PASSWORD, signIn } from './support/people';
import { Server } from './support/server';
import { expect, test } from './support/test';

const link = (page, name) => page.getByRole('link', { name });

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

test('a visitor reads the rules and practises under a house rule, and the server is told nothing', async ({
  device,
}) => {
  const page = await device(NARROW);
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.goto('/');
  await link(page, 'Read the rules of HardNova 2').click();
  await expect(panel(page, 'The game')).toContainText('Precis Intermedia');
  await expect(page.locator('#ruling-6')).toContainText('already at 8');
  await inspect(page);

  await link(page, 'Roll a practice character').click();
  await button(page, 'Heroic').click();
  await button(page, 'Roll a practice character').click();
  await choose(page, 'Human');
  await page.reload();
  await expect(builder(page)).toContainText('Divide 16 points.');
  await inspect(page);
  expect((await downloaded(page, 'Download')).ledger).toMatchObject([
    { origin: 'practice' },
    { value: 'human' },
  ]);

  await button(page, 'Finish for me').click();
  await button(page, 'Finish it').click();
  await expect(prompt(page)).toHaveText('Practice complete', { timeout: 120_000 });
  await expect(button(page, /Submit/)).toHaveCount(0);

  await button(page, 'Roll another').click();
  await button(page, 'Discard it').click();
  await button(page, 'Roll a practice character').click();
  await expect(prompt(page)).toHaveText('Species');
  expect(calls).toEqual([]);
});

test('the front page tells a life, which can be paused, and is still under reduced motion @long', async ({
  device,
}) => {
  const page = await device({ ...NARROW, reducedMotion: 'no-preference' });
  const life = page.getByRole('region', { name: 'A life being lived' });
  const beats = life.locator('ol > li');
  await page.clock.install();
  await page.goto('/');
  await expect(life).toContainText('Stars Without Number');
  await expect(life).toContainText('Not from the book');
  await expect(beats.nth(await beats.count())).toBeAttached();

  async function staysStill() {
    await expect(button(life, 'Play')).toBeVisible();
    const told = await beats.allTextContents();
    await page.clock.runFor(20_000);
    await button(life, 'What happens next').click();
    await expect(beats).toHaveCount(told.length + 1);
    expect((await beats.allTextContents()).slice(0, -1)).toEqual(told);
  }
  await button(life, 'Pause').click();
  await button(life, 'Watch a life in Novarion Sector').click();
  await staysStill();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await staysStill();
  await inspect(page, ['light', 'dark']);
});

test('a player reads their campaign’s rules and practises under them, at the cost of no attempt @long', async ({
  device,
}) => {
  const { player, campaignId } = await campaignOf(device, { houseRules: { 'heroic-skills': 10 } });
  await player.goto(`/campaigns/${campaignId}`);
  await link(player, 'Rules and tables').click();
  await expect(panel(player, 'House rules')).toContainText('in force: 10');
  await link(player, 'Practise under these rules').click();
  await button(player, 'Roll a practice character').click();
  await choose(player, 'Human');
  expect((await downloaded(player, 'Download')).rules.houseRules['heroic-skills']).toBe(10);
  expect((await query(player, 'campaign.get', { campaignId })).me.attempts).toBe(0);
});

test('an account is renamed, given a new password, downloaded and deleted @long', async ({ device }) => {
  const [phone, laptop] = [await signedUp(await device(NARROW), 'Ada'), await device()];
  await laptop.goto('/sign-in');
  await signIn(laptop, (await query(phone, 'account.get')).login);
  await expect(button(laptop, 'Sign out')).toBeVisible();

  await phone.goto('/');
  await link(phone, 'Account: Ada').click();
  await phone.getByLabel('Display name').fill('Ada L.');
  await button(phone, 'Save name').click();
  await expect(link(phone, 'Account: Ada L.')).toBeVisible();

  await phone.getByLabel('Current password').fill(PASSWORD);
  await phone.getByLabel('New password').fill('a new way home');
  await button(phone, 'Change password').click();
  await expect(panel(phone, 'Password')).toContainText('your other devices are signed out');
  await inspect(phone);
  expect(await query(laptop, 'account.me')).toBeNull();
  expect((await downloaded(phone, 'Download my data')).account.name).toBe('Ada L.');

  await button(phone, 'Delete my account').click();
  await phone.getByLabel('Your password').fill('a new way home');
  await button(phone, 'Delete it for good').click();
  await expect(link(phone, 'Start a campaign')).toBeVisible();
});

test('a demo is entered with one click, and no other server is @long', async ({ device }) => {
  test.slow();
  const page = await device(NARROW);
  await page.goto('/');
  await expect(button(page, 'Enter as the GM')).toHaveCount(0);

  const demo = await new Server({}, ['--demo']).start();
  try {
    await page.goto(demo.origin);
    await inspect(page);
    await button(page, 'Enter as the GM').click();
    await link(page, /The Long Dark/).click();
    await expect(page.getByText('You are the GM')).toBeVisible();
    await button(page, 'Enter as a player').click();
    await expect(link(page, 'Account: Demo Player')).toBeVisible();
  } finally {
    await demo.dispose();
  }
});
