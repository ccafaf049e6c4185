import { expect, inject, it, onTestFinished } from 'vitest';
import { makeScene } from '../api/support/play';
import { Server } from '../api/support/server';
import { emptyDatabase, queryPostgresql } from './support/databases';

it('plays on a database whose search path leaves out the public schema', async () => {
  const database = await emptyDatabase(inject('cluster'));
  const url = database.environment.DATABASE_URL;
  await queryPostgresql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET search_path = elsewhere`);
  const server = await new Server().open(database);
  onTestFinished(() => server.close());
  const { gm, characterId } = await makeScene(server, 'rolled');
  expect((await gm.api.character.get({ characterId })).ledger.at(-1).kind).toBe('roll');
});
