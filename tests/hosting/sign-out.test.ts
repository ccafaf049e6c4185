import { decode, encode } from 'next-auth/jwt';
import { afterAll, beforeAll, expect, inject, it } from 'vitest';
import { errorOf } from '../api/support/checks';
import { Socket } from '../api/support/socket';
import { emptyDatabase } from '../db/support/databases';
import { apiAt, openStream, PASSWORD, sessionCookieName, signIn, signUp } from './support/http';
import { Muster } from './support/process';

const SECRET = 'a secret that seals the sessions of this test';

// On PostgreSQL, sessions are ended at one process and tried at another.
let database, servers, here, there;

beforeAll(async () => {
  database = await emptyDatabase(inject('cluster'));
  const settings = { ...database.environment, NEXTAUTH_SECRET: SECRET };
  servers = Array.from({ length: inject('cluster') ? 2 : 1 }, () => new Muster(settings));
  await Promise.all(servers.map((server) => server.start()));
  [here, there = here] = servers;
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await database.drop();
});

async function signOut(cookie) {
  const csrf = await fetch(`${here.origin}/api/auth/csrf`);
  const response = await fetch(`${here.origin}/api/auth/signout`, {
    method: 'POST',
    headers: { cookie: `${cookie}; ${csrf.headers.getSetCookie()[0].split(';')[0]}` },
    body: new URLSearchParams({ ...(await csrf.json()), json: 'true' }),
  });
  expect(response.status).toBe(200);
}

/** The cookie with a new expiry that next-auth gives for an old one. */
const renewed = async (cookie) =>
  (await fetch(`${here.origin}/api/auth/session`, { headers: { cookie } })).headers
    .getSetCookie()
    .find((each) => each.includes('session-token'))
    ?.split(';')[0];

const nameAt = async (cookie) => (await apiAt(there, cookie).account.me())?.name;

async function listening(cookie) {
  const next = await openStream(there, { cookie });
  await next();
  return next;
}

async function liveSocket(cookie) {
  const socket = new Socket(there.origin, { cookie });
  return { closed: socket.closed, next: await socket.listen() };
}

const SIGNED_OUT = [1008, 'You are signed out.'];

it('ends that device’s session, its renewed copies, its stream and its socket, and no other device’s', async () => {
  const { cookie: phone } = await signUp(here, 'ada');
  const [laptop, copy] = [await signIn(here, 'ada'), await renewed(phone)];
  const [onPhone, onLaptop] = [await listening(phone), await listening(laptop)];
  const [phoneSocket, laptopSocket] = [await liveSocket(phone), await liveSocket(laptop)];
  await signOut(phone);
  await signOut(phone);

  for (const cookie of [phone, copy]) {
    expect(await nameAt(cookie)).toBeUndefined();
    expect(await renewed(cookie)).toBeUndefined();
  }
  expect((await errorOf(apiAt(there, phone).campaign.list())).data.code).toBe('UNAUTHORIZED');
  expect((await fetch(`${there.origin}/api/account/export`, { headers: { cookie: phone } })).status).toBe(
    401,
  );
  await expect(onPhone()).rejects.toThrow('The stream has ended');
  expect(await phoneSocket.closed).toEqual(SIGNED_OUT);

  expect(await nameAt(laptop)).toBe('ada');
  for (const next of [onLaptop, laptopSocket.next]) expect(await next()).toEqual({ scope: 'everything' });
  expect(await nameAt(await signIn(here, 'ada'))).toBe('ada');
});

it.each(['next-auth.session-token', '__Secure-next-auth.session-token'])(
  'keeps version 0.1.0’s %s working, under the present name too, until it is signed out',
  async (name) => {
    const { id } = await (await signUp(here, name)).api.account.me();
    const released = async () => `${name}=${await encode({ token: { sub: id, epoch: 0 }, secret: SECRET })}`;
    const [phone, laptop] = [await released(), await released()];
    const copy = await renewed(phone);
    expect(copy.split('=')[0]).toBe(await sessionCookieName(here));
    expect(await Promise.all([phone, copy].map(nameAt))).toEqual([name, name]);
    await signOut(copy);
    expect(await Promise.all([phone, copy, laptop].map(nameAt))).toEqual([undefined, undefined, name]);
  },
);

it('renews a cookie in its last minute for 30 days more, and not one that has expired', async () => {
  const { id } = await (await signUp(here, 'bo')).api.account.me();
  const name = await sessionCookieName(here);
  const expiringIn = async (maxAge) =>
    `${name}=${await encode({ token: { sub: id, epoch: 0, sid: 'phone' }, secret: SECRET, maxAge })}`;
  const fresh = await renewed(await expiringIn(60));
  const { exp, iat } = await decode({ token: fresh.split('=')[1], secret: SECRET });
  expect(Math.round((exp - iat) / 3600)).toBe(30 * 24);
  expect(await nameAt(fresh)).toBe('bo');

  const expired = await expiringIn(-60);
  expect([await nameAt(expired), await renewed(expired)]).toEqual([undefined, undefined]);
});

it.each([
  ['signOutEverywhere', undefined],
  ['changePassword', { current: PASSWORD, password: 'a new way home' }],
  ['delete', { confirmation: PASSWORD }],
])('ends another device’s stream and socket on account.%s', async (procedure, input) => {
  const { api, login } = await signUp(here, procedure);
  const cookie = await signIn(here, login);
  const next = await listening(cookie);
  const { closed } = await liveSocket(cookie);
  await api.account[procedure](input);
  expect(await closed).toEqual(SIGNED_OUT);
  await expect(next()).rejects.toThrow('The stream has ended');
  expect(await renewed(cookie)).toBeUndefined();
  await signOut(cookie);
});

it('sends a stranger to sign in, and then back to the whole address', async () => {
  const path = '/campaigns/abc/audit?step=a%2Fb&player=c';
  const response = await fetch(there.origin + path, { redirect: 'manual' });
  const location = new URL(response.headers.get('location'), there.origin);
  expect([location.pathname, location.searchParams.get('next')]).toEqual(['/sign-in', path]);

  const { cookie } = await signUp(here, 'cy');
  const onTo = async (next) =>
    (
      await fetch(`${there.origin}/sign-in?${new URLSearchParams({ next })}`, {
        headers: { cookie },
        redirect: 'manual',
      })
    ).headers.get('location');
  expect(await onTo(path)).toBe(path);
  for (const next of [
    '//lan.test',
    '/\\lan.test',
    '/.//lan.test',
    'http://lan.test/',
    '/sign-in',
    '/api/health',
  ])
    expect(await onTo(next)).toBe('/');
});
