import { expect, it } from 'vitest';
import { authOptions } from '@/server/auth/options';
import { findUser } from '@/server/features/account/accounts';
import { readSettings } from '@/server/settings';
import { testServer } from '../support/server';

const server = testServer();

const KEYS = { DISCORD_CLIENT_ID: 'id', DISCORD_CLIENT_SECRET: 'secret' };

const optionsWith = (environment) => authOptions({ ...server.runtime, settings: readSettings(environment) });

/** The token that next-auth seals once Discord has vouched for an account. */
const viaDiscord = (id, name) =>
  optionsWith(KEYS).callbacks.jwt({
    token: { sub: id, name, email: 'someone@example.org', picture: 'avatar.png' },
    account: { provider: 'discord', providerAccountId: id, access_token: 'token' },
  });

it('offers Discord only when its keys are set, and asks it for no email address', () => {
  expect(optionsWith({}).providers.map(({ id }) => id)).toEqual(['credentials']);
  expect(optionsWith(KEYS).providers).toMatchObject([
    { id: 'credentials' },
    {
      id: 'discord',
      options: { clientId: 'id', clientSecret: 'secret', authorization: { params: { scope: 'identify' } } },
    },
  ]);
});

it('makes an account at the first sign-in, and finds it again under another Discord name', async () => {
  const token = await viaDiscord('1001', 'Nova');
  expect(await findUser(server.db, token.sub)).toMatchObject({ name: 'Nova' });
  expect(await viaDiscord('1001', 'Supernova')).toMatchObject({ sub: token.sub });
});

it('makes one account of sign-ins that arrive together', async () => {
  const tokens = await Promise.all([1, 2, 3].map(() => viaDiscord('1002', 'Echo')));
  expect(new Set(tokens.map(({ sub }) => sub)).size).toBe(1);
});

it('never takes over an account that has the same name or email', async () => {
  const local = await server
    .caller(null)
    .account.signUp({ login: 'someone@example.org', password: 'long enough' });
  const tokens = [
    await viaDiscord('1003', 'someone@example.org'),
    await viaDiscord('1004', 'someone@example.org'),
  ];
  expect(new Set([local.id, ...tokens.map(({ sub }) => sub)]).size).toBe(3);
});

it('cuts a long name to the limit', async () => {
  const { sub } = await viaDiscord('1005', 'x'.repeat(200));
  expect((await findUser(server.db, sub)).name).toBe('x'.repeat(80));
});

it.each([
  ['\u3164\u200B', 'Unnamed member'],
  ['\u202ENova', 'Nova'],
  [`${'x'.repeat(79)}🚀`, 'x'.repeat(79)],
])('makes a name that can be shown of the Discord name %j', async (given, name) => {
  const { sub } = await viaDiscord(`1006-${given.length}`, given);
  expect(await findUser(server.db, sub)).toMatchObject({ name });
});

it('keeps only who it is in a token', async () => {
  const { callbacks, secret } = optionsWith(KEYS);
  const token = await callbacks.jwt({
    token: { sub: 'u1', name: 'Ada' },
    account: { provider: 'credentials' },
    user: { id: 'u1', name: 'Ada', sessionEpoch: 3 },
  });
  expect(token).toEqual({ sub: 'u1', epoch: 3, sid: expect.any(String) });
  expect(secret).toBe(server.runtime.authSecret);
});
