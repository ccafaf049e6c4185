import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { POSTGRESQL } from '@/server/setup/postgresql.mjs';
import { queryPostgresql } from '../db/support/databases';
import { atPlay, expectNewKeys, keysIn } from './support/copies';
import { newDatabase, serving } from './support/scene';

const dumpOf = ({ DATABASE_URL }) =>
  execFileSync(join(POSTGRESQL, 'pg_dump'), ['--no-owner', '--clean', '--if-exists', DATABASE_URL]);

const load = (input, { DATABASE_URL }) =>
  execFileSync(join(POSTGRESQL, 'psql'), ['-X', '--set=ON_ERROR_STOP=1', DATABASE_URL], {
    input,
    stdio: 'pipe',
  });

it('gives new keys, once, to a dump that is put back', async () => {
  const { server, environment, rollInPlay, restart } = await atPlay();
  const [keys, dump] = [await keysIn(server), dumpOf(environment)];
  await rollInPlay();
  await restart(() => load(dump, environment));
  await expectNewKeys(server, keys);
  await restart();
  await expectNewKeys(server, keys);
});

it('gives them once to a dump in another database, on which two start together as an ordinary role', async () => {
  const { server, environment } = await atPlay();
  const target = await newDatabase();
  const url = new URL(target.DATABASE_URL);
  const name = (url.username = url.pathname.slice(1));
  await queryPostgresql(
    target.DATABASE_URL,
    `CREATE ROLE ${name} LOGIN; ALTER DATABASE ${name} OWNER TO ${name}`,
  );
  target.DATABASE_URL = url.href;
  load(dumpOf(environment), target);
  const [first] = await Promise.all([serving(target), serving(target)]);
  await expectNewKeys(first, await keysIn(server));
});

it('keeps the keys through a vacuum, and in a database that has never had a mark', async () => {
  const { server, environment, restart } = await atPlay();
  const keys = await keysIn(server);
  for (const sql of ['VACUUM (FULL, FREEZE)', `DELETE FROM "Setting" WHERE id = 'keys'`]) {
    await restart(() => queryPostgresql(environment.DATABASE_URL, sql));
    expect(await keysIn(server)).toEqual(keys);
  }
});
