import { expect, it } from 'vitest';
import { shippedMigrations } from '@/server/db/migrations';
import { migrateSqlite } from '@/server/db/sqlite/migrate';
import { column, newFile } from './support/files';
import { testCommittedSql } from './support/schema';

const namesIn = (dialect) => shippedMigrations(dialect).map(({ name }) => name);

it('has the same migrations in both dialects', () =>
  expect(namesIn('postgresql')).toEqual(namesIn('sqlite')));

testCommittedSql('sqlite', async (migrations) => {
  const file = newFile();
  await migrateSqlite(file, migrations);
  return column(
    file,
    `WITH t AS (SELECT name FROM sqlite_schema WHERE type = 'table')
     SELECT json_array(t.name, c.name, c.type, c."notnull", c.dflt_value, c.pk)
       FROM t, pragma_table_info(t.name) c
     UNION SELECT json_array(t.name, k."from", k."table", k."to", k.on_update, k.on_delete)
       FROM t, pragma_foreign_key_list(t.name) k
     UNION SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL
     ORDER BY 1`,
  );
});
