import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, it, vi } from 'vitest';
import { backUp, restore } from '@/server/backups';
import { shippedMigrations } from '@/server/db/migrations';
import { readAddress } from '@/server/db/postgresql/address';
import { migratePostgresql } from '@/server/db/postgresql/migrate';
import { transact } from '@/server/db/transact';
import { makeScene } from '../api/support/play';
import { newBackupPath, newUrl, refusalAt, serverAt, settingsFor } from './support/connecting';
import { freePort } from './support/cluster';
import { queryPostgresql } from './support/databases';

it('keeps all its tables in the schema that is named, as a role that owns nothing else', async () => {
  const [url, role] = [await newUrl(), `role_${randomUUID().slice(0, 8)}`];
  await queryPostgresql(url, `CREATE ROLE ${role} LOGIN; CREATE SCHEMA "Our-Table" AUTHORIZATION ${role}`);
  const server = await serverAt(`${url.replace('muster@', `${role}@`)}?schema=Our-Table`);
  const { gm, characterId } = await makeScene(server, 'rolled');
  expect((await gm.api.character.get({ characterId })).ledger.at(-1).kind).toBe('roll');
  const schemas = `SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = '${role}'`;
  expect(await queryPostgresql(url, schemas)).toEqual([{ schemaname: 'Our-Table' }]);
  expect(await queryPostgresql(url, 'SELECT 1 FROM "Our-Table"."_Throttle" LIMIT 1')).toHaveLength(1);
});

it('keeps the data, the locks and the news of two schemas apart', async () => {
  const url = await newUrl();
  const [usual, other] = [await serverAt(url), await serverAt(`${url}?schema=other`)];
  await makeScene(other, 'rolled');
  expect(await usual.db.user.count()).toBe(0);

  // Notifications arrive in order, so the first would have come before the second.
  const heard = vi.fn();
  const second = once(usual.runtime.live.on('first', heard), 'second');
  const twin = await serverAt(url);
  await transact(other.db, async (_, announce) => announce({ scope: 'user', userId: 'first' }));
  await transact(twin.db, async (_, announce) => announce({ scope: 'user', userId: 'second' }));
  await second;
  expect(heard).not.toHaveBeenCalled();

  const backup = newBackupPath();
  await backUp(settingsFor(`${url}?schema=other`), backup);
  await expect(restore(settingsFor(`${url}?schema=other`), backup, true)).rejects.toThrow('Stop it first');
  expect(await restore(settingsFor(`${url}?schema=third`), backup, false)).toMatchObject({
    into: expect.stringContaining('the schema third of'),
    contents: '4 accounts, 2 campaigns and 1 character',
  });
  expect(await usual.db.user.count()).toBe(0);
});

it('does not start afresh beside what 0.1.0 stored while it ignored the schema', async () => {
  const url = await newUrl();
  await migratePostgresql(readAddress(url), shippedMigrations('postgresql').slice(0, 1));
  expect(await refusalAt(`${url}?schema=muster`)).toContain('take schema=muster out of DATABASE_URL');
  expect(await queryPostgresql(url, `SELECT 1 FROM pg_namespace WHERE nspname = 'muster'`)).toEqual([]);
});

it.each([
  ['?schema=a"b', 'letters, digits'],
  ['?sslmode=always', 'sslmode is disable, allow, prefer'],
  ['?sslmode=require', 'does not support SSL'],
  ['?sslmode=verify-full&sslrootcert=no-such-file', 'Cannot read PostgreSQL’s sslrootcert'],
  ['?sslmode=require&sslrootcert=system', 'needs sslmode=verify-full'],
  ['_missing', /: database "\w+_missing" does not exist\.$/],
])('says what is wrong with an address that ends in %s', async (end, words) => {
  expect(await refusalAt((await newUrl()) + end)).toMatch(words);
});

it.each([
  ['secret', 'ECONNREFUSED'],
  ['secret#/', 'write # as %23'],
])('says what is wrong where nothing listens, and leaves out the password %s', async (password, words) => {
  const refusal = await refusalAt(`postgresql://muster:${password}@127.0.0.1:${await freePort()}/muster`);
  expect(refusal).toContain(words);
  expect(refusal).not.toContain('secret');
});
