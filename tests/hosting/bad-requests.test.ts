import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { dirname, join, sep } from 'node:path';
import { text } from 'node:stream/consumers';

import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { ROOT } from '@/server/setup/root.mjs';
import { emptyDatabase } from '../db/support/databases';
import { signUp } from './support/http';
import { Muster } from './support/process';

let database;
let muster;
let cookie;

beforeAll(async () => {
  database = await emptyDatabase(inject('cluster'));
  muster = await new Muster(database.environment).start();
  ({ cookie } = await signUp(muster, 'gm'));
});

afterAll(async () => {
  await muster.stop('SIGKILL');
  await database.drop();
});

/** Unlike `fetch`, it sends a path as it is typed. */
async function send(path, { body, headers, ...options } = {}) {
  const sent = request({
    host: '127.0.0.1',
    port: muster.port,
    path,
    headers: { cookie, ...headers },
    ...options,
  });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, body: await text(response) };
}

const ROUTES = readdirSync(join(ROOT, 'app'), { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\[.*\/(page\.tsx|route\.ts)$/.test(file))
  .map((file) => `/${dirname(file)}`);

const MALFORMED = ['%ff', '%', '%e2%82', '%00', '%ed%a0%80', '%2f', '%25ff', '__proto__', '9'.repeat(300)];

it.each(ROUTES)('answers every malformed address of %s with no fault of its own', async (route) => {
  const faults = [];
  for (const part of MALFORMED) {
    const path = `${route.replaceAll(/\[.*?\]/g, part)}?player=${part}&input=${part}`;
    if ((await send(path)).status >= 500) faults.push(path);
  }
  expect(faults).toEqual([]);
});

it.each(['/campaigns/%ff', '/%', '//', '/_next/static/%ff'])(
  'says that there is nothing at %s',
  async (path) => {
    const { status, body } = await send(path);
    expect([status, body.includes('Nothing at this address')]).toEqual([404, true]);
  },
);

it.each([
  [413, '/api/trpc/campaign.create', 'application/json'],
  [413, '/api/auth/callback/credentials', 'application/json'],
  [415, '/api/trpc/campaign.create', 'text/plain'],
  [405, '/api/health', 'text/plain'],
])('answers the next request on a connection after a %i from %s', async (refusal, path, type) => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const large = {
    agent,
    method: 'POST',
    headers: { 'content-type': type },
    body: Buffer.alloc(12 * 2 ** 20),
  };
  const [first, next] = await Promise.all([send(path, large), send('/api/health', { agent })]);
  expect([first.status, next.status]).toEqual([refusal, 200]);
});
