import { afterAll, beforeAll, expect, it } from 'vitest';
import { emptyDatabase } from '../db/support/databases';
import { apiAt, PASSWORD } from './support/http';
import { Muster } from './support/process';

const PUBLIC = 'https://muster.test';

// Both have one secret, as when a host copies its settings.
const SHARED = { NEXTAUTH_SECRET: 'a secret', DISCORD_CLIENT_ID: 'id', DISCORD_CLIENT_SECRET: 'secret' };

let databases, plain, proxied;

beforeAll(async () => {
  databases = [await emptyDatabase(), await emptyDatabase()];
  [plain, proxied] = await Promise.all([
    new Muster({ ...databases[0].environment, ...SHARED }).start(),
    new Muster({ ...databases[1].environment, ...SHARED, MUSTER_PUBLIC_URL: PUBLIC }).start(),
  ]);
  for (const server of [plain, proxied])
    await apiAt(server).account.signUp({ login: 'ada', password: PASSWORD });
});

afterAll(async () => {
  await Promise.all([plain, proxied].map((server) => server.stop()));
  await Promise.all(databases.map((database) => database.drop()));
});

/** Keeps cookies as a browser does: by name, whatever the port. */
function browser(headers = {}) {
  const jar = new Map();
  async function ask({ origin }, path, init = {}) {
    const cookie = [...jar.values()].map((each) => each.split(';')[0]).join('; ');
    const response = await fetch(origin + path, { ...init, headers: { ...headers, cookie } });
    for (const each of response.headers.getSetCookie()) jar.set(each.split('=')[0], each);
    return response.json();
  }
  return {
    jar,
    nameAt: async (server) => (await ask(server, '/api/trpc/account.me')).result.data?.name,
    async post(server, action, fields = {}) {
      const body = new URLSearchParams({ ...(await ask(server, '/api/auth/csrf')), ...fields, json: 'true' });
      return new URL((await ask(server, `/api/auth/${action}`, { method: 'POST', body })).url);
    },
  };
}

const ADA = { login: 'ada', password: PASSWORD };

it('keeps a browser signed in to two Musters on one host, and signs it out of one alone', async () => {
  const { post, nameAt } = browser();
  for (const server of [plain, proxied]) await post(server, 'callback/credentials', ADA);
  expect([await nameAt(plain), await nameAt(proxied)]).toEqual(['ada', 'ada']);
  await post(plain, 'signout');
  expect([await nameAt(plain), await nameAt(proxied)]).toEqual([undefined, 'ada']);
});

it.each([
  ['at its own address', {}, false],
  ['through a proxy that does not say it has HTTPS', { 'x-forwarded-host': 'muster.test' }, true],
])('with a public address, signs in %s', async (_, headers, secure) => {
  const { post, nameAt, jar } = browser(headers);
  await post(proxied, 'callback/credentials', ADA);
  expect(await nameAt(proxied)).toBe('ada');
  expect([...jar.values()].map((cookie) => cookie.includes('; Secure'))).toEqual([secure, secure, secure]);
});

it('has Discord return to the public address, or without one to the address in use', async () => {
  const redirectAt = async (server) =>
    (await browser().post(server, 'signin/discord')).searchParams.get('redirect_uri');
  expect(await redirectAt(proxied)).toBe(`${PUBLIC}/api/auth/callback/discord`);
  expect(await redirectAt(plain)).toBe(`${plain.origin}/api/auth/callback/discord`);
});
