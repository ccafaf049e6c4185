import { campaignOf, mutate, query, signedUp } from './support/api';
import { inspect } from './support/inspect';
import { button, panel, signIn, signUp } from './support/people';
import { Server } from './support/server';
import { expect, PHONE, test } from './support/test';
import { wireOf } from './support/wire';

const wayBack = (page) => page.getByRole('dialog', { name: 'You are signed out' });

const loginOf = async (page) => (await query(page, 'account.get')).login;

test('a tab hears that it is signed out, and signs in again with what was typed kept', async ({ device }) => {
  const { gm, campaignId } = await campaignOf(device, {}, undefined, PHONE);
  const login = await loginOf(gm);
  await gm.goto(`/campaigns/${campaignId}/settings`);
  // Typed in a dialog, of which no draft is stored.
  await button(gm, /^Delete/).click();
  const typed = gm.getByRole('dialog').getByRole('textbox');
  await typed.fill('The Long');

  await mutate(gm, 'account.signOutEverywhere');
  await expect(wayBack(gm)).toBeVisible();
  await inspect(gm);
  await gm.keyboard.press('Escape');
  await signIn(wayBack(gm), login);
  await expect(wayBack(gm)).toBeHidden();
  await expect(typed).toHaveValue('The Long');
  await expect(gm).toHaveURL(new RegExp(`${campaignId}/settings$`));
});

test('with no news, a command or a query leads to the way back in', async ({ device }) => {
  const page = await signedUp(await device(), 'Ada');
  const login = await loginOf(page);
  await (await wireOf(page)).deafen().goto('/account');
  await page.getByLabel('Display name').fill('Ada L.');

  await page.context().clearCookies();
  await button(page, 'Save name').click();
  await signIn(wayBack(page), login);
  await expect(page.getByLabel('Display name')).toHaveValue('Ada L.');
  await button(page, 'Save name').click();
  await expect(page.getByRole('link', { name: 'Account: Ada L.' })).toBeVisible();

  await page.context().clearCookies();
  await button(page, 'Download my data').click();
  await signIn(wayBack(page), login);
  await expect(wayBack(page)).toBeHidden();

  await page.context().clearCookies();
  // The page asks nothing new while the question that followed signing in is still under way.
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(wayBack(page)).toBeVisible({ timeout: 1_000 });
  }).toPass({ timeout: 30_000 });
});

test('a second tab follows a sign-out, and another account inherits nothing of it', async ({ device }) => {
  const [first, bo] = [await signedUp(await device(), 'Ada'), await signedUp(await device(), 'Bo')];
  const second = await first.context().newPage();
  await Promise.all([first.goto('/'), second.goto('/account')]);
  await second.getByLabel('Current password').fill('Ada’s secret');
  await button(first, 'Sign out').click();
  await expect(first.getByRole('link', { name: 'Sign in' })).toBeVisible();

  await signIn(wayBack(second), await loginOf(bo));
  await expect(second.getByRole('link', { name: 'Account: Bo' })).toBeVisible();
  await expect(second.getByLabel('Current password')).toHaveValue('');
});

test('the header’s link keeps the invitation, and a namesake of the GM is told of their number @long', async ({
  device,
}) => {
  const { token } = await campaignOf(device, {});
  const page = await device(PHONE);
  await page.goto(`/join/${token}`);
  const signInLink = page.getByRole('navigation').getByRole('link', { name: 'Sign in' });
  await signInLink.click();
  await expect(page).toHaveURL(/\/sign-in\?next=/);
  await expect(signInLink).toHaveAttribute('href', `/sign-in?next=%2Fjoin%2F${token}`);
  await button(page, 'Create an account').click();
  await signUp(page, 'Morgan');
  await button(page, 'Join as Morgan').click();
  await expect(page.getByText('You appear here as Morgan (2)')).toBeVisible();
  await expect(panel(page, 'At the table').getByRole('listitem')).toHaveText([
    'Morgan GM',
    'Ada',
    'Morgan (2)',
  ]);
  await inspect(page);
});

test('a cancelled Discord sign-in keeps the invitation @long', async ({ device }) => {
  const server = await new Server({ DISCORD_CLIENT_ID: 'id', DISCORD_CLIENT_SECRET: 'secret' }).start();
  try {
    const there = () => device({ baseURL: server.origin });
    const { token, player } = await campaignOf(there, {});
    const page = await there();
    // Stands in for Discord's page, on which Cancel is pressed.
    await page.route('**/api/auth/signin/discord*', async (route) => {
      const response = await route.fetch({
        url: route.request().url().replace(server.origin, server.loopback),
        headers: { ...(await route.request().allHeaders()), host: new URL(server.origin).host },
      });
      const asked = new URL((await response.json()).url).searchParams;
      const url = `${asked.get('redirect_uri')}?error=access_denied&state=${asked.get('state')}`;
      await route.fulfill({ response, json: { url } });
    });
    await page.goto(`/join/${token}`);
    await button(page, 'Continue with Discord').click();
    await expect(page.getByText('That sign-in did not go through')).toBeVisible();
    await signIn(page, await loginOf(player));
    await expect(page).toHaveURL(`${server.origin}/join/${token}`);
  } finally {
    await server.dispose();
  }
});
