import { once } from 'node:events';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { boot } from '@/server/boot';
import { transact, transactDirectly } from '@/server/db/transact';
import { setRuntime } from '@/server/runtime';
import { errorOf } from './support/checks';
import { makeScene } from './support/play';
import { testServer } from './support/server';

const server = testServer();
/** A second server on the same database. */
let other;

beforeAll(async () => {
  other = await boot(server.runtime.settings);
  setRuntime(server.runtime);
});
afterAll(() => other.close());
afterEach(() => vi.restoreAllMocks());

it('tells another server of a roll, even if its own does nothing more after the commit', async () => {
  const { gm, character, campaignId, characterId } = await makeScene(server, 'child');
  const heard = [];
  other.live.on(gm.id, (change) => heard.push(change));
  vi.spyOn(server.db.relay, 'deliver').mockResolvedValue();
  await character.roll();
  const { seq, hash } = character.view.ledger.at(-1);
  const news = { scope: 'character', campaignId, characterId, head: hash, length: seq + 1 };
  // News of the scene's making may still be on its way, and come later.
  while (!heard.some(({ head }) => head === hash)) await once(other.live, gm.id);
  expect(heard).toContainEqual(news);
});

/** The next COMMIT is carried out, and its connection seems to break before the reply. */
function loseCommitReply() {
  const { query } = pg.Client.prototype;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (statement, ...rest) {
    const reply = query.call(this, statement, ...rest);
    if (statement.text !== 'COMMIT') return reply;
    spy.mockRestore();
    return reply.then(() => Promise.reject(new Error('Connection terminated unexpectedly')));
  });
}

it.each([
  ['through Prisma', transact],
  ['of plain SQL', transactDirectly],
])(
  'tells its own pages once of a transaction %s, even if the reply to its commit is lost',
  async (name, run) => {
    const { live } = server.runtime;
    const [lost, last] = [`lost ${name}`, `last ${name}`];
    const heard = [];
    for (const userId of [name, lost, last]) live.on(userId, () => heard.push(userId));
    const tell = (userId, db = server.db) =>
      run(db, async (_, announce) => announce({ scope: 'user', userId }));
    await tell(name);
    loseCommitReply();
    expect((await errorOf(tell(lost))).message).toContain('Connection terminated');
    // Notifications come in the order of their commits, so nothing is still to come after this one.
    await Promise.all([once(live, last), tell(last, other.db)]);
    expect(heard).toEqual([name, lost, last]);
  },
);

it('tells nobody of a transaction that fails at its commit', async () => {
  const heard = [];
  for (const live of [other.live, server.runtime.live])
    for (const userId of ['failed', 'stored']) live.on(userId, () => heard.push(userId));
  const failing = transact(server.db, async (tx, announce) => {
    announce({ scope: 'user', userId: 'failed' });
    await tx.$executeRaw`CREATE TEMPORARY TABLE late (n int, EXCLUDE (n WITH =) INITIALLY DEFERRED)`;
    await tx.$executeRaw`INSERT INTO late VALUES (1), (1)`;
  });
  await expect(failing).rejects.toThrow(/exclusion constraint/);
  await Promise.all([
    once(other.live, 'stored'),
    transact(server.db, async (_, announce) => announce({ scope: 'user', userId: 'stored' })),
  ]);
  expect(heard).toEqual(['stored', 'stored']);
});
