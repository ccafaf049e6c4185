import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { setPassword } from '@/server/features/account/accounts';
import { THROTTLES } from '@/server/throttle';
import { changingNothing, errorOf } from './support/checks';
import { makeUser } from './support/people';
import { makeScene } from './support/play';
import { memberInput } from './support/seats';
import { testServer } from './support/server';
import { serveSockets } from './support/socket';

const server = testServer();
let sockets;
beforeAll(async () => void (sockets = await serveSockets(server)));
afterAll(() => sockets.close());
afterEach(() => vi.useRealTimers());

const MB = 2 ** 20;
const MALFORMED = [1007, 'A message is a tRPC call, or a list of them, as JSON text.'];
const FLOOD = [1008, expect.stringContaining('at most 4000 calls in 10 seconds')];

const call = (id, method, path, input = undefined) => ({ id, method, params: { path, input } });
const create = (id = 1) => call(id, 'mutation', 'campaign.create', { name: 'Rim', system: 'hardnova' });
const nameOver = async (socket) => (await socket.call('query', 'account.me'))?.name;

describe('bad input closes its own socket with a reason, and changes nothing', () => {
  const text = (message) => (ws) => ws.send(JSON.stringify(message));
  const times = (count, send) => (ws) => Array.from({ length: count }, () => send(ws));

  it.each([
    ['text that is not JSON', (ws) => ws.send('{"id":'), MALFORMED],
    ['bytes', (ws) => ws.send(Buffer.from(JSON.stringify(create()))), MALFORMED],
    ['text that is not UTF-8', (ws) => ws.send(Buffer.from([0xff]), { binary: false }), MALFORMED],
    ['null', text(null), MALFORMED],
    ['an empty list', text([]), MALFORMED],
    ['a call with no id', text(create(null)), MALFORMED],
    ['an unknown method', text({ ...create(), method: 'drop' }), MALFORMED],
    ['a list with one bad call', text([create(), {}]), MALFORMED],
    ['a byte past 4 MB', (ws) => ws.send('x'.repeat(4 * MB + 1)), [1009, 'A message is at most 4 MB.']],
    [
      '51 calls at once',
      text(Array.from({ length: 51 }, (_, id) => create(id))),
      [1009, 'A message holds at most 50 calls.'],
    ],
    ['a flood of messages', times(4_001, text({ id: 1, method: 'subscription.stop' })), FLOOD],
    ['a flood of lists', times(81, text(Array(50).fill({ id: 1, method: 'subscription.stop' }))), FLOOD],
    ['a flood of pings', times(4_001, (ws) => ws.ping()), FLOOD],
  ])('%s', async (_, send, closing) => {
    const user = await makeUser(server, 'Ada');
    const [bad, sibling] = [await sockets.open(user), await sockets.open(user)];
    // A slow machine would spread a flood over two windows.
    vi.useFakeTimers({ toFake: ['performance'] });
    await changingNothing(server, async () => {
      send(bad.ws);
      bad.ws.send(JSON.stringify(create(2)));
      expect(await bad.closed).toEqual(closing);
    });
    expect(await nameOver(sibling)).toBe('Ada');
  });

  it.each([
    { origin: 'https://elsewhere.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ])('a socket from %o', async (headers) => {
    const socket = await sockets.open(await makeUser(server), headers);
    await changingNothing(server, async () => {
      socket.ws.send(JSON.stringify(create()));
      expect(await socket.closed).toEqual([1008, 'Requests from other sites are refused.']);
    });
  });
});

it('takes a message of 4 MB from its own origin, and stays open after a refusal', async () => {
  const socket = await sockets.open(await makeUser(server, 'Ada'), { origin: sockets.origin });
  socket.ws.send(JSON.stringify(call('large', 'query', 'no.such')).padEnd(4 * MB));
  expect(JSON.parse((await once(socket.ws, 'message'))[0]).error.data.code).toBe('NOT_FOUND');
  expect((await errorOf(socket.call('mutation', 'campaign.create', {}))).data.code).toBe('BAD_REQUEST');
  expect(await nameOver(socket)).toBe('Ada');
});

it('lets only someone who is signed in compress, since 4 kB can unpack to 4 MB', async () => {
  const user = await makeUser(server);
  const opened = [await sockets.open(user), await sockets.open(null)];
  expect(opened.map(({ ws }) => ws.extensions)).toEqual(['permessage-deflate', '']);
});

it('counts a socket’s calls against the account’s own rates', async () => {
  const user = await makeUser(server);
  const socket = await sockets.open(user);
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  for (let sent = 0; sent < 2_000; sent++) await THROTTLES.queries.take(user.id);
  expect((await errorOf(socket.call('query', 'campaign.list'))).message).toContain('2000 in 10 seconds');
});

it('gives an account 100 sockets, and another when one has closed', async () => {
  const user = await makeUser(server, 'Ada');
  const [first] = await Promise.all(Array.from({ length: 100 }, () => sockets.open(user)));
  expect(await (await sockets.open(user)).closed).toEqual([1008, expect.stringContaining('100 sockets')]);
  expect(await nameOver(await sockets.open(await makeUser(server, 'Bo')))).toBe('Bo');
  first.ws.close();
  await vi.waitFor(async () => expect(await nameOver(await sockets.open(user))).toBe('Ada'), 30_000);
});

it('closes a socket that asks for more than it has read', async () => {
  const socket = await sockets.open(null);
  // It reads nothing until replies are waiting, and then has as long as it needs to reach the reason behind them.
  socket.ws.pause();
  vi.spyOn(LIMITS, 'unsentBytes', 'get').mockImplementation(() => (socket.ws.resume(), 0));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const batch = JSON.stringify(Array.from({ length: 50 }, (_, id) => call(id, 'query', 'system.list')));
  for (let sent = 0; sent < 40; sent++) socket.ws.send(batch);
  expect(await socket.closed).toEqual([1008, expect.stringContaining('waiting to be read')]);
});

describe('an open socket', () => {
  it('does not outlive its cookie', async () => {
    const user = await makeUser(server);
    vi.useFakeTimers({ toFake: ['Date'] });
    const cookie = await sockets.cookieOf(user);
    vi.advanceTimersByTime(30 * 24 * 60 * 60 * 1000 - 100);
    const socket = await sockets.open(null, { cookie });
    expect(await socket.closed).toEqual([1000, 'This socket has expired. Open another.']);
  });

  it('closes as soon as its session is ended', async () => {
    const user = await makeUser(server);
    const socket = await sockets.open(user);
    await socket.listen();
    await user.api.account.signOutEverywhere();
    expect(await socket.closed).toEqual([1008, 'You are signed out.']);
  });

  it('is refused its next call once the host has reset the password', async () => {
    const user = await makeUser(server, 'Ada');
    const socket = await sockets.open(user);
    expect(await nameOver(socket)).toBe('Ada');
    await setPassword(server.db, user.id, 'a password from the host');
    const { method, params } = create();
    const error = await changingNothing(server, () =>
      errorOf(socket.call(method, params.path, params.input)),
    );
    expect(error.data.code).toBe('UNAUTHORIZED');
    expect(await socket.closed).toEqual([1008, 'You are signed out.']);
  });

  it('is refused a campaign as soon as its member is removed', async () => {
    const scene = await makeScene(server);
    const socket = await sockets.open(scene.owner);
    const read = () => socket.call('query', 'character.get', { characterId: scene.characterId });
    expect((await read()).id).toBe(scene.characterId);
    await scene.gm.api.member.remove(await memberInput(scene, scene.owner));
    expect((await errorOf(read())).data.code).toBe('NOT_FOUND');
  });
});
