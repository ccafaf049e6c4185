import { randomBytes, randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { routeOf } from '@/server/http/request-log';
import { createLog } from '@/server/log';
import { errorOf } from '../api/support/checks';
import { testServer } from '../api/support/server';

const server = testServer();

const TOKEN = randomBytes(16).toString('base64url');

function logged(err) {
  let line;
  createLog('info', { write: (text) => (line = text) }).error({ err }, 'Failed.');
  return line;
}

it.each([
  ['/', '/'],
  ['/inbox?page=2', '/inbox'],
  [`/join/${TOKEN}`, '/join/…'],
  [`/${TOKEN}`, '/…'],
  ['/api/auth/callback/discord?code=secret', '/api/auth/…'],
  [`/api/trpc/invite.preview,account.me?input=${TOKEN}`, '/api/trpc/invite.preview,account.me'],
])('logs the request %#’s route alone', (url, route) => expect(routeOf(url)).toBe(route));

it('keeps a fault’s ids and place, and hides its keys, tokens and passwords', () => {
  const [id, key] = [randomUUID(), randomBytes(32).toString('hex')];
  const cause = new Error(`No route to postgresql://muster:hunter2@db/muster or /join/${TOKEN}`);
  const { err } = JSON.parse(logged(new Error(`Cannot store ${key} in ${id}`, { cause })));
  expect(err).toMatchObject({
    message: `Cannot store [hidden] in ${id}`,
    cause: { message: 'No route to postgresql://[hidden]@db/muster or /join/[hidden]' },
  });
  expect(err.stack[0]).toContain('log.test.ts');
});

it('leaves out the values of a query that the database refused', async () => {
  const write = () => server.db.setting.create({ data: { id: 'hunter2', value: '' } });
  await write();
  const line = logged(await errorOf(write()));
  expect(line).toContain('P2002');
  expect(line).not.toContain('hunter2');
});
