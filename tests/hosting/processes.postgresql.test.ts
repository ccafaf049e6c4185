import { afterAll, beforeAll, expect, inject, it } from 'vitest';
import { moveInput } from '../api/support/moves';
import { Playing } from '../api/support/play';
import { emptyDatabase, queryPostgresql } from '../db/support/databases';
import { check } from '../engine/support/forge';
import { apiAt, openStream, seatTable, signIn } from './support/http';
import { Muster } from './support/process';

let database, servers, table;

beforeAll(async () => {
  database = await emptyDatabase(inject('cluster'));
  servers = [new Muster(database.environment), new Muster(database.environment)];
  await Promise.all(servers.map((server) => server.start()));
  table = await seatTable(servers[0]);
});

afterAll(async () => {
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
  await database.drop();
});

const playerAt = (place) => ({ api: apiAt(servers[place % 2], table.players[0].cookie) });

it('plays one life through each process in turn, and tells a GM who listens to either', async () => {
  const streams = await Promise.all(servers.map((server) => openStream(server, table.gm)));
  const heard = () => Promise.all(streams.map((next) => next()));
  await heard();
  const character = await Playing.start(playerAt(0), table.campaignId);
  const { characterId } = character;
  const news = { scope: 'character', campaignId: table.campaignId, characterId };
  expect(await heard()).toEqual([news, news]);
  for (let turn = 1; character.view.turn; turn++) {
    character.player = playerAt(turn);
    await character.next();
    const { seq, hash } = character.view.ledger.at(-1);
    expect(await heard()).toEqual(Array(2).fill({ ...news, head: hash, length: seq + 1 }));
  }
  expect(check(await table.gm.api.character.file({ characterId })).result).toBe('verified');
});

it('makes one roll of a command that reaches both processes at once', async () => {
  const together = (send) => Promise.all(Array.from({ length: 10 }, (_, place) => send(playerAt(place).api)));
  const character = await Playing.start(playerAt(0), table.campaignId);
  while (character.view.turn.kind !== 'roll') await character.answer();
  const roll = character.rollInput();
  const move = await moveInput(playerAt(0), table.campaignId, 'plain', { notation: 'd6' });
  for (const send of [(api) => api.character.roll(roll), (api) => api.play.make(move)]) {
    expect((await together(send)).filter(({ stale }) => !stale)).toHaveLength(1);
  }
});

it('passes on news for a full campaign, which one notification would not hold', async () => {
  await queryPostgresql(
    database.environment.DATABASE_URL,
    `WITH crowd AS (INSERT INTO "User" (id, name) SELECT gen_random_uuid(), n FROM generate_series(1, 498) n RETURNING id)
     INSERT INTO "Member" (id, "campaignId", "userId", role) SELECT id, '${table.campaignId}', id, 'player' FROM crowd`,
  );
  const next = await openStream(servers[1], table.players[0]);
  await next();
  await table.gm.api.campaign.update({ campaignId: table.campaignId, briefing: 'All hands' });
  let change;
  while ((change = await next()).scope !== 'campaign');
  expect(change.campaignId).toBe(table.campaignId);
});

it('counts failed sign-ins across processes', async () => {
  const guesses = Array.from({ length: 12 }, (_, place) =>
    signIn(servers[place % 2], 'gm', 'a guess').catch(String),
  );
  expect((await Promise.all(guesses)).filter((error) => error.includes('the limit is 10'))).toHaveLength(2);
});
