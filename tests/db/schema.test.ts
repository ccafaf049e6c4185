import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { migrationSql } from '@/prisma/tools/diff.mjs';
import { migrate } from '@/server/db/migrate';
import { ROOT } from '@/server/setup/root.mjs';
import { column, newFile } from './support/files';
import { postgresqlShape } from './support/postgresql-shape';

const read = (...path) => readFileSync(join(ROOT, 'prisma', ...path), 'utf8');
const namesIn = (dialect) => readdirSync(join(ROOT, 'prisma/migrations', dialect)).sort();
const committed = (dialect) => namesIn(dialect).map((name) => read('migrations', dialect, name));

const SCHEMA = read('schema.prisma');

/** The columns, foreign keys and indexes that SQLite itself reports after running the scripts. */
async function sqliteShape(scripts) {
  const file = newFile();
  await migrate(
    file,
    scripts.map((sql, index) => ({ name: `${index}`, sql })),
  );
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
}

it('has the same migrations in both dialects', () =>
  expect(namesIn('postgresql')).toEqual(namesIn('sqlite')));

describe.each([
  ['sqlite', sqliteShape],
  ['postgresql', async (scripts) => postgresqlShape(scripts.join('\n'))],
])('the SQL committed for %s', (dialect, shapeOf) => {
  const shapeFor = async (schema) => shapeOf([await migrationSql(undefined, schema, dialect)]);

  it('builds what prisma/schema.prisma describes', async () => {
    expect(await shapeOf(committed(dialect))).toEqual(await shapeFor(SCHEMA));
  });

  it.each([
    ['a column', /^model Setting \{/m, '$&\n  note String?'],
    ['an index', /^model Setting \{/m, '$&\n  @@index([value])'],
    ['an optional column', /^( +briefing +String)$/m, '$1?'],
    ['a cascade', /onDelete: Cascade/, 'onDelete: Restrict'],
  ])(
    'falls short of a schema that differs by %s, until that is migrated',
    async (_, pattern, replacement) => {
      const changed = SCHEMA.replace(pattern, replacement);
      const wanted = await shapeFor(changed);
      expect(await shapeOf(committed(dialect))).not.toEqual(wanted);
      expect(await shapeOf([...committed(dialect), await migrationSql(SCHEMA, changed, dialect)])).toEqual(
        wanted,
      );
    },
  );
});
