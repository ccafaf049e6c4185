// `npm run migration -- NAME`: writes the SQL, in each dialect, for what has changed since the last migration.
// Given the last migration's own name, it writes that one again. Do so only until it is released.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DIALECTS } from './dialects.mjs';
import { migrationSql } from './diff.mjs';

/** What follows this line in a migration is not derived from the schema, and is kept when it is written again. */
const DATA = /^-- Data\n.*/ms;

const [name] = process.argv.slice(2);
if (!name || !/^[a-z0-9-]+$/.test(name)) {
  console.error('Name the migration in lower case: npm run migration -- add-invite-expiry');
  process.exit(2);
}

/** @param {...string} args */
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });

/**
 * A migration is committed together with its schema.
 * @param {string} migration Its path.
 * @returns {string}
 */
const schemaAfter = (migration) =>
  git('show', `${git('log', '-1', '--format=%H', '--', migration).trim()}:prisma/schema.prisma`);

const schema = readFileSync('prisma/schema.prisma', 'utf8');

for (const dialect of DIALECTS) {
  const folder = `prisma/migrations/${dialect}`;
  const earlier = readdirSync(folder).sort();
  const replaced = earlier.at(-1)?.slice('0000-'.length) === `${name}.sql` ? earlier.pop() : undefined;
  const file = `${folder}/${String(earlier.length + 1).padStart(4, '0')}-${name}.sql`;
  const [data = ''] = (replaced && DATA.exec(readFileSync(file, 'utf8'))) || [];
  const before = earlier.length > 0 ? schemaAfter(`${folder}/${earlier.at(-1)}`) : undefined;
  writeFileSync(file, (await migrationSql(before, schema, dialect)) + data);
  console.log(`Wrote ${file}`);
}
