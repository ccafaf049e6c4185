import { button, openCampaign, signIn, signUp } from './support/people';
import { bufferingProxy } from './support/proxy';
import { Server } from './support/server';
import { expect, test } from './support/test';

const post = (server, path, body, headers = {}) =>
  fetch(`${server.loopback}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
    duplex: 'half',
  });

test('on loopback, the terminal and the invite both say how to let players in', async ({
  device,
  server,
}) => {
  expect(server.output).toContain('npm start -- --host 0.0.0.0');
  expect((await fetch(`${server.loopback}/api/health`)).status).toBe(200);
  const gm = await device({ baseURL: server.loopback });
  await openCampaign(gm);
  await expect(gm.getByText('Only this computer can open the link')).toBeVisible();
  await expect(gm.getByText('npm start -- --host 0.0.0.0')).toBeVisible();
});

test('a declared address goes in the invite, and Discord is offered once its keys are set @long', async ({
  device,
}) => {
  const plain = await device();
  await plain.goto('/sign-in');
  await expect(button(plain, 'Sign in')).toBeVisible();
  await expect(button(plain, 'Continue with Discord')).toHaveCount(0);

  // The declared address is the proxy's, and so not the one that the browser starts at.
  const upstream = {};
  const proxy = await bufferingProxy(upstream, { passesSockets: true });
  const env = {
    MUSTER_PUBLIC_URL: proxy.origin,
    DISCORD_CLIENT_ID: '42',
    DISCORD_CLIENT_SECRET: 'hush',
  };
  const server = await new Server(env).start();
  Object.assign(upstream, { loopback: server.loopback, port: server.port });
  try {
    const page = await device({ baseURL: server.origin });
    // Answered here: the test never reaches Discord.
    await page.route('https://discord.com/**', (route) => route.fulfill({ body: 'Discord' }));
    await page.goto('/sign-in');
    await button(page, 'Continue with Discord').click();
    await page.waitForURL('https://discord.com/**');
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
      client_id: '42',
      scope: 'identify',
      redirect_uri: `${proxy.origin}/api/auth/callback/discord`,
    });
    expect(await openCampaign(page)).toMatch(`${proxy.origin}/join/`);
  } finally {
    proxy.close();
    await server.dispose();
  }
});

test('a request past 4 MB is refused, whether or not it declares its length', async ({ server }) => {
  const body = JSON.stringify({ login: 'x'.repeat(4 * 1024 * 1024) });
  for (const path of ['/api/trpc/account.signUp', '/api/auth/callback/credentials']) {
    for (const sent of [body, new Blob([body]).stream()]) {
      const response = await post(server, path, sent);
      expect(response.status).toBe(413);
      expect((await response.json()).error.message).toBe('A request is at most 4 MB.');
    }
  }
});

test('a form on another site cannot send a command', async ({ server }) => {
  const account = JSON.stringify({ login: 'cross-site', password: 'long enough' });
  expect(
    (await post(server, '/api/trpc/account.signUp', account, { 'content-type': 'text/plain' })).status,
  ).toBe(415);
  expect((await post(server, '/api/trpc/account.signUp', account)).status).toBe(200);
});

test('wrong passwords are throttled, whatever address the client claims @long', async ({ device }) => {
  const page = await device();
  await page.goto('/sign-up');
  const login = await signUp(page, 'Ada');
  await button(page, 'Sign out').click();
  await expect(page.getByRole('link', { name: 'Start a campaign' })).toBeVisible();
  for (let guess = 0; guess < 10; guess++) {
    await page.setExtraHTTPHeaders({
      'x-forwarded-for': `claimed-${guess}`,
      'x-muster-client': `claimed-${guess}`,
    });
    await page.goto('/sign-in');
    await signIn(page, login, `guess number ${guess}`);
    await expect(page.getByText('That name and password do not match an account.')).toBeVisible();
  }
  await signIn(page, login);
  await expect(page.getByText(/Too many failed sign-ins: the limit is 10 in 15 minutes/)).toBeVisible();
});

test('signing in never leads to another site, and a bad invite says what to do', async ({
  device,
  server,
}) => {
  const page = await device();
  await page.goto('/join/no-such-invite');
  await expect(page.getByText('This invite link is not valid. Ask your GM to send it again.')).toBeVisible();
  await page.goto(`/sign-up?next=//127.0.0.1:${server.port}/elsewhere`);
  await signUp(page, 'Ada');
  await expect(page).toHaveURL(`${server.origin}/`);
});
