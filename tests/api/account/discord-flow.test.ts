// next-auth's whole exchange with Discord, against a mock on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sessionUser } from '@/server/access/sessions';
import { signInCookies } from '@/server/auth/cookies';
import { authOptions } from '@/server/auth/options';
import { readSession } from '@/server/auth/read-session';
import { testServer } from '../support/server';

const NextAuth = createRequire(import.meta.url)('next-auth').default;

const server = testServer();

async function mockDiscord(profile) {
  const mock = createServer((request, response) => {
    const reply = request.url === '/token' ? { access_token: 'token', token_type: 'Bearer' } : profile;
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mock.close());
  return `http://127.0.0.1:${mock.address().port}`;
}

/** Resolves to the user who is then signed in, if any. */
async function signInAs(profile, iss) {
  vi.spyOn(console, 'warn').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  const runtime = {
    ...server.runtime,
    settings: { signUp: 'open', discord: { clientId: 'a', clientSecret: 'b' } },
  };
  const options = { ...authOptions(runtime), cookies: signInCookies(runtime, {}) };
  const mock = await mockDiscord(profile);
  Object.assign(options.providers[1].options, { token: `${mock}/token`, userinfo: `${mock}/user` });

  const cookies = {};
  function call(method, path, { query, body } = {}) {
    return new Promise((resolve, reject) => {
      const response = {
        status: () => response,
        getHeader: () => undefined,
        setHeader(name, value) {
          if (name !== 'Set-Cookie') return;
          const [, key, text] = /^(.*?)=(.*?);/.exec(value[0]);
          cookies[key] = decodeURIComponent(text);
        },
        ...{ json: resolve, send: resolve, end: resolve },
      };
      const request = { method, body, cookies, headers: {}, query: { ...query, nextauth: path.split('/') } };
      NextAuth(request, response, options).catch(reject);
    });
  }
  const { url } = await call('POST', 'signin/discord', {
    body: { ...(await call('GET', 'csrf')), json: 'true' },
  });
  const state = new URL(url).searchParams.get('state');
  await call('GET', 'callback/discord', { query: { code: 'code', state, ...(iss && { iss }) } });
  const cookie = Object.entries(cookies)
    .map((pair) => pair.join('='))
    .join('; ');
  const session = await readSession(runtime, { cookie });
  return session && sessionUser(server.db, session);
}

it('names an account as Discord shows it, or by its handle if it has no such name', async () => {
  expect((await signInAs({ id: '1', username: 'nova_77', global_name: 'Nova', avatar: null })).name).toBe(
    'Nova',
  );
  expect((await signInAs({ id: '2', username: 'echo_12', global_name: null, avatar: null })).name).toBe(
    'echo_12',
  );
});

it('takes a callback that names Discord as its issuer, and none that names another', async () => {
  const profile = { id: '3', username: 'vex', global_name: 'Vex', avatar: null };
  expect(await signInAs(profile, 'https://discord.com')).toMatchObject({ name: 'Vex' });
  expect(await signInAs(profile, 'https://other.test')).toBeUndefined();
});
