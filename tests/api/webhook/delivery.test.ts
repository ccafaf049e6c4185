import { expect, it, vi } from 'vitest';
import { connect, mockChannel } from '../support/channel';
import { refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeCampaign } from '../support/people';
import { makeScene } from '../support/play';
import { heardBy } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

async function connected() {
  const scene = await makeCampaign(server);
  const { campaignId, gm } = scene;
  await connect(scene);
  return {
    ...scene,
    post: () => gm.api.webhook.test({ campaignId }).then(() => channel.messages()),
    failure: async () => (await gm.api.webhook.get({ campaignId })).failure,
  };
}

/** The seconds of the pauses that followed a request, before the next. */
function pausesAfter(place) {
  const [from, to] = channel.requests.slice(place).map((request) => channel.events.indexOf(request));
  return channel.events.slice(from + 1, to);
}

it.each([
  ['`retry_after`', { body: { retry_after: 64.57 }, headers: { 'retry-after': '65' } }, 64.57],
  ['`Retry-After`, where the body has none', { body: 'Slow down', headers: { 'retry-after': '65' } }, 65],
])('waits out a 429 by its %s, and sends the same message again', async (_, reply, seconds) => {
  const { post, failure } = await connected();
  channel.replies.push({ status: 429, ...reply });
  const [refused, ...rest] = await post();
  expect(rest).toEqual([refused]);
  expect(pausesAfter(0)).toContain(seconds);
  expect(await failure()).toBeNull();
});

it('holds back every campaign for a global limit', async () => {
  const [first, second] = [await connected(), await connected()];
  const { transport } = server.runtime.outbox;
  const [paused, lifted] = [vi.fn(), vi.fn()];
  const limit = new Promise((resolve) => lifted.mockImplementation(resolve));
  transport.pause = async (seconds) => {
    paused(seconds);
    if (seconds === 77) await limit;
  };
  const fetched = vi.spyOn(transport, 'fetch');
  channel.replies.push({ status: 429, body: { retry_after: 77, global: true } });
  await first.gm.api.webhook.test(first);
  await vi.waitUntil(() => paused.mock.calls.flat().includes(77), 60_000);
  paused.mockClear();

  await second.gm.api.webhook.test(second);
  await vi.waitUntil(() => paused.mock.calls.length > 0, 60_000);
  await second.failure();
  expect(fetched).toHaveBeenCalledTimes(1);
  lifted();
  expect(await channel.messages()).toHaveLength(3);
});

it('waits for a spent bucket to fill', async () => {
  const { post } = await connected();
  const bucket = (remaining) => ({
    headers: { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset-after': '41.5' },
  });
  channel.replies.push(bucket('1'), bucket('0'));
  await post();
  await post();
  expect(pausesAfter(0)).not.toContain(41.5);
  expect(pausesAfter(1)).toContain(41.5);
});

it.each([401, 404])('never calls a webhook again after a %i, and tells the GM', async (status) => {
  const scene = await connected();
  const { campaignId, gm, owner, post, failure } = scene;
  channel.replies.push({ status });
  expect(await heardBy(gm, post)).toEqual([{ scope: 'campaign', campaignId }]);
  expect(await failure()).toBe('gone');
  await makeMove(owner, campaignId, 'plain', { notation: 'd6' });
  expect(await refusalOf(server, post)).toContain('no working webhook');
  expect(await channel.messages()).toHaveLength(1);

  await connect(scene);
  expect(await post()).toHaveLength(2);
});

it.each([{ code: 160005, message: 'Thread is locked' }, 'error code: 1010'])(
  'drops a message that gets a 403 of %j, and posts the next a minute later',
  async (body) => {
    const { post, failure } = await connected();
    channel.replies.push({ status: 403, body });
    expect(await post()).toHaveLength(1);
    expect(await failure()).toBe('forbidden');
    expect(await post()).toHaveLength(2);
    expect(pausesAfter(0)).toContain(60);
    expect(await failure()).toBeNull();
  },
);

it('follows no redirect', async () => {
  const { post, failure } = await connected();
  channel.replies.push({ status: 307, headers: { location: '/elsewhere' } });
  expect(await post()).toHaveLength(1);
  expect(await failure()).toBe('refused');
});

it.each([
  ['unreachable', { status: 502 }],
  ['unreachable', { hangUp: true }],
  ['limited', { status: 429, body: { retry_after: 1 } }],
])('gives a message up as %s after four of %j, and recovers with the next', async (why, reply) => {
  const { post, failure } = await connected();
  channel.replies.push(...Array(4).fill(reply));
  expect(await post()).toHaveLength(4);
  expect(await failure()).toBe(why);
  expect(await post()).toHaveLength(5);
  expect(await failure()).toBeNull();
});

it('answers commands while Discord has yet to answer', async () => {
  const scene = await makeScene(server, 'child');
  await connect(scene);
  let answer;
  channel.replies.push(new Promise((resolve) => (answer = resolve)));
  await scene.character.rollShowing(4);
  await vi.waitUntil(() => channel.requests.length > 0, 60_000);
  expect((await scene.character.roll()).ofKind('roll')).toHaveLength(3);
  expect(channel.requests).toHaveLength(1);
  answer();
});

it('does not fail a command for a fault of its own', async () => {
  const scene = await makeScene(server, 'child');
  await connect(scene);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(server.runtime.outbox, 'add').mockImplementation(() => expect.fail('A fault'));
  expect((await scene.character.roll()).view.ledger.at(-1).kind).toBe('roll');
  await channel.messages();
  expect(logged).toHaveBeenCalledOnce();
  vi.restoreAllMocks();
});

it('holds 100 lines for a campaign, and says how many more it dropped', async () => {
  const { campaignId, gm } = await connected();
  const messages = await channel.atOnce(130, async () => {
    for (let sent = 0; sent < 130; sent++) await gm.api.webhook.test({ campaignId });
  });
  expect(messages.join('\n').match(/^- /gm)).toHaveLength(100);
  expect(messages.at(-1)).toContain('30 lines went unposted');
});
