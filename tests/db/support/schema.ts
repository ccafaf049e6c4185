import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { migrationSql } from '@/prisma/tools/diff.mjs';
import { shippedMigrations } from '@/server/db/migrations';
import { ROOT } from '@/server/setup/root.mjs';

const SCHEMA = readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8');

/** `shapeAfter` gives the columns, constraints and indexes that the database reports after some migrations. */
export function testCommittedSql(dialect, shapeAfter) {
  const committed = shippedMigrations(dialect).map(({ sql }) => sql);
  const shapeOf = (scripts) => shapeAfter(scripts.map((sql, index) => ({ name: `${index}`, sql })));
  const shapeFor = async (schema) => shapeOf([await migrationSql(undefined, schema, dialect)]);

  it('has SQL committed that builds what prisma/schema.prisma describes', async () => {
    expect(await shapeOf(committed)).toEqual(await shapeFor(SCHEMA));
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
      expect(await shapeOf(committed)).not.toEqual(wanted);
      expect(await shapeOf([...committed, await migrationSql(SCHEMA, changed, dialect)])).toEqual(wanted);
    },
  );
}
