import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { boot } from '@/server/boot';
import { transact } from '@/server/db/transact';
import { setRuntime } from '@/server/runtime';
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
  while (heard.at(-1)?.head !== hash) await once(other.live, gm.id);
  expect(heard.at(-1)).toEqual(news);
});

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
