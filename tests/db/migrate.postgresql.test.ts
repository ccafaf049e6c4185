import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { readAddress } from '@/server/db/postgresql/address';
import { migratePostgresql } from '@/server/db/postgresql/migrate';
import { emptyDatabase, queryPostgresql } from './support/databases';
import { testCommittedSql } from './support/schema';

const FIRST = {
  name: '0001-hands.sql',
  sql: `CREATE TABLE hand (name TEXT); INSERT INTO hand VALUES ('Vex');`,
};
const HIRE = { name: '0002-hire.sql', sql: `INSERT INTO hand VALUES ('Ona');` };

const migrate = (url, migrations) => migratePostgresql(readAddress(url), migrations);

async function migrated(migrations) {
  const { environment, drop } = await emptyDatabase(inject('cluster'));
  onTestFinished(drop);
  if (migrations) await migrate(environment.DATABASE_URL, migrations);
  return environment.DATABASE_URL;
}

const hands = async (url) =>
  (await queryPostgresql(url, 'SELECT name FROM hand ORDER BY 1')).map(({ name }) => name);

it('runs each migration once, however many start together', async () => {
  const url = await migrated();
  await Promise.all(Array.from({ length: 8 }, () => migrate(url, [FIRST, HIRE])));
  expect(await hands(url)).toEqual(['Ona', 'Vex']);
});

it('applies none if one fails, and can be tried again', async () => {
  const url = await migrated([FIRST]);
  const bad = { name: '0003-bad.sql', sql: 'DELETE FROM nowhere;' };
  await expect(migrate(url, [FIRST, HIRE, bad])).rejects.toThrow('nowhere');
  expect(await hands(url)).toEqual(['Vex']);
  await migrate(url, [FIRST, HIRE]);
  expect(await hands(url)).toEqual(['Ona', 'Vex']);
});

it('refuses what a newer Muster has migrated', async () => {
  await expect(migrate(await migrated([FIRST, HIRE]), [FIRST])).rejects.toThrow('newer Muster');
});

describe('the schema', () =>
  testCommittedSql('postgresql', async (migrations) =>
    queryPostgresql(
      await migrated(migrations),
      `SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS part
         FROM information_schema.columns WHERE table_schema = 'public'
       UNION SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
         FROM pg_constraint WHERE connamespace = 'public'::regnamespace
       UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
       ORDER BY 1`,
    ),
  ));
