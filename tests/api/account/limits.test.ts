import { afterEach, describe, expect, it, vi } from 'vitest';
import { withinPageRate } from '@/server/http/gate';
import { checkCommand } from '@/server/access/allowances';
import { errorOf, refusalOf } from '../support/checks';
import { makeCampaign, makeUser } from '../support/people';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
afterEach(() => vi.useRealTimers());

/** Seats someone in so many more campaigns, past any limit. */
async function seatIn(count, { id: userId }, role) {
  const ids = Array.from({ length: count }, (_, place) => `${userId}-${place}`);
  const details = { name: 'Another', system: 'hardnova', houseRules: '{}', briefing: '', mode: 'each-roll' };
  await server.db.campaign.createMany({ data: ids.map((id) => ({ id, ...details })) });
  await server.db.member.createMany({ data: ids.map((campaignId) => ({ campaignId, userId, role })) });
}

it('keeps an account to 500 campaigns, made or joined, until it leaves one', async () => {
  const [{ campaignId, token, owner }, elsewhere] = [await makeCampaign(server), await makeCampaign(server)];
  await seatIn(498, owner, 'player');
  const create = () => owner.api.campaign.create({ name: 'Last', system: 'hardnova' });
  const join = () => owner.api.invite.accept({ token: elsewhere.token });
  await create();
  for (const call of [create, join]) expect(await refusalOf(server, call)).toContain('at most 500 campaigns');
  expect(await owner.api.invite.accept({ token })).toEqual({ campaignId });

  await owner.api.member.leave({ campaignId });
  expect(await join()).toEqual({ campaignId: elsewhere.campaignId });
});

describe('an account that is in 1,344 campaigns already', () => {
  it('gets its inbox and its list as a GM', async () => {
    const { gm, characterId } = await makeScene(server, 'submitted');
    await seatIn(1_343, gm, 'gm');
    expect(await gm.api.inbox.get()).toMatchObject({
      counts: { submissions: 1 },
      toReview: [{ id: characterId }],
    });
    expect(await gm.api.campaign.list()).toHaveLength(1_344);
  });

  it('gets its inbox as a player', async () => {
    const { owner, characterId } = await makeScene(server);
    await seatIn(1_343, owner, 'player');
    expect(await owner.api.inbox.get()).toMatchObject({ toPlay: [{ id: characterId }] });
    expect(await owner.api.inbox.counts()).toMatchObject({ yours: 1 });
  });
});

it('holds 100 streams for an account, and another once one has closed', async () => {
  const [busy, calm] = [await makeUser(server), await makeUser(server)];
  async function open({ api }) {
    const stream = (await api.live.changes())[Symbol.asyncIterator]();
    expect((await stream.next()).value).toEqual({ scope: 'everything' });
    return stream;
  }
  const streams = await Promise.all(Array.from({ length: 100 }, () => open(busy)));
  expect(await errorOf(open(busy))).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    message: expect.stringContaining('at most 100 live connections'),
  });
  await streams.pop().return();
  for (const stream of [...streams, await open(busy), await open(calm)]) await stream.return();
});

it('answers 2,000 queries of an account in 10 seconds, and leaves its commands and other accounts alone', async () => {
  const [busy, calm] = [await makeUser(server), await makeUser(server)];
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const { api } = busy;
  for (let sent = 0; sent < 2_000; sent++) await api.account.me();
  expect(await errorOf(api.campaign.list())).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    message: expect.stringContaining('the limit is 2000 in 10 seconds'),
  });
  await api.campaign.create({ name: 'Rim', system: 'hardnova' });
  expect(await calm.api.campaign.list()).toEqual([]);
  vi.advanceTimersByTime(10_001);
  expect(await api.campaign.list()).toHaveLength(1);
});

it('takes 1,000 of a GM’s repeatable acts on one character, and still lets it be judged', () => {
  const ask = (count, kind) => () =>
    checkCommand({ role: 'gm', policy: {} }, { entries: Array(count).fill({ kind: 'adjust' }) }, { kind });
  expect(ask(999, 'set-roll')).not.toThrow();
  expect(ask(1_000, 'set-roll')).toThrow('at most 1,000 rulings');
  expect(ask(1_000, 'approve')).not.toThrow();
});

it('serves an address 1,000 pages and files in 10 seconds, not counting scripts and procedures', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const response = { writeHead: vi.fn().mockReturnThis(), end: vi.fn() };
  const served = (url, address = 'busy') => withinPageRate(url, address, response);
  for (let sent = 0; sent < 1_000; sent++) expect(await served('/inbox')).toBe(true);
  expect(await served('/shared/token/card.png')).toBe(false);
  expect(response.writeHead).toHaveBeenCalledExactlyOnceWith(429, expect.anything());
  expect(response.end).toHaveBeenCalledWith(expect.stringContaining('the limit is 1000 in 10 seconds'));
  for (const url of ['/api/trpc/account.me', '/_next/static/a.js']) expect(await served(url)).toBe(true);
  expect(await served('/inbox', 'calm')).toBe(true);
});
