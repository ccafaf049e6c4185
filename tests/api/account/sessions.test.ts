import { encode } from 'next-auth/jwt';
import { expect, it } from 'vitest';
import { endSession, sessionUser } from '@/server/access/sessions';
import { signInCookies } from '@/server/auth/cookies';
import { readSession } from '@/server/auth/read-session';
import { makeUser } from '../support/people';
import { testServer } from '../support/server';

const server = testServer();

const DAY_MS = 24 * 60 * 60 * 1000;

const sealed = (secret = server.runtime.authSecret) =>
  encode({ token: { sub: 'ada', epoch: 2, sid: 'phone' }, secret });

const plainName = () => signInCookies(server.runtime, {}).sessionToken.name;

it('reads a session from among the other cookies of a host', async () => {
  const cookie = `theme=dark; muster-0.session-token=${await sealed('another')}; ${plainName()}=${await sealed()}`;
  expect(await readSession(server.runtime, { cookie })).toMatchObject({
    id: 'phone',
    userId: 'ada',
    epoch: 2,
  });
});

it('has a cookie of version 0.1.0 renewed at once, and prefers one of the present name', async () => {
  const former = `next-auth.session-token=${await encode({ token: { sub: 'bo', epoch: 0 }, secret: server.runtime.authSecret })}`;
  expect((await readSession(server.runtime, { cookie: former })).ageMs).toBeGreaterThan(DAY_MS);
  const both = await readSession(server.runtime, { cookie: `${former}; ${plainName()}=${await sealed()}` });
  expect(both.userId).toBe('ada');
  expect(both.ageMs).toBeLessThan(DAY_MS);
});

it('finds none in a cookie that is missing, mangled or sealed by another server', async () => {
  const values = ['', '%', (await sealed()).slice(0, -5), await sealed('another')];
  for (const cookie of [undefined, ...values.map((value) => `${plainName()}=${value}`)])
    expect(await readSession(server.runtime, { cookie })).toBeUndefined();
});

it.each([
  [{ host: 'muster.test' }, true],
  [{ host: '127.0.0.1:3000', 'x-forwarded-host': 'muster.test' }, true],
  [{ host: 'other.test', 'x-forwarded-proto': 'https, http' }, true],
  [{ host: 'other.test', 'x-forwarded-proto': 'wss' }, true],
  [{ host: 'muster.test:3000' }, false],
  [{ host: '192.168.1.5:3000', 'x-forwarded-proto': 'http' }, false],
])('with an HTTPS public address, takes only a secure cookie from %j: %s', async (headers, secure) => {
  const runtime = { ...server.runtime, settings: { publicOrigin: 'https://muster.test' } };
  const reads = async (name) =>
    !!(await readSession(runtime, { ...headers, cookie: `${name}=${await sealed()}` }));
  expect([await reads(`__Host-${plainName()}`), await reads(plainName())]).toEqual([secure, !secure]);
  expect(signInCookies(runtime, headers).sessionToken.options.secure).toBe(secure);
});

it('keeps its cookies’ names through a restart and a change of secret', async () => {
  const before = plainName();
  await server.restart({ NEXTAUTH_SECRET: 'a new one' });
  expect(plainName()).toBe(before);
});

it('forgets an ended session only once its last cookie has expired', async () => {
  const { id: userId } = (await makeUser(server)).user;
  for (const days of [30, 32]) {
    const endedAt = new Date(Date.now() - days * DAY_MS);
    await server.db.endedSession.create({ data: { userId, id: `${days} days`, endedAt } });
  }
  await endSession(server.runtime, { id: 'today', userId, epoch: 0 });
  const kept = await server.db.endedSession.findMany({ orderBy: { endedAt: 'asc' } });
  expect(kept.map(({ id }) => id)).toEqual(['30 days', 'today']);
  expect(await sessionUser(server.db, { id: '30 days', userId, epoch: 0 })).toBeNull();
});
