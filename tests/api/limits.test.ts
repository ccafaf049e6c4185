import { afterEach, describe, expect, it, vi } from 'vitest';
import { withinBodyLimit } from '@/server/http/body-limit';
import { errorOf, refusalOf } from './support/checks';
import { makeCampaign, makeUser } from './support/people';
import { makeScene } from './support/play';
import { testServer } from './support/server';

const server = testServer();
afterEach(() => vi.useRealTimers());

const ids = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}-${index}`);

/** Copies the rows that lists and counts read, without their entries. Prisma would take seconds over it. */
async function copyCharacter(id, count) {
  for (const table of ['Ledger', 'Character']) {
    const row = await server.db[table.toLowerCase()].findUnique({ where: { id } });
    const columns = Object.keys(row).flatMap((name) => (name === 'id' ? [] : `"${name}"`));
    await server.db.$executeRawUnsafe(
      `WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < ${count})
       INSERT INTO "${table}" (id, ${columns})
       SELECT id || '-' || n, ${columns} FROM "${table}", copies WHERE id = '${id}'`,
    );
  }
  return ids(id, count);
}

it('seats 500 members and no more', async () => {
  const { campaignId, token, owner } = await makeCampaign(server);
  const crowd = ids('user', 496);
  await server.db.user.createMany({ data: crowd.map((id) => ({ id, name: id })) });
  await server.db.member.createMany({
    data: crowd.map((userId) => ({ campaignId, userId, role: 'player' })),
  });

  const [last, late] = [await makeUser(server), await makeUser(server)];
  await last.api.invite.accept({ token });
  expect(await refusalOf(server, () => late.api.invite.accept({ token }))).toContain('at most 500 members');
  expect(await owner.api.invite.accept({ token })).toMatchObject({ campaignId });
});

it('lists characters a page at a time, each once', async () => {
  const { campaignId, characterId, gm } = await makeScene(server);
  const all = [characterId, ...(await copyCharacter(characterId, 120))];
  const pages = [await gm.api.character.list({ campaignId })];
  for (let cursor; (cursor = pages.at(-1).nextCursor);) {
    pages.push(await gm.api.character.list({ campaignId, cursor }));
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap(({ items }) => items.map(({ id }) => id)).sort()).toEqual(all.sort());
});

it('holds 10,000 characters and no more, and does not count the refused attempt', async () => {
  const { campaignId, characterId, owner } = await makeScene(server);
  await copyCharacter(characterId, 9_998);
  await owner.api.character.start({ campaignId, attempt: 2 });
  expect(await errorOf(owner.api.character.start({ campaignId, attempt: 3 }))).toMatchObject({
    code: 'BAD_REQUEST',
    message: 'A campaign holds at most 10,000 characters.',
  });
  expect(await server.db.character.count({ where: { campaignId } })).toBe(10_000);
  expect((await owner.api.campaign.get({ campaignId })).me.attempts).toBe(2);
});

it('takes 1,000 commands from an account in 10 seconds, and leaves its reading and other accounts alone', async () => {
  const [busy, calm] = [await makeUser(server), await makeUser(server)];
  const create = (user, name) => user.api.campaign.create({ name, system: 'hardnova' });
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  for (let sent = 0; sent < 1_000; sent++) expect((await errorOf(create(busy, ''))).code).toBe('BAD_REQUEST');

  expect(await errorOf(create(busy, 'Rim'))).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    message: expect.stringContaining('the limit is 1000 in 10 seconds'),
  });
  expect(await busy.api.campaign.list()).toEqual([]);
  expect(await create(calm, 'Rim')).toHaveProperty('id');
  vi.advanceTimersByTime(10_001);
  expect(await create(busy, 'Rim')).toHaveProperty('id');
});

describe('a request', () => {
  const MB = 2 ** 20;

  /** Sent in pieces, with no declared length. */
  function post(...sizes) {
    const body = ReadableStream.from(sizes.map((size) => new Uint8Array(size)));
    const request = new Request('http://muster.test/api/trpc', { method: 'POST', body, duplex: 'half' });
    return withinBodyLimit(request, async (passed) => Response.json((await passed.arrayBuffer()).byteLength));
  }

  it('is passed on whole at 4 MB', async () => {
    expect(await (await post(3 * MB, MB)).json()).toBe(4 * MB);
  });

  it('is refused a byte later', async () => {
    const response = await post(3 * MB, MB, 1);
    expect(response.status).toBe(413);
    expect((await response.json()).error.message).toBe('A request is at most 4 MB.');
  });
});
