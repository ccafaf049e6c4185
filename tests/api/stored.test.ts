import { afterEach, describe, expect, it, vi } from 'vitest';
import { errorOf } from './support/checks';
import { afterAuthorising, afterCommitting, MUTATIONS, QUERIES, stageCall } from './support/interleave';
import { makeScene } from './support/play';
import { heardBy } from './support/seats';
import { testServer } from './support/server';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

const roleIn = ({ allowed }) => (allowed.includes('owner') ? 'owner' : 'gm');

/** From the end of the call's next transaction on, every read fails. */
async function losingTheDatabase(call) {
  const { db, runtime } = server;
  const lose = () => Promise.reject(new Error('Connection terminated'));
  const lost = new Proxy({}, { get: () => lose });
  const models = Object.keys(db).filter((name) => db[name]?.findMany);
  const kept = Object.fromEntries(models.map((name) => [name, db[name]]));
  for (const level of ['warn', 'error']) vi.spyOn(runtime.log, level).mockImplementation(() => undefined);
  let rows;
  afterCommitting(server, () => {
    rows = vi.spyOn(db.direct, 'rows').mockImplementation(lose);
    for (const name of models) db[name] = lost;
  });
  try {
    return await call();
  } finally {
    Object.assign(db, kept);
    expect(rows, 'The call stored nothing').toBeDefined();
    rows.mockRestore();
  }
}

describe('when the database is lost just after storing', () => {
  it.each(MUTATIONS)('%s reports success', async (path, row) => {
    const { call } = await stageCall(server, path, roleIn(row));
    expect((await losingTheDatabase(call))?.stale).toBeUndefined();
  });

  it('a roll is shown, and other pages are told to read again', async () => {
    const { gm, character } = await makeScene(server, 'child');
    // PostgreSQL's notification can overtake the reply to COMMIT, so the audience must be unreadable before that.
    const { rows } = server.db.direct;
    vi.spyOn(server.db.direct, 'rows').mockImplementation((query) =>
      query.sql.includes('LEFT JOIN "Character"')
        ? Promise.reject(new Error('Connection terminated'))
        : rows(query),
    );
    const heard = await heardBy(gm, () => losingTheDatabase(() => character.roll()));
    expect(character.ofKind('roll')).toHaveLength(1);
    expect(heard).toEqual([{ scope: 'everything' }]);
  });
});

describe('a read that races a deletion', () => {
  it.each(QUERIES)('%s gives an answer, or says that it is gone', async (path, row) => {
    const { scene, call } = await stageCall(server, path, roleIn(row));
    afterAuthorising(server, () =>
      scene.gm.api.campaign.delete({ campaignId: scene.campaignId, name: 'Rim' }),
    );
    const outcome = await call().then(
      () => 'answered',
      ({ code }) => code,
    );
    expect(outcome).toMatch(/^(answered|NOT_FOUND)$/);
  });

  it('is read again, where it needs no seat', async () => {
    const { owner } = await makeScene(server);
    const { member } = server.db;
    // Prisma reads a row and its relations in separate queries.
    server.db.member = { findMany: async () => ((server.db.member = member), [{ campaign: null }]) };
    expect(await owner.api.campaign.list()).toMatchObject([{ name: 'Rim' }]);
  });

  it('is not mistaken for a fault that stays', async () => {
    const { owner, characterId } = await makeScene(server);
    vi.spyOn(server.db.direct, 'rows').mockRejectedValue(new Error('A bug'));
    expect((await errorOf(owner.api.character.get({ characterId }))).code).toBe('INTERNAL_SERVER_ERROR');
  });
});
